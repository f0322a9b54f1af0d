import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Failure, Remedy } from '@shared/ipc'

export interface Toast {
  text: string
  isProblem?: boolean
  offer?: { label: string; take(): unknown }
}

export type Choice = Remedy | 'anyway' | 'cancel'

export interface Question {
  failure: Failure
  answer(choice: Choice): void
}

const NEWS_LASTS_MS = 6_000

/** What the shell is telling or asking the GM, for every feature alike. */
export const useNotices = defineStore('notices', () => {
  const toast = shallowRef<Toast>()
  const question = shallowRef<Question>()
  /** Edits would miss the copy, so the window takes none meanwhile. */
  const isSalvaging = ref(false)
  let timer: ReturnType<typeof setTimeout> | undefined

  function dismiss(): void {
    clearTimeout(timer)
    toast.value = undefined
  }

  /** A problem stays until the GM dismisses it or gets on with something else. */
  function tell(next: Toast): void {
    dismiss()
    toast.value = next
    if (!next.isProblem) timer = setTimeout(dismiss, NEWS_LASTS_MS)
  }

  async function askAbout(failure: Failure): Promise<Choice> {
    question.value?.answer('cancel')
    const { promise, resolve } = Promise.withResolvers<Choice>()
    const asked = { failure, answer: resolve }
    question.value = asked
    const choice = await promise
    if (question.value === asked) question.value = undefined
    return choice
  }

  return { toast, question, isSalvaging, tell, dismiss, askAbout }
})
