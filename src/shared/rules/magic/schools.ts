export const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const
export const HIGHEST_LEVEL = 9

/** The schools that a campaign starts with. */
export const SCHOOL_IDS = [
  'abjuration',
  'alteration',
  'conjuration',
  'divination',
  'enchantment',
  'evocation',
  'illusion',
  'necromancy',
] as const

const OTHER_NAMES = new Map([
  ['transmutation', 'alteration'],
  ['invocation', 'evocation'],
  ['summoning', 'conjuration'],
  ['charm', 'enchantment'],
  ['phantasm', 'illusion'],
  ['necromantic', 'necromancy'],
])

/** Finds the schools that a spell's source names, such as "Enchantment/Charm". */
export function schoolsNamed<School extends { id: string; name: string }>(
  names: readonly string[],
  schools: readonly School[],
): School[] {
  const wanted = names.flatMap((name) => name.toLowerCase().split(/\s*[/,]\s*/))
  const ids = wanted.map((name) => OTHER_NAMES.get(name) ?? name)
  return schools.filter(({ id, name }) => ids.includes(id) || wanted.includes(name.toLowerCase()))
}
