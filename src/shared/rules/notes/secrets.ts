export const SECRET_MARK = '%%'

// One that is never closed runs to the end, since hiding too much is the safer mistake.
const MARKED = /%%[^]*?(?:%%|$)/g
const CALLOUT = /^[ \t>]*> *\[!secret[\]|].*(?:\r?\n[ \t]*\S.*)*(?:\r?\n)?/gim

export interface Stretch {
  from: number
  to: number
}

/** Between `%%` and `%%`, or in a quotation that starts `> [!secret]`. In order, and never overlapping. */
export function secretsIn(text: string): Stretch[] {
  // This is asked at every key, and trying each line of a long note for a quotation is slow.
  const callouts = text.includes('[!') ? text.matchAll(CALLOUT) : []
  const found = [...text.matchAll(MARKED), ...callouts]
  const secrets: Stretch[] = []
  for (const { 0: source, index: from } of found.sort((a, b) => a.index - b.index)) {
    const last = secrets.at(-1)
    const to = from + source.length
    if (last && from < last.to) last.to = Math.max(last.to, to)
    else secrets.push({ from, to })
  }
  return secrets
}

/** What players may read of a text. */
export function withoutSecrets(text: string): string {
  let known = ''
  let copied = 0
  for (const { from, to } of secretsIn(text)) {
    known += text.slice(copied, from)
    copied = to
  }
  return known + text.slice(copied)
}
