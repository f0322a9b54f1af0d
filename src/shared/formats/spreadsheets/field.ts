import type { z } from 'zod'
import type { Game } from '../../rules/games/game'
import type { GearDraft } from '../../rules/inventory/gear'
import { LONGEST_LINE } from '../../rules/limits'
import { refuse } from '../../rules/refusal'
import type { Range } from '../../rules/wording'
import { wholeNumberIn } from './numbers'

export type Cell = string | number

/** What a field may ask of the column that it reads, and tell the GM about it. */
export interface Column {
  game: Game
  catalogue: readonly GearDraft[]
  heading: string
  separator: string
  decimalMark: string
  /** Listed with the row. */
  doubt(reason: string): void
  /** Listed once, for the whole column. */
  remark(reason: string): void
  /** The cell says more than the field holds, so it goes in the notes as well. */
  keep(): void
}

/** `Facts` is a whole draft, and `Found` what a row's cells have given so far. */
export interface Field<Facts, Found> {
  label: string
  /** Its other headings, with commas between. */
  also?: string
  /** It refuses a cell that it cannot read. */
  read(cell: string, column: Column, soFar: Found): Found
  /** Without this it has no column in an export. */
  write?(facts: Facts, game: Game): Cell
  /** It holds words, so "None" or a dash is not an empty cell. */
  isText?: boolean
  /** What a cell that became a date must have been, if only one reading fits. */
  undated?(low: number, high: number): string | undefined
  /** Tells its column by a cell, in a sheet without headings. */
  fits?(cell: string): boolean
}

export interface SheetType<Facts = Record<string, unknown>, Found = Record<string, unknown>> {
  label: string
  /** In the name of the file, or the heading of the names. */
  hint: RegExp
  /** The fields that other types are unlikely to have. */
  telling: string[]
  schema: z.ZodType<Facts>
  /** Takes the columns that match no field. */
  notesKey: string
  fieldsOf(game: Game): Record<string, Field<Facts, Found>>
  /** The draft's fields that the cells gave, where `finish` or the schema fills in others. */
  givenBy?(found: Found): string[]
  /** Makes a draft of a row. `remark` is listed once for the sheet. */
  finish(found: Found, game: Game, remark: (reason: string) => void): object
}

export function keysIn(found: object): string[] {
  return Object.entries(found).flatMap(([key, value]) => (value === undefined ? [] : key))
}

type Holding<Key extends string, Value> = { [K in Key]?: Value }

function fieldOf<Key extends string, Value>(
  key: Key,
  label: string,
  also: string,
  read: (cell: string, column: Column) => Value,
  write: (value: Value) => Cell,
) {
  return {
    label,
    also,
    read: (cell: string, column: Column) => ({ [key]: read(cell, column) }) as Holding<Key, Value>,
    write(facts: Holding<Key, Value | null>): Cell {
      const value = facts[key]
      return value === undefined || value === null ? '' : write(value)
    },
  }
}

export function text<Key extends string>(key: Key, label: string, also = '', most = LONGEST_LINE) {
  const read = (cell: string): string =>
    cell.length > most ? refuse(`It is over ${most} characters long.`) : cell
  return { ...fieldOf(key, label, also, read, String), isText: true }
}

export function whole<Key extends string>(key: Key, label: string, also: string, range: Range) {
  return fieldOf(key, label, also, (cell) => wholeNumberIn(cell, range), Number)
}

export function isYes(cell: string): boolean {
  if (/^(?:y|yes|true|x|1|1[.,]0+|✓|✔|☑)$/i.test(cell)) return true
  return /^(?:n|no|false|0|0[.,]0+|✗|☐)$/i.test(cell) ? false : refuse('It is neither yes nor no.')
}

export function flag<Key extends string>(key: Key, label: string, also = '') {
  return fieldOf(key, label, also, isYes, (value) => (value ? 'yes' : 'no'))
}

/** Commas and semicolons divide, unless they are in brackets. */
export function partsOf(cell: string): string[] {
  return cell.split(/[,;\n](?![^()]{0,200}\))/).flatMap((part) => part.trim() || [])
}

export function list<Key extends string>(key: Key, label: string, also = '') {
  return fieldOf(key, label, also, partsOf, (parts) => parts.join(', '))
}

/** `names` has each value's name, which is read as well as the value itself. */
export function choice<Key extends string, Value extends string>(
  key: Key,
  label: string,
  names: Record<Value, string>,
) {
  const values = Object.keys(names) as Value[]
  const read = (cell: string): Value =>
    values.find((value) => [value, names[value].toLowerCase()].includes(cell.toLowerCase())) ??
    refuse(`It is not one of ${values.join(', ')}.`)
  return fieldOf(key, label, '', read, (value) => names[value])
}
