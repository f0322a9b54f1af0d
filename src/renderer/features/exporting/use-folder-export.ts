import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Progress } from '@shared/formats/contract'
import { request } from '@renderer/stores/requests'

/** The export of the whole campaign, which takes some seconds for a long one. */
export const useFolderExport = defineStore('folderExport', () => {
  const progress = shallowRef<Progress>()

  async function run(): Promise<string | undefined> {
    const path = await request('exportFolder', {})
    progress.value = undefined
    return path
  }

  function cancel(): void {
    void request('cancelExport', {})
  }

  window.tallow.listen((event) => {
    if (event.type === 'exporting') progress.value = event.progress
  })

  return { progress, run, cancel }
})
