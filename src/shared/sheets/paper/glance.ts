import { comingDaysOf } from '../../campaign/calendar/coming'
import { calendarOf } from '../../campaign/calendar/queries'
import { runningWorkOf } from '../../campaign/calendar/running-work'
import {
  figuresOf,
  movementOf,
  writeClasses,
  type Character,
} from '../../campaign/characters/queries'
import { nowOf, todayOf, writeClockReading } from '../../campaign/clock/queries'
import { conditionsOf } from '../../campaign/combat/fighters'
import type { CampaignView } from '../../campaign/core/campaign'
import { fuelIn, turnsLeftOf } from '../../campaign/dungeons/delves'
import { itemsOf } from '../../campaign/inventory/queries'
import type { RecordOf } from '../../campaign/records'
import { sessionsOf } from '../../campaign/sessions/queries'
import { gameOf } from '../../campaign/settings/queries'
import { bestSkillsOf } from '../../campaign/skills/queries'
import { weatherOn } from '../../campaign/weather/queries'
import { writeSun } from '../../rules/calendar/daylight'
import { writeTime } from '../../rules/calendar/moment'
import { phaseOf } from '../../rules/calendar/moons'
import { seasonOf, writeDate, writeDayAndMonth, writeDayInFull } from '../../rules/calendar/writing'
import { writeFigure } from '../../rules/characters/figures'
import { writeWeather } from '../../rules/weather/weather'
import { joinDetails, writeCount } from '../../rules/wording'
import { baggageOf } from './baggage'
import { headed, table, type Block, type Cell } from './blocks'
import { writeAttacks, writeMagicLeft } from './character'
import type { Scope } from './scope'

/** The date, and what anyone can see by looking up. */
export function dayTitleOf(campaign: CampaignView, over: string): Block {
  const calendar = calendarOf(campaign)
  const today = todayOf(campaign)
  const facts = [
    writeTime(calendar, nowOf(campaign).second),
    seasonOf(calendar, today) ?? '',
    writeWeather(weatherOn(campaign, today.serial)),
    writeSun(calendar, today.serial),
  ]
  const moons = calendar.definition.moons.map((moon) => phaseOf(moon, today))
  return {
    type: 'title',
    over,
    text: writeDayInFull(calendar, today),
    facts: facts.filter(Boolean),
    moons,
  }
}

/** The one that was played before this one. */
export function sessionBefore({ campaign, session }: Scope) {
  return sessionsOf(campaign).find(
    ({ from, number }) => from && number < (session?.number ?? Infinity),
  )
}

function writeLight(campaign: CampaignView, character: Character): string {
  const burning = campaign.belongingTo('light', character.id).map((light) => {
    const turns = turnsLeftOf(campaign, light)
    return `${light.name}: ${writeCount(turns, 'turn')}`
  })
  const [torches, flasks] = (['torch', 'lantern'] as const).map(
    (fuel) => fuelIn(itemsOf(campaign, character), fuel).count,
  )
  const carried = [torches && writeCount(torches, 'torch', 'torches'), flasks && `${flasks} oil`]
  return [...burning, ...carried].filter(Boolean).join(', ')
}

export function partyPart(scope: Scope): Block[] {
  const { campaign, people, group } = scope
  const game = gameOf(campaign)
  const [first] = people
  if (!first || !group) return []
  const saves = figuresOf(campaign, first).saves.map(({ label }) => label)
  const hasMove = game.speed !== null

  const rows = people.map((character): Cell[] => {
    const figures = figuresOf(campaign, character)
    const skills = bestSkillsOf(campaign, character).map(
      (skill) => `${skill.label}\u00a0${writeFigure(skill)}`,
    )
    const conditions = conditionsOf(campaign, character.id).map(({ name }) => name)
    return [
      {
        text: character.name,
        isStressed: true,
        isStacked: true,
        aside: joinDetails(
          writeClasses(campaign, character),
          character.absent && 'absent',
          ...conditions,
        ),
      },
      writeFigure(figures.defence),
      `${character.hp}/${character.maxHp}`,
      figures.saves.map(writeFigure).join(' '),
      ...(hasMove ? [String(movementOf(campaign, character)?.value ?? '')] : []),
      {
        text: writeAttacks(campaign, character).join('; '),
        aside: joinDetails(writeMagicLeft(campaign, character).join(', '), skills.join(', ')),
        isStacked: true,
      },
      character.languages.trim().replaceAll('\n', ', '),
      writeLight(campaign, character),
    ]
  })
  const longestWord = Math.max(
    ...people.flatMap(({ name }) => name.split(/[ -]/)).map(({ length }) => length),
  )
  const columns = [
    { heading: 'Name', width: Math.min(42, Math.max(25, 2 * longestWord)) },
    { heading: game.defenceName, width: 13, isFigure: true },
    { heading: 'hp', width: 14, isFigure: true },
    { heading: 'Saves', width: 5 * saves.length + 3, isFigure: true },
    ...(hasMove ? [{ heading: 'Move', width: 11, isFigure: true }] : []),
    'Attacks, spells and best skills',
    { heading: 'Languages', width: 26 },
    { heading: 'Light', width: 16 },
  ]
  return headed(
    group.name,
    [...table(columns, rows), ...baggageOf(scope)],
    `saves: ${saves.join(', ')}`,
  )
}

const MOST_RUNNING = 12

export function comingPart({ campaign }: Scope): Block[] {
  const work = runningWorkOf(campaign).map(({ name, endsAt }): Cell[] => [
    { text: name, aside: `until ${writeClockReading(campaign, endsAt)}` },
  ])
  const clocks = campaign
    .ofKind('scheme')
    .filter(({ filled, segments }) => filled < segments)
    .map(({ name, filled, segments, factionId }): Cell[] => [
      { text: name, aside: `${campaign.get('faction', factionId).name}: ${filled} of ${segments}` },
    ])
  const running = [...work, ...clocks]
  const leftOut =
    running.length > MOST_RUNNING ? [[`And ${running.length - MOST_RUNNING} more.`]] : []
  const days = comingDaysOf(campaign).map(({ day, items, more }): Cell[] => [
    writeDayAndMonth(day),
    [...items.map(({ text }) => text), ...(more > 0 ? [`${more} more`] : [])].join('; '),
  ])
  const stacks = [
    headed('Running', table([''], [...running.slice(0, MOST_RUNNING), ...leftOut])),
    headed('Coming', table([{ heading: '', width: 23 }, ''], days)),
  ].filter((stack) => stack.length > 0)
  return stacks.length > 0 ? [{ type: 'across', stacks }] : []
}

export function logPart(campaign: CampaignView, lines: RecordOf<'logLine'>[]): Block[] {
  const calendar = calendarOf(campaign)
  const dates = lines.map((line) => writeDate(calendar, line.date))
  const rows = lines.map((line, index): Cell[] => [
    dates[index] === dates[index - 1] ? '' : (dates[index] ?? ''),
    writeTime(calendar, line.second),
    {
      text: line.text,
      aside: joinDetails(line.detail, ...(line.summaries ?? []).map(({ text }) => text)),
    },
  ])
  return headed(
    'Log',
    table([{ heading: 'Date', width: 32 }, { heading: 'Time', width: 13 }, 'What happened'], rows),
  )
}
