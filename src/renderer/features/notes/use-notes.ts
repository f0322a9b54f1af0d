import { defineStore } from 'pinia'
import { computed, reactive } from 'vue'
import { foldersOf, parentOf, tagsOf } from '@shared/campaign/notes/folders'
import { inNameOrder } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'

/** A store, so that thousands of notes are not sorted again each time the screen opens. */
export const useNotes = defineStore('notes', () => {
  const campaign = useCampaign()
  const sorted = computed(() => inNameOrder(campaign.view.ofKind('note')))
  const folders = computed(() => foldersOf(sorted.value))
  const tags = computed(() => tagsOf(sorted.value))
  const openFolders = reactive(new Set<string>())

  function reveal(folder: string): void {
    for (let path = folder; path; path = parentOf(path)) openFolders.add(path)
  }

  function toggle(folder: string): void {
    if (!openFolders.delete(folder)) openFolders.add(folder)
  }

  return { sorted, folders, tags, openFolders, reveal, toggle }
})
