import { z } from 'zod'
import { diceFor } from '../../../rules/dice/source'
import type { Purpose } from '../../../rules/dungeons/furnishing'
import {
  draftDungeon,
  nameDungeon,
  pairUp,
  type Draft,
  type DraftRoom,
} from '../../../rules/dungeons/generate'
import { inWalkingOrder, numberer } from '../../../rules/dungeons/order'
import { CONCEPTS } from '../../../rules/dungeons/stock/concepts'
import { DUNGEON_RANGES, SHAPES } from '../../../rules/dungeons/terms'
import { keyOf, shortText, wholeNumber } from '../../../rules/fields'
import { asName } from '../../../rules/limits'
import { refuse } from '../../../rules/refusal'
import { writeCount } from '../../../rules/wording'
import { defineCommand, newId, type Scene } from '../../core/command'
import { idSchema } from '../../core/kind'
import { arrange, checkRoomFor } from '../arranging'
import { adopt, conceptNamesSchema } from '../concepts'
import { roomsOf, type Room, type Section, type Way } from '../queries'
import { dungeon as dungeonKind, room as roomKind } from '../records'
import { ALL_FIELDS } from '../rolled'
import { bestiarySchema, Stocker } from '../stocking'

const wishesSchema = z.object({
  /** In pairs. Those that are left out are rolled. */
  concepts: conceptNamesSchema,
  sections: wholeNumber(DUNGEON_RANGES.sections).default(2),
  between: wholeNumber(DUNGEON_RANGES.between).default(1),
  /** A new one, if it is left empty. */
  seed: shortText,
  bestiary: bestiarySchema,
})
type Wishes = z.output<typeof wishesSchema>

/** The GM's changes to a built-in concept count, and none that a dungeon has already is rolled again. */
function pairsFor(
  scene: Scene,
  stocker: Stocker,
  { concepts, sections }: Wishes,
  rooms: readonly Room[],
) {
  const { campaign } = scene
  if (concepts.length > 2 * sections)
    refuse(`${writeCount(sections, 'section')} can take only ${2 * sections} concepts.`)
  const chosen = concepts.map((name) => adopt(scene, name))
  if (new Set(chosen.map(({ id }) => id)).size < chosen.length) refuse('A concept is chosen twice.')

  const own = new Map(campaign.ofKind('concept').map((concept) => [concept.name, concept]))
  const taken = new Set(rooms.map(({ introducesId }) => introducesId))
  const all = CONCEPTS.map((facts) => own.get(facts.name) ?? facts)
  const fresh = all.filter(({ name }) => !taken.has(own.get(name)?.id ?? ''))
  return pairUp(stocker.furnisher, chosen, fresh.length > 1 ? fresh : all, sections)
}

function stepFieldsOf(scene: Scene, purpose: Purpose): Partial<Room> {
  const idOf = ({ name }: { name: string }): string => adopt(scene, name).id
  if (purpose.type === 'challenge')
    return { role: 'challenge', usesIds: purpose.concepts.map(idOf) }
  if (purpose.type === 'introduction') return { introducesId: idOf(purpose.concept) }
  if (purpose.type === 'echo') return { usesIds: [idOf(purpose.concept)] }
  return purpose.type === 'hub' ? { role: 'hub', isLit: true } : {}
}

/** Writes a draft's records, numbered and laid out. Without a room to start from, it gets an entrance. */
function build(
  scene: Scene,
  stocker: Stocker,
  draft: Draft,
  dungeonId: string,
  level: number,
  from?: Room,
): Room[] {
  const { campaign, dice } = scene
  const present = roomsOf(campaign, dungeonId)
  checkRoomFor(present, draft.rooms.length)

  const sections = new Map(
    draft.sections.map((drafted): [typeof drafted, Section] => {
      const conceptIds = drafted.concepts.map(({ name }) => adopt(scene, name).id)
      const name = asName(drafted.name)
      return [
        drafted,
        { id: newId(dice), kind: 'section', dungeonId, name, conceptIds, wandering: '' },
      ]
    }),
  )
  const rooms = new Map(
    draft.rooms.map((drafted, index): [DraftRoom, Room] => {
      const blank = roomKind.schema.parse({
        id: newId(dice),
        kind: 'room',
        dungeonId,
        number: '0',
        level,
        x: 0,
        y: 0,
        ...stepFieldsOf(scene, drafted.purpose),
        sectionId: drafted.section ? sections.get(drafted.section)?.id : null,
        isEntrance: index === 0 && !from,
      })
      return [drafted, stocker.stock(blank, drafted.contents, ALL_FIELDS)]
    }),
  )
  const wayBetween = (fromId = '', toId = '', type: Way['type'] = 'door'): Way => ({
    id: newId(dice),
    kind: 'way',
    dungeonId,
    fromId,
    toId,
    type,
    note: '',
    isOpened: false,
  })
  const ways = draft.ways.map(({ from, to, type }) =>
    wayBetween(rooms.get(from)?.id, rooms.get(to)?.id, type),
  )

  const nextNumber = numberer(present.map(({ number }) => number))
  const numbered = inWalkingOrder([...rooms.values()], ways).map((room) => ({
    ...room,
    number: nextNumber(room.role === 'hub'),
  }))
  if (from)
    ways.push(wayBetween(from.id, numbered[0]?.id, from.level === level ? 'door' : 'stairs'))
  for (const record of [...sections.values(), ...numbered, ...ways]) campaign.put(record)

  const newIds = new Set(numbered.map(({ id }) => id))
  arrange(campaign, dungeonId, ({ id }) => newIds.has(id))
  return numbered
}

const seedFor = ({ dice }: Scene, seed: string): string => seed || String(dice(999_999))

export const generateDungeon = defineCommand(
  wishesSchema.extend({
    name: shortText,
    shape: keyOf(SHAPES).default('hub'),
    partyLevel: wholeNumber(DUNGEON_RANGES.partyLevel).default(1),
  }),
  (scene, { shape, partyLevel, ...wishes }) => {
    const seed = seedFor(scene, wishes.seed)
    const stocker = new Stocker(scene, wishes.bestiary, diceFor('dungeon', seed), [], partyLevel)
    const { furnisher } = stocker
    // Rolled even when the GM names it, so that a name changes nothing else.
    const rolledName = nameDungeon(furnisher)
    const pairs = pairsFor(scene, stocker, wishes, [])
    const draft = draftDungeon(furnisher, { pairs, shape, between: wishes.between })
    const dungeon = dungeonKind.schema.parse({
      id: newId(scene.dice),
      kind: 'dungeon',
      name: wishes.name || rolledName,
      seed,
      partyLevel,
      wandering: furnisher.wanderingTable(),
    })
    scene.campaign.put(dungeon)
    build(scene, stocker, draft, dungeon.id, 1)
    return { step: `Generate ${dungeon.name}`, madeId: dungeon.id }
  },
)

export const generateSection = defineCommand(
  wishesSchema.omit({ sections: true }).extend({
    dungeonId: idSchema,
    /** The room that leads to it. With none, it has an entrance of its own. */
    fromId: idSchema.optional(),
    level: wholeNumber(DUNGEON_RANGES.level).optional(),
  }),
  (scene, { dungeonId, fromId, level, ...wishes }) => {
    const { campaign } = scene
    const { partyLevel } = campaign.get('dungeon', dungeonId)
    const present = roomsOf(campaign, dungeonId)
    const from = fromId
      ? (present.find(({ id }) => id === fromId) ?? refuse('That room is not in this dungeon.'))
      : undefined
    const stocker = new Stocker(
      scene,
      wishes.bestiary,
      diceFor('section', seedFor(scene, wishes.seed)),
      present,
      partyLevel,
    )
    const pairs = pairsFor(scene, stocker, { ...wishes, sections: 1 }, present)
    const draft = draftDungeon(stocker.furnisher, {
      pairs,
      shape: 'chain',
      between: wishes.between,
    })
    const [first] = build(scene, stocker, draft, dungeonId, level ?? from?.level ?? 1, from)
    return { step: `Add ${draft.sections[0]?.name}`, madeId: first?.id }
  },
)
