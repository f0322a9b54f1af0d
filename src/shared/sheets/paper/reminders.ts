import { decisiveOf, isOn } from '../../campaign/settings/queries'
import { flow, headed, linesOf, type Block } from './blocks'
import type { Scope } from './scope'

const GLANCE =
  'Roll no damage. A miss is a Glance, the first figure, which never takes anyone below 1 hp, and a natural 1 does nothing. A Hit is the second figure, and only it brings secondary effects.'
const DECISIVE_COMBAT = {
  off: '',
  mild: `${GLANCE} A critical does the most that the dice could.`,
  full: `${GLANCE} A critical is a Glance and then a Hit.`,
}
const JUST_WORKS =
  'A spell whose save would cancel it just works, for enemies too, unless there is a complication. Later saves stay.'
const DECISIVE_MAGIC = {
  off: '',
  mild: `${JUST_WORKS} Cantrips are saved against as usual.`,
  full: JUST_WORKS,
}

/** With the numbers that this campaign plays by. */
export function remindersPart({ campaign }: Scope): Block[] {
  const skills = campaign.get('skillRules')
  const rituals = campaign.get('ritualRules')
  const { lostChance, wanderingChance, checksEvery, turnMinutes } = campaign.get('dungeonRules')
  const lines = linesOf({
    'Decisive Combat': DECISIVE_COMBAT[decisiveOf(campaign)],
    'Decisive Magic': DECISIVE_MAGIC[campaign.get('combatRules').decisiveMagic],
    Skills:
      isOn(campaign, 'skills') &&
      `d20 + bonus: regular ${skills.regular}, challenging ${skills.challenging}, hard ${skills.hard}, impossible ${skills.impossible}. Abilities add nothing.${skills.repeating20 ? ` A needed roll of 20 stands ${skills.times20Stands} times.` : ''}`,
    Rituals:
      isOn(campaign, 'rituals') &&
      `Any known spell, with no slot, for one set of its school and at least its level. It needs ${rituals.squareFeetPerLevel} sq ft and ${rituals.minutesPerLevel} minutes a level, or ${rituals.timesCastingTime} × a long casting time.`,
    Exploring:
      isOn(campaign, 'dungeons') &&
      `A move, a search or a forced door takes a turn of ${turnMinutes} minutes. Every ${checksEvery === 1 ? 'turn' : `${checksEvery} turns`}, something wanders by on ${wanderingChance} in 6.`,
    'Getting lost':
      isOn(campaign, 'mapping') &&
      `Without a mapper, in the dark or in flight, roll in secret at each choice of ways. On ${lostChance} in 6 they take another.`,
  })
  return headed(
    'Reminders',
    flow(lines.map((line) => ({ type: 'entry', title: '', lines: [line] }))),
  )
}
