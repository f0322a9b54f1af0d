import { calendarOf } from '@shared/campaign/calendar/queries'
import { nowOf, todayOf, writeMoment, type Passage } from '@shared/campaign/clock/queries'
import type { CampaignView, Change } from '@shared/campaign/core/campaign'
import { WorkingCopy } from '@shared/campaign/core/working-copy'
import { testsCrossed } from '@shared/campaign/markets/crossed'
import { presentPeriodOf } from '@shared/campaign/markets/periods'
import { findsIn } from '@shared/campaign/markets/stock'
import type { Remark } from '@shared/campaign/log/records'
import { addSpan, parseSpan } from '@shared/rules/calendar/span'
import { PERIODS_KEPT } from '@shared/rules/markets/terms'
import { openCampaignFile } from '../data-folder'
import { print, printLines } from './output'

const LONGEST_LISTED = { year: 100 }

/** A campaign's tests can be listed long after the file is closed, from these few records. */
function detach(campaign: CampaignView): WorkingCopy {
  const copy = new WorkingCopy()
  const kinds = [
    'settings',
    'calendar',
    'clock',
    'marketRules',
    'school',
    'place',
    'market',
    'search',
  ] as const
  for (const kind of kinds) for (const record of campaign.ofKind(kind)) copy.put(record)
  return copy
}

function* writeJson(before: CampaignView, after: CampaignView): Generator<string> {
  const passage: Passage = { from: nowOf(before), to: nowOf(after) }
  const { date, page, weekday } = todayOf(after)
  const written = {
    year: date.year,
    month: page.month.name,
    day: date.day,
    weekday: weekday?.name ?? null,
  }
  const listsAll = passage.to.day <= addSpan(calendarOf(before), passage.from, LONGEST_LISTED).day

  yield `{"date":${JSON.stringify(written)},"tests":[`
  let separator = ''
  for (const test of testsCrossed(before, passage, listsAll ? Infinity : PERIODS_KEPT)) {
    yield separator + JSON.stringify(test)
    separator = ','
  }
  yield listsAll ? ']}\n' : '],"earlierTestsOmitted":true}\n'
}

function writeStock(campaign: CampaignView, marketId: string): string[] {
  const market = campaign.find('market', marketId)
  const period = market && presentPeriodOf(market)
  const finds = findsIn(campaign, period).map(
    ({ school, test }) => `${school.name} L${test.maxLevel} ×${test.sets}`,
  )
  return finds.length > 0 ? [`    ${finds.join(', ')}`] : []
}

function writeDigest(campaign: CampaignView, changes: Change[]): string[] {
  const write = ({ text, detail }: Remark): string => (detail ? `${text} (${detail})` : text)
  const lines = changes.flatMap(({ after }) => (after?.kind === 'logLine' ? after : []))
  return lines.flatMap((line) => [
    write(line),
    ...(line.summaries ?? []).flatMap((summary) => [
      `  ${write(summary)}`,
      ...writeStock(campaign, summary.about?.id ?? ''),
    ]),
  ])
}

export async function advance(path: string, span: string, options: { json?: true }): Promise<void> {
  using file = openCampaignFile(path)
  // No time is only a read, which a read-only file allows.
  const passesTime = Object.values(parseSpan(span)).some((amount) => amount > 0)
  const changes = passesTime
    ? file.run({ name: 'advanceClock', args: { span, mayHalt: false } }).changes
    : []
  const after = file.read(detach)

  if (!options.json)
    return printLines(...writeDigest(after, changes), `It is ${writeMoment(after)}.`)
  const before = new WorkingCopy(after)
  before.apply(changes.map((change) => ({ id: change.id, after: change.before })))
  await print(writeJson(before, after))
}
