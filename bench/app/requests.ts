import type { Page } from '@playwright/test'
import type { AnswerOf, PayloadOf, Reply, RequestName } from '@shared/ipc'

/** With the milliseconds that the page waited for it. */
export async function timedAnswer<Name extends RequestName>(
  page: Page,
  name: Name,
  payload: PayloadOf<Name>,
) {
  const { text, time } = await page.evaluate(
    async ([request, json]) => {
      const start = performance.now()
      const text = await window.tallow.request(request, json)
      return { text, time: performance.now() - start }
    },
    [name, JSON.stringify(payload)] as const,
  )
  const reply = JSON.parse(text) as Reply<AnswerOf<Name>>
  if (!reply.ok) throw new Error(reply.problem)
  return { answer: reply.value, time }
}

export async function ask<Name extends RequestName>(
  page: Page,
  name: Name,
  payload: PayloadOf<Name>,
) {
  return (await timedAnswer(page, name, payload)).answer
}
