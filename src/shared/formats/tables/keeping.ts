// Writes what a reader found as the text of a table, which rules/tables then reads.
import { tables } from '../../campaign/importing/tables'
import { validate } from '../../campaign/core/validation'
import { LONGEST_STEM } from '../../rules/limits'
import { attempt } from '../../rules/refusal'
import { DICE_HEADING } from '../../rules/tables/faces'
import { MOST_LINES } from '../../rules/tables/lines'
import { readTable, type NamedTable } from '../../rules/tables/table'
import { shorten, writeNumber } from '../../rules/wording'
import { namesApart } from '../namesakes'
import type { Reading, Skipped } from '../reader'

const DICE_IN_A_TITLE = new RegExp(
  String.raw`^(?:roll (?:an? )?)?${DICE_HEADING}(?!\w)[ :–—-]*| ?\((?:roll )?${DICE_HEADING}\)`,
  'gi',
)

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** "## 1d6 Smells:" names the table "Smells". */
export function nameIn(title: string): string {
  const bare = oneLine(shorten(title, 300).replace(/^\s*#+ |[*_`]/g, ''))
  return shorten(bare.replace(DICE_IN_A_TITLE, '').replace(/:$/, '').trim(), LONGEST_STEM)
}

/** A bar would otherwise divide the cell, and a line break the row. */
export function writeRow(cells: string[]): string {
  return cells.map((cell) => oneLine(cell).replace(/\\?\|/g, '\\|')).join('\t')
}

/** Gaps and overlaps are listed, though the table comes in with them. */
export function readingOfTables(found: NamedTable[], skipped: Skipped[] = []): Reading {
  const apart = namesApart()
  const problems: Skipped[] = []
  const kept = found.flatMap(({ name: title, text }) => {
    const name = apart(shorten(title, LONGEST_STEM) || 'Imported table')
    const tell = (reason: string) => problems.push({ where: name, reason })
    const draft = attempt(() => validate(tables.schema, { name, text }))
    if (!draft.ok) tell(`The table is left out. ${draft.problem}`)
    else if (text.split('\n').length > MOST_LINES)
      tell(`The table is left out, as it has over ${writeNumber(MOST_LINES)} lines.`)
    else {
      const table = readTable(text)
      for (const problem of table.problems) tell(problem)
      if (table.rows.length > 0) return draft.value
      tell('The table is left out, as it has no rows.')
    }
    return []
  })
  return { drafts: { tables: kept }, skipped: [...skipped, ...problems] }
}
