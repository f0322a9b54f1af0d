import { parseSpan } from '../../rules/calendar/span'
import { mightier } from '../../rules/combat/might'
import { monsterSchema } from '../../rules/combat/monster'
import { parseDice } from '../../rules/dice/notation'
import { rollDice } from '../../rules/dice/roll'
import type { DiceSource } from '../../rules/dice/source'
import { attempt } from '../../rules/refusal'
import { writeCount } from '../../rules/wording'
import type { Character } from '../characters/queries'
import { secondsOf } from '../clock/queries'
import type { Campaign } from '../core/campaign'
import { newId, type Scene } from '../core/command'
import { partsOf } from '../core/reflection'
import { removeAll } from '../core/removing'
import { groupOf, placeOf } from '../groups/queries'
import { bandIdOf, nextDiceOf, type Rite, type Working } from './queries'

/** So that dice which cannot show a 1 do not keep a long jump rolling. */
const MOST_STRETCHES = 100

/** Just begun where the performer stands, and not yet on the clock. */
export function newWorking({ campaign, dice }: Scene, rite: Rite, performer: Character): Working {
  return {
    id: newId(dice),
    kind: 'working',
    riteId: rite.id,
    characterId: performer.id,
    placeId: placeOf(campaign, groupOf(campaign, performer))?.id ?? null,
    monsterId: rite.monsterId,
    stage: 'performing',
    since: 0,
    dueAt: null,
    lasts: '',
    rolls: [],
    realRoll: null,
  }
}

export function startStretch(campaign: Campaign, working: Working, span: string): void {
  const since = campaign.get('clock').elapsed
  // The clock must never be refused, so a span past its limit is simply without end.
  const length = attempt(() => secondsOf(campaign, parseSpan(span)))
  const dueAt = length.ok ? since + Math.max(1, length.value) : null
  campaign.put({ ...working, since, dueAt })
}

function takeEffect(campaign: Campaign, working: Working, rite: Rite): void {
  startStretch(campaign, { ...working, stage: 'inEffect' }, working.lasts || rite.lasts)
}

export function endWorking(campaign: Campaign, working: Working, rite: Rite): void {
  campaign.remove(working.id)
  const band = campaign.byId(bandIdOf(working))
  if (!band || !rite.endsThem) return
  // Those that are in a fight vanish from it.
  const fighting = campaign.belongingTo('creature', band.id)
  removeAll(campaign, [
    band,
    ...fighting.flatMap((creature) => [creature, ...partsOf(campaign, creature)]),
  ])
}

/** It keeps what its finished stretches brought. */
export function breakOff(campaign: Campaign, working: Working, rite: Rite): void {
  if (working.rolls.length > 0) takeEffect(campaign, working, rite)
  else endWorking(campaign, working, rite)
}

/** Gives the name of what came. */
function summon(campaign: Campaign, working: Working, rite: Rite, count: number): string {
  const id = bandIdOf(working)
  const earlier = campaign.find('band', id)
  const monster = working.monsterId ? campaign.find('monster', working.monsterId) : undefined
  // Parsing leaves behind what belongs only to the record.
  const creature = monsterSchema.parse(monster ?? { name: 'Creature' })
  const { placeId, characterId } = working
  const band = earlier ?? {
    id,
    kind: 'band',
    ...mightier(creature, rite.might),
    count: 0,
    placeId,
    characterId,
    hostile: false,
  }
  campaign.put({ ...band, count: band.count + count })
  return `${band.count + count} × ${band.name}`
}

function dry(campaign: Campaign, { placeId }: Working, rite: Rite): string {
  const place = placeId ? campaign.find('place', placeId) : undefined
  if (place && !place.dryFor.includes(rite.id))
    campaign.put({ ...place, dryFor: [...place.dryFor, rite.id] })
  return `${place?.name ?? 'The site'} is dry`
}

export function finishStretch(
  campaign: Campaign,
  before: Working,
  rite: Rite,
  dice: DiceSource,
): string | undefined {
  const notation = nextDiceOf(rite, before)
  if (!notation) return void takeEffect(campaign, before, rite)

  const roll = before.realRoll ?? rollDice(parseDice(notation), dice).total
  const working = { ...before, rolls: [...before.rolls, roll], realRoll: null }
  const notes = [summon(campaign, working, rite, roll)]
  if (rite.thenSummons)
    notes.push(`${writeCount(working.rolls.length, 'roll')}: ${working.rolls.join(', ')}`)
  if (rite.thenSummons && roll === 1) notes.push(dry(campaign, working, rite))

  const goesOn = rite.thenSummons && roll !== 1 && working.rolls.length < MOST_STRETCHES
  if (goesOn) startStretch(campaign, working, rite.takes)
  else takeEffect(campaign, working, rite)
  return notes.join(' · ')
}
