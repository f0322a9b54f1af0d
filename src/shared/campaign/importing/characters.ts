import { z } from 'zod'
import { nameSchema, shortText, wholeNumber } from '../../rules/fields'
import { LONGEST_TEXT } from '../../rules/limits'
import { writeList } from '../../rules/wording'
import { makeClass, withClass } from '../characters/making'
import { figuresOf, withMaxHp, type Character } from '../characters/queries'
import { character as characterKind } from '../characters/records'
import { CHARACTER_RANGES as RANGES } from '../characters/terms'
import type { CampaignView } from '../core/campaign'
import { newId, type Scene } from '../core/command'
import { partyOf } from '../groups/queries'
import { isPutOn } from '../inventory/stacks'
import { defineArrival } from './arrival'
import { putStack, stackFinderOf, stackSchema, type Stack } from './items'
import { oncePerImport } from './once'
import { ADDED_NOTES, givenOnly, givenSchema, withLines, withoutDefaults } from './updating'

/** The fields of a character that refer to no other record. */
export const OWN_FIELDS = [
  'role',
  'status',
  'player',
  'absent',
  'about',
  'ancestry',
  'abilities',
  'abilitiesLost',
  'hp',
  'maxHp',
  'tempHp',
  'isCritical',
  'deathSaves',
  'xp',
  'speed',
  'capacity',
  'wage',
  'coins',
  'resistances',
  'vulnerabilities',
  'immunities',
  'conditionImmunities',
  'reduction',
  'languages',
  'proficiencies',
  'feats',
  'featRulings',
  'secondaries',
  'notes',
  'overrides',
  'training',
  'slotsSpent',
  'counters',
] as const

const ownFields = withoutDefaults(characterKind.schema.shape, OWN_FIELDS)
const count = wholeNumber(RANGES.count).default(0)
const someOf = <Shape extends z.ZodRawShape>(shape: Shape, most: number) =>
  z
    .array(z.object({ name: nameSchema, ...shape }))
    .max(most)
    .optional()

const schema = z.object({
  name: nameSchema,
  ...ownFields,
  classes: someOf(
    { level: wholeNumber(RANGES.level).optional(), subclass: shortText, hitDiceSpent: count },
    20,
  ),
  spells: someOf({ level: z.int().optional(), prepared: count, spent: count }, 1_000),
  skills: someOf({ trade: shortText, points: count, secondary: z.boolean().default(false) }, 1_000),
  gear: z.array(stackSchema).max(5_000).optional(),
  /** Ascending AC, or Armour. It becomes an override if the rules give another. */
  defence: wholeNumber(RANGES.override).optional(),
  given: givenSchema,
})
type Draft = z.output<typeof schema>

/** "Magic User" is the Magic-user. */
const keyOf = (name: string): string => name.toLowerCase().replace(/[\s\p{P}]/gu, '')
const byName = <Named extends { name: string }>(records: readonly Named[]) =>
  Map.groupBy(records, ({ name }) => keyOf(name))

const knownIn = oncePerImport(({ campaign }) => ({
  classes: byName(campaign.ofKind('class')),
  spells: byName(campaign.ofKind('spell')),
  skills: byName(campaign.ofKind('skill')),
}))

function classNamed(scene: Scene, name: string) {
  const { classes } = knownIn(scene)
  const rules = classes.get(keyOf(name))?.[0] ?? makeClass(scene, name)
  classes.set(keyOf(name), [rules])
  return rules
}

/** What the sheet leaves out is as for any new character of that class and level. */
function newcomer(
  scene: Scene,
  { name, role, abilities, classes: [first] = [] }: Draft,
): Character {
  const groupId = role === 'npc' ? null : partyOf(scene.campaign)?.id
  const id = newId(scene.dice)
  const blank = characterKind.schema.parse({ id, kind: 'character', name, groupId, abilities })
  return first
    ? withClass(scene, blank, classNamed(scene, first.name), first.level ?? 1, false)
    : blank
}

function classesTaken(scene: Scene, classes: NonNullable<Draft['classes']>, before: Character) {
  return classes.map(({ name, level, subclass, hitDiceSpent }) => {
    const classId = classNamed(scene, name).id
    const earlier = before.classes.find((taken) => taken.classId === classId)
    return {
      classId,
      level: level ?? earlier?.level ?? 1,
      subclass: subclass || earlier?.subclass,
      hitDiceSpent: hitDiceSpent || earlier?.hitDiceSpent,
    }
  })
}

/** Spells and skills go by name. Those that the campaign lacks are written in the notes. */
function withLearning(scene: Scene, character: Character, draft: Draft): Character {
  const known = knownIn(scene)
  const lacking: string[] = []
  const spells = draft.spells?.flatMap(({ name, level, prepared, spent }) => {
    const namesakes = known.spells.get(keyOf(name)) ?? []
    const spell = namesakes.find((each) => each.level === level) ?? namesakes[0]
    if (!spell) lacking.push(name)
    return spell ? { spellId: spell.id, prepared, spent } : []
  })
  const skills = draft.skills?.flatMap(({ name, ...learnt }) => {
    const skill = known.skills.get(keyOf(name))?.[0]
    if (!skill) lacking.push(name)
    return skill ? { skillId: skill.id, ...learnt } : []
  })
  const line = lacking.length > 0 ? `Also knows ${writeList(lacking)}.` : ''
  const { notes } = character
  return {
    ...character,
    spells: spells ?? character.spells,
    skills: skills ?? character.skills,
    notes: notes.includes(line) ? notes : `${notes}\n\n${line}`.trim().slice(0, LONGEST_TEXT),
  }
}

/** A Notes cell replaces the GM's notes, and columns that match nothing only join them. */
function notesAfter(before: Character, { notes, given = [] }: Draft): string {
  if (notes === undefined) return before.notes
  const isAddition = given.includes(ADDED_NOTES) && !given.includes('notes')
  return isAddition ? withLines(before.notes, notes, LONGEST_TEXT) : notes
}

function giveGear(scene: Scene, character: Character, gear: Stack[]): void {
  const findEarlier = stackFinderOf(scene.campaign, character.id)
  const worn = new Set<string>()
  const counts = new Map<string, number>()
  for (const stack of gear) {
    const nth = (counts.get(stack.name.toLowerCase()) ?? 0) + 1
    counts.set(stack.name.toLowerCase(), nth)
    const earlierId = findEarlier({ ...stack, nth })
    const isWorn = stack.worn ?? isPutOn(character, stack.type, worn)
    if (isWorn) worn.add(stack.type)
    putStack(scene, character.id, earlierId ? stack : { ...stack, worn: isWorn }, earlierId)
  }
}

/** An NPC is never one of the party, whatever their names. A row with no role is the party's. */
function finderIn(campaign: CampaignView) {
  const named = Map.groupBy(campaign.ofKind('character'), ({ name }) => name.toLowerCase())
  return ({ name, role = 'player' }: Draft) => {
    const namesakes = named.get(name.toLowerCase()) ?? []
    const alike = namesakes.filter((each) => (each.role === 'npc') === (role === 'npc'))
    return (alike.findLast((each) => each.role === role) ?? alike.at(-1))?.id
  }
}

export const characters = defineArrival({
  noun: 'character',
  schema,
  nameOf: ({ name }) => name,
  finderIn,
  put(scene, draft, earlierId) {
    const { campaign } = scene
    const { classes, gear = [], defence } = draft
    const before = earlierId ? campaign.get('character', earlierId) : newcomer(scene, draft)
    const typed = characterKind.schema.parse({
      ...before,
      ...withMaxHp(before, draft.maxHp ?? before.maxHp),
      ...givenOnly(draft),
      abilities: { ...before.abilities, ...draft.abilities },
      notes: notesAfter(before, draft),
      spells: before.spells,
      skills: before.skills,
      classes: classes ? classesTaken(scene, classes, before) : before.classes,
    })
    const character = withLearning(scene, typed, draft)
    campaign.put(character)
    giveGear(scene, character, gear)

    if (defence !== undefined && figuresOf(campaign, character).defence.value !== defence)
      campaign.put({ ...character, overrides: { ...character.overrides, defence } })
    return character.id
  },
})
