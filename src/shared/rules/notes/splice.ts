import { refuse } from '../refusal'

export const LONGEST_NOTE = 5_000_000
export const NOTE_TOO_LONG = 'A note is limited to 5 MB.'

/** Puts `insert` between what is kept at the start of a text and what is kept at its end. */
export interface Splice {
  keepStart: number
  keepEnd: number
  insert: string
  /** Of the text that it was made for. */
  checksum: number
}

/** FNV-1a. */
function checksumOf(text: string): number {
  let sum = 0x811c9dc5
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193)
  }
  return sum >>> 0
}

/** How far two texts agree. Long stretches are compared first, which the engine does far faster. */
function agreement(most: number, agree: (from: number, to: number) => boolean): number {
  let agreed = 0
  for (const stride of [16_384, 128, 1]) {
    while (agreed + stride <= most && agree(agreed, agreed + stride)) agreed += stride
  }
  return agreed
}

export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length)
  const keepStart = agreement(
    shorter,
    (from, to) => before.slice(from, to) === after.slice(from, to),
  )
  const keepEnd = agreement(
    shorter - keepStart,
    (from, to) => before.slice(-to, before.length - from) === after.slice(-to, after.length - from),
  )
  const insert = after.slice(keepStart, after.length - keepEnd)
  return { keepStart, keepEnd, insert, checksum: checksumOf(before) }
}

export function applySplice(
  text: string,
  { keepStart, keepEnd, insert, checksum }: Splice,
): string {
  if (checksum !== checksumOf(text) || keepStart + keepEnd > text.length) {
    refuse('This note changed while you were typing. Type on, or leave it, to keep your version.')
  }
  return text.slice(0, keepStart) + insert + text.slice(text.length - keepEnd)
}
