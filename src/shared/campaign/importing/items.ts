import { z } from 'zod'
import { nameSchema, wholeNumber } from '../../rules/fields'
import { gearSchema, type Gear } from '../../rules/inventory/gear'
import { GEAR_RANGES } from '../../rules/inventory/gear-types'
import { setLevelSchema } from '../../rules/magic/spell'
import { tableKey as nameKey } from '../../rules/tables/links'
import type { CampaignView } from '../core/campaign'
import { newId, type Scene } from '../core/command'
import { idSchema } from '../core/kind'
import { partyOf, placeOf } from '../groups/queries'
import { itemRowsOf, type Holder, type Item } from '../inventory/queries'
import { item as itemKind } from '../inventory/records'
import { newItem } from '../inventory/stacks'
import { defineArrival } from './arrival'
import { oncePerImport } from './once'
import { filledIn, givenOnly, givenSchema, updated, withoutDefaults } from './updating'

const inPlay = withoutDefaults(itemKind.schema.shape, [
  'quantity',
  'worn',
  'chargesUsed',
  'trueName',
  'trueNature',
  'seemingBonus',
  'paid',
])

/** The Library's facts, and what only a campaign has. What is not given is kept in an update. */
export const stackSchema = z.object({
  ...gearSchema.shape,
  ...inPlay,
  set: z.object({ schoolId: idSchema, level: setLevelSchema }).nullable().optional(),
  /** The name of a container that came before it. */
  inside: nameSchema.optional(),
  /** Which of its holder's stacks of that name it is. */
  nth: wholeNumber(GEAR_RANGES.quantity).default(1),
  given: givenSchema,
})
export type Stack = z.output<typeof stackSchema>

const BLANK = gearSchema.parse({ name: 'blank' })

export function updatedGear<Earlier extends Gear>(earlier: Earlier, stack: Stack): Earlier {
  return updated(earlier, stack, stack.given ?? filledIn(stack, BLANK))
}

/** Of namesakes, the party's characters win over NPCs, and those over stashes. */
function holdersByName(campaign: CampaignView): Map<string, Holder> {
  const characters = campaign
    .ofKind('character')
    .toSorted((a, b) => Number(b.role === 'npc') - Number(a.role === 'npc'))
  const holders = [...campaign.ofKind('stash'), ...characters]
  return new Map(holders.map((holder) => [nameKey(holder.name), holder]))
}
const holdersIn = oncePerImport(({ campaign }) => holdersByName(campaign))

/** A new stash lies where the party is, or goes with it, since otherwise nobody could reach it. */
function holderNamed(scene: Scene, name: string): Holder {
  const { campaign, dice } = scene
  const known = holdersIn(scene).get(nameKey(name))
  if (known) return known
  const party = partyOf(campaign)
  const placeId = placeOf(campaign, party)?.id ?? null
  const groupId = placeId ? null : (party?.id ?? null)
  const id = newId(dice)
  const stash: Holder = { id, kind: 'stash', name, placeId, groupId, capacity: 0, coins: {} }
  campaign.put(stash)
  holdersIn(scene).set(nameKey(name), stash)
  return stash
}

export function stackFinderOf(campaign: CampaignView, holderId: string) {
  const rows = itemRowsOf(campaign.belongingTo('item', holderId))
  const byName = Map.groupBy(rows, ({ item }) => nameKey(item.name))
  return ({ name, nth }: Stack) => byName.get(nameKey(name))?.[nth - 1]?.item.id
}

/** By holder and name, the latest that this import has put. */
const containersIn = oncePerImport(() => new Map<string, Item>())

export function putStack(scene: Scene, holderId: string, stack: Stack, earlierId?: string): string {
  const { campaign } = scene
  const earlier = earlierId ? campaign.get('item', earlierId) : undefined
  const keyOf = (name: string): string => `${holderId} ${nameKey(name)}`
  const container = stack.inside ? containersIn(scene).get(keyOf(stack.inside)) : undefined
  const made = newItem(scene, holderId, {
    ...(earlier ? updatedGear(earlier, stack) : givenOnly(stack)),
    name: stack.name,
    // Only a new one is placed, so an update can never put a container inside itself.
    containerId: earlier ? earlier.containerId : (container?.id ?? null),
    set: stack.set && campaign.find('school', stack.set.schoolId) ? stack.set : earlier?.set,
  })
  const item = { ...made, id: earlierId ?? made.id }
  campaign.put(item)
  if (item.type === 'container') containersIn(scene).set(keyOf(item.name), item)
  return item.id
}

export const items = defineArrival({
  noun: 'item',
  schema: stackSchema.extend({
    /** A character or a stash. If the campaign has neither, a stash is made. */
    holder: nameSchema.default('Imported items'),
  }),
  nameOf: ({ name }) => name,
  finderIn(campaign) {
    const finders = new Map(
      [...holdersByName(campaign)].map(([name, { id }]) => [name, stackFinderOf(campaign, id)]),
    )
    return (draft) => finders.get(nameKey(draft.holder))?.(draft)
  },
  put: (scene, draft, earlierId) =>
    putStack(scene, holderNamed(scene, draft.holder).id, draft, earlierId),
})
