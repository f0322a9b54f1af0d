import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { inIdOrder } from '@shared/campaign/core/campaign'
import type { LogPage, Update } from '@shared/ipc'
import { request } from './requests'

/** So that a long session's panel costs no more than a short one's. */
const MOST_LINES_AFTER_WRITING = 60

/** The end of the log, as far back as the GM has scrolled. */
export const useLog = defineStore('log', () => {
  /** With a `foundId`, it is the stretch around a line that a search found. */
  const page = shallowRef<LogPage & { foundId?: string }>({ lines: [], hasEarlier: false })
  /** The lines that the last change added. */
  const news = shallowRef<LogPage['lines']>([])

  function apply(changes: Update['changes']): void {
    const { lines, hasEarlier, foundId } = page.value
    const ids = new Set(changes.map(({ id }) => id))
    const first = hasEarlier ? (lines[0]?.id ?? '') : ''
    const arrived = changes.flatMap(({ after }) =>
      after?.kind === 'logLine' && !after.trashedWith && after.id >= first ? after : [],
    )
    const all = inIdOrder([...lines.filter(({ id }) => !ids.has(id)), ...arrived])

    news.value = all.filter(({ id }) => id > (lines.at(-1)?.id ?? ''))
    const wasAddedTo = news.value.length > 0
    if (foundId && wasAddedTo) return void showLatest()
    const kept = wasAddedTo ? all.slice(-MOST_LINES_AFTER_WRITING) : all
    page.value = { lines: kept, hasEarlier: hasEarlier || kept.length < all.length, foundId }
    if (kept.length === 0 && hasEarlier) void loadEarlier()
  }

  async function loadEarlier(): Promise<void> {
    const before = page.value.lines[0]?.id
    const earlier = await request('earlierLog', { before })
    if (!earlier || page.value.lines[0]?.id !== before) return
    page.value = { ...page.value, ...earlier, lines: [...earlier.lines, ...page.value.lines] }
  }

  async function showLine(id: string): Promise<void> {
    // So that finding the same line again scrolls to it again.
    page.value = { ...page.value, foundId: undefined }
    const around = await request('logAround', { id })
    if (around) page.value = { ...around, foundId: id }
  }

  async function showLatest(): Promise<void> {
    page.value = (await request('earlierLog', {})) ?? page.value
  }

  return { page, news, apply, loadEarlier, showLine, showLatest }
})
