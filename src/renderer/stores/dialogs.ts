import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Origin } from '@shared/formats/contract'

export type DialogName =
  | 'newCampaign'
  | 'advance'
  | 'setDate'
  | 'palette'
  | 'tables'
  | 'backups'
  | 'about'
  | 'manual'
  | 'shortcuts'
  | 'import'
  | 'export'

/** Which of the frame's dialogs is open. Anything may open one, and the shell shows it. */
export const useDialogs = defineStore('dialogs', () => {
  const current = ref<DialogName>()
  /** What has been dropped, picked or pasted. */
  const toImport = shallowRef<Origin>()
  /** The file whose backups are wanted. */
  const toRestore = ref<string>()

  function open(name: DialogName): void {
    current.value = name
  }

  function openImport(origin?: Origin): void {
    toImport.value = origin
    open('import')
  }

  function openBackups(path?: string): void {
    toRestore.value = path
    open('backups')
  }

  function close(): void {
    current.value = undefined
  }

  return { current, toImport, toRestore, open, openImport, openBackups, close }
})
