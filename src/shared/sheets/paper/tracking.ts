import { calendarOf } from '../../campaign/calendar/queries'
import { momentAt } from '../../campaign/clock/queries'
import { lightsOf, presentDelveOf, turnSecondsOf, turnsSince } from '../../campaign/dungeons/delves'
import { gameOf } from '../../campaign/settings/queries'
import { writeTime } from '../../rules/calendar/moment'
import { headed, table, type Block } from './blocks'
import type { Scope } from './scope'

const ROWS = 3
const TURNS_IN_A_ROW = 12

/** From where the party is, or else from the door, with a torch lit there. */
export function trackerPart({ campaign, group }: Scope): Block[] {
  const { checksEvery, restsEvery, torchTurns, wanderingChance } = campaign.get('dungeonRules')
  const delve = presentDelveOf(campaign, group?.id)
  const now = campaign.get('clock').elapsed
  const turn = turnSecondsOf(campaign)
  const sinceEntering = delve ? turnsSince(campaign, delve.enteredAt) : 0
  // A rest that is overdue is due at once.
  const sinceResting = Math.min(restsEvery - 1, delve ? turnsSince(campaign, delve.restedAt) : 0)
  const burning = (group ? lightsOf(campaign, group) : []).flatMap(({ endsAt }) => endsAt ?? [])
  const firstOut = burning.length > 0 ? Math.ceil((Math.max(...burning) - now) / turn) : torchTurns

  function marksOf(number: number): string {
    const marks = [
      wanderingChance > 0 && (sinceEntering + number) % checksEvery === 0 && 'W',
      restsEvery > 0 && (sinceResting + number) % restsEvery === 0 && 'R',
      number >= firstOut && (number - firstOut) % torchTurns === 0 && 'T',
    ]
    return marks.filter(Boolean).join(' ')
  }

  const hours = Array.from({ length: ROWS }, (_, row) => {
    const before = row * TURNS_IN_A_ROW
    return {
      label: delve
        ? writeTime(calendarOf(campaign), momentAt(campaign, now + before * turn).second)
        : `Turn ${before + 1}`,
      turns: Array.from({ length: TURNS_IN_A_ROW }, (_, index) => marksOf(before + index + 1)),
    }
  })
  const legend = [
    'W wandering check',
    ...(restsEvery > 0 ? ['R rest'] : []),
    'T light burns out',
  ].join(' · ')
  return headed('Turns', [{ type: 'turns', hours }], legend)
}

function box(text: string, count: number, aside?: string): Block[] {
  return [
    { type: 'heading', text, aside, isMinor: true },
    { type: 'ruled', count },
  ]
}

/** In the order of the screen that they are typed into. */
export function morningPart({ campaign, people }: Scope): Block[] {
  // Where there is no roll to hit, blows go on past hit points into STR.
  const toFill = ['Has now', ...(gameOf(campaign).fighting.woundsStrength ? ['STR now'] : [])]
  const columns = ['Had', ...toFill, 'Died'].map((heading) => ({
    heading,
    width: 15,
    isFigure: true,
  }))
  const hitPoints = table(
    ['', ...columns],
    people.map(({ name, hp, maxHp }) => [
      name,
      `${hp}/${maxHp}`,
      ...toFill.map(() => ''),
      { text: '', boxes: 1 },
    ]),
  )
  const stacks = [
    [
      ...box('Time passed', 1, 'and whether they camped'),
      ...box('Rooms seen', 2, 'and which were cleared or looted'),
      ...box('Hit points and deaths', 0),
      ...hitPoints,
    ],
    [
      ...box('Things used', 2),
      ...box('Bought and sold', 2, 'with the day and market'),
      ...box('Rituals and spells spent', 1),
      ...box('Treasure and XP', 2),
      ...box('How it ended', 1),
    ],
  ]
  return headed('The morning after', [{ type: 'across', stacks }])
}
