import type { Attack, Monster } from '@shared/rules/combat/monster'
import { MONSTER_RANGES as RANGES } from '@shared/rules/combat/monster-terms'
import { parseDice } from '@shared/rules/dice/notation'
import type { Game } from '@shared/rules/games/game'
import type { Range } from '@shared/rules/wording'
import { acceptedBy, anyText, orIfBlank, someName, wholeNumberIn } from '@renderer/ui/parsing'
import type { FieldSpec } from './field-spec'

export type Save = NonNullable<Attack['save']>

type Defences = Pick<
  Monster,
  'resistances' | 'vulnerabilities' | 'immunities' | 'conditionImmunities' | 'reduction'
>

const NAME = { field: 'name', label: 'Name', parse: someName } as const
const dice = orIfBlank('', acceptedBy(parseDice))
const lowerCase = (text: string) => anyText(text).toLowerCase()
const numberOrNone = (range: Range) => orIfBlank(null, wholeNumberIn(range))

// Semicolons, because one phrase may be "piercing, and slashing from nonmagical weapons".
const PHRASES = {
  parse: (text: string) => text.split(';').map(anyText).filter(Boolean),
  write: (phrases: string[]) => phrases.join('; '),
  placeholder: 'With semicolons between them',
  isWide: true,
}

export const HARM_FIELDS: FieldSpec<Attack['extra'][number]>[] = [
  { field: 'damage', label: 'Damage', parse: dice },
  { field: 'damageType', label: 'Damage type', parse: lowerCase },
]

export const DEFENCE_FIELDS: FieldSpec<Defences>[] = [
  { field: 'vulnerabilities', label: 'Vulnerable to', ...PHRASES },
  { field: 'resistances', label: 'Resists', ...PHRASES },
  { field: 'immunities', label: 'Immune to damage', ...PHRASES },
  { field: 'conditionImmunities', label: 'Immune to conditions', ...PHRASES },
  {
    field: 'reduction',
    label: 'Damage reduction',
    parse: orIfBlank(0, wholeNumberIn(RANGES.count)),
  },
]

const CONDITION_FIELDS: FieldSpec<Attack>[] = [
  { field: 'inflicts', label: 'Inflicts', parse: lowerCase, placeholder: 'Nothing' },
  { field: 'lasts', label: 'Lasts', placeholder: 'Until ended' },
  { field: 'saveEnds', label: 'Save ends it' },
]

export const TRAIT_FIELDS: FieldSpec<Monster['traits'][number]>[] = [
  { ...NAME, isWide: true },
  { field: 'text', label: 'Description', isLong: true },
]

export function hasPart(game: Game, part: string): boolean {
  return !game.monsters.lacks.some((lacked) => lacked === part)
}

function usedBy<Of>(game: Game, specs: FieldSpec<Of>[]): FieldSpec<Of>[] {
  return specs.filter(({ field }) => hasPart(game, field))
}

export function figureFieldsOf(game: Game) {
  return usedBy<Monster>(game, [
    { field: 'nature', label: 'What it is', isWide: true },
    { field: 'defence', label: game.defenceName, parse: wholeNumberIn(RANGES.defence) },
    { field: 'hitDice', label: 'Hit dice', parse: dice, placeholder: '3d8+1' },
    { field: 'hp', label: 'Hit points', parse: wholeNumberIn(RANGES.hp) },
    { field: 'morale', label: 'Morale', parse: numberOrNone(RANGES.morale) },
    { field: 'challenge', label: 'Challenge' },
    { field: 'xp', label: 'XP', parse: orIfBlank(0, wholeNumberIn(RANGES.xp)) },
    { field: 'appearing', label: 'Number appearing', parse: dice },
    { field: 'speed', label: 'Speed', isWide: true },
  ])
}

export function detailFieldsOf(game: Game) {
  return usedBy<Monster>(game, [
    { field: 'skills', label: 'Skills', isWide: true },
    { field: 'senses', label: 'Senses', isWide: true },
    { field: 'languages', label: 'Languages', isWide: true },
    ...DEFENCE_FIELDS,
    {
      field: 'legendaryPerRound',
      label: 'Legendary actions a round, if it has any',
      parse: wholeNumberIn(RANGES.count),
    },
    { field: 'notes', label: 'Notes', isLong: true },
  ])
}

export function attackFieldsOf(game: Game, isLegendary: boolean) {
  const parse = wholeNumberIn(RANGES.count)
  return usedBy<Attack & { cost?: number }>(game, [
    { ...NAME, isWide: true },
    isLegendary
      ? { field: 'cost', label: 'Cost', parse }
      : { field: 'count', label: 'In a usual round', parse },
    { field: 'toHit', label: 'To hit', parse: numberOrNone(RANGES.bonus), placeholder: 'No roll' },
    {
      field: 'criticalFrom',
      label: 'Critical from',
      parse: orIfBlank(20, wholeNumberIn(RANGES.criticalFrom)),
    },
    ...HARM_FIELDS,
    { field: 'recharge', label: 'Recharges from', parse: numberOrNone(RANGES.recharge) },
    { field: 'uses', label: 'Other limit' },
    { field: 'drain', label: 'Drains STR', parse: dice },
    ...CONDITION_FIELDS,
    { field: 'ignoresArmour', label: 'Ignores Armour' },
    { field: 'text', label: 'Description', isLong: true },
  ])
}

export function saveFieldsOf(game: Game, { against }: Save) {
  // A monster that was moved from another game may call for a save that this one lacks.
  const names = new Set([...game.monsters.savesAgainst, against])
  return usedBy<Save>(game, [
    {
      field: 'against',
      label: 'Save',
      options: [...names].map((value) => ({ value, label: value })),
    },
    { field: 'dc', label: 'DC', parse: numberOrNone(RANGES.dc) },
    ...HARM_FIELDS,
    { field: 'halves', label: 'Half if made' },
  ])
}

/** A blank one is left out, so these are saved whole. */
export const SCORE_FIELDS = ['abilities', 'saves']
