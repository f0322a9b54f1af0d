import { parseDice } from '@shared/rules/dice/notation'
import type { Game } from '@shared/rules/games/game'
import type { Effect } from '@shared/rules/magic/effect'
import { GROWTHS, LATER_SAVES, SAVE_CLASSES } from '@shared/rules/magic/effect-terms'
import { optionsNamed } from '@renderer/ui/options'
import { acceptedBy, anyText, orIfBlank, wholeNumberIn } from '@renderer/ui/parsing'
import type { FieldSpec } from './field-spec'

const dice = orIfBlank('', acceptedBy(parseDice))
const lowerCase = (text: string) => anyText(text).toLowerCase()

export function effectSaveFieldsOf(game: Game, effect: Effect): FieldSpec<Effect>[] {
  // A spell that was moved from another game may call for a save that this one lacks.
  const names = new Set(['', ...game.monsters.savesAgainst, effect.against])
  const saves = [...names].map((value) => ({ value, label: value || 'None' }))
  const proviso: FieldSpec<Effect>[] = [
    { field: 'laterSaveIf', label: 'Later save only if', placeholder: 'Always' },
  ]
  return [
    { field: 'save', label: 'Its save', options: optionsNamed(SAVE_CLASSES) },
    { field: 'against', label: 'Which save', options: saves },
    { field: 'laterSave', label: 'Later save', options: optionsNamed(LATER_SAVES) },
    ...(effect.laterSave === 'never' ? [] : proviso),
    { field: 'inflicts', label: 'Inflicts', parse: lowerCase, placeholder: 'A condition, or dead' },
    { field: 'lasts', label: 'Which lasts', placeholder: 'The spell’s duration' },
    { field: 'isForHumanoids', label: 'Only humanoids' },
    { field: 'resistedIfFought', label: 'Advantage if being fought' },
  ]
}

export function effectAmountFieldsOf({ growth }: Effect): FieldSpec<Effect>[] {
  const perSlot: FieldSpec<Effect>[] = [
    { field: 'perSlot', label: 'Each slot level adds', parse: dice },
  ]
  return [
    { field: 'damage', label: 'Damage', parse: dice },
    { field: 'damageType', label: 'Damage type', parse: lowerCase },
    { field: 'healing', label: 'Healing', parse: dice },
    { field: 'temporaryHp', label: 'Temporary hp', parse: dice },
    { field: 'shots', label: 'Darts or rays', parse: wholeNumberIn({ min: 1, max: 100 }) },
    { field: 'growth', label: 'How it grows', options: optionsNamed(GROWTHS) },
    ...(growth === 'slot' ? perSlot : []),
    { field: 'attackRoll', label: 'Needs an attack roll' },
    { field: 'addsModifier', label: 'Adds the caster’s modifier' },
  ]
}
