// A table inside a result: `[[Treasure]]`, or `[[1d4 × Treasure]]` for several draws.

export const LINK = String.raw`\[\[(?:(\d{1,4}|\d{1,2}d\d{1,3}(?:[+-]\d{1,3})?) ?[x×] )?([^[\]\n]{1,200})\]\]`

/** A name as it can stand in a link. */
function withoutBrackets(name: string): string {
  return name.replaceAll('[', '(').replaceAll(']', ')').trim()
}

/** Names are the same whatever their case, and whichever apostrophe the keyboard gave. */
export function tableKey(name: string): string {
  return withoutBrackets(name).normalize().toLowerCase().replaceAll('’', "'")
}

export function tablesNamedIn(text: string): string[] {
  return [...new Set([...text.matchAll(new RegExp(LINK, 'g'))].map(([, , name = '']) => name))]
}

/** A result cut at its links, with those that draw on a table marked by its name. */
export function piecesOf(text: string): { text: string; table?: string }[] {
  // Splitting on a pattern with two groups gives plain text, a count and a name in turn.
  return text.split(new RegExp(LINK)).flatMap((piece: string | undefined, index) => {
    if (!piece) return []
    if (index % 3 === 2) return { text: piece, table: piece }
    return { text: index % 3 === 1 ? `${piece} × ` : piece }
  })
}

export function withTableRenamed(text: string, oldName: string, newName: string): string {
  return text.replace(new RegExp(LINK, 'g'), (link, times: string | undefined, name: string) => {
    if (tableKey(name) !== tableKey(oldName)) return link
    return `[[${times ? `${times} × ` : ''}${withoutBrackets(newName)}]]`
  })
}
