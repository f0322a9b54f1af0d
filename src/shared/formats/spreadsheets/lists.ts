// The lists that go out as CSV only to be read by people.
import { calendarOf } from '../../campaign/calendar/queries'
import { writeClasses } from '../../campaign/characters/queries'
import { momentAt, nowOf, writeMoment } from '../../campaign/clock/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import { readWare } from '../../campaign/goods/queries'
import { balanceOf, writePostings } from '../../campaign/ledger/queries'
import { schoolsOf } from '../../campaign/magic/queries'
import { marketsOf } from '../../campaign/markets/queries'
import { isInStock, stockOn, testOf } from '../../campaign/markets/stock'
import { keepsStock } from '../../rules/markets/terms'
import { gameOf } from '../../campaign/settings/queries'
import { QUEST_STATES, TRUTHS } from '../../campaign/world/terms'
import type { CalendarDate } from '../../rules/calendar/definition'
import { writeTime } from '../../rules/calendar/moment'
import { writeRepeat } from '../../rules/calendar/repeats'
import { writeDate } from '../../rules/calendar/writing'
import { writePrice } from '../../rules/games/coins'
import { inNameOrder, joinDetails } from '../../rules/wording'
import type { Cell } from './field'

type Rows = Cell[][]

function rowsFrom<Each>(all: readonly Each[], columns: Record<string, (each: Each) => Cell>): Rows {
  const writers = Object.values(columns)
  return [Object.keys(columns), ...all.map((each) => writers.map((write) => write(each)))]
}

const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no')

function nameIn(campaign: CampaignView, id: string | null): string {
  const record = id === null ? undefined : campaign.byId(id)
  return record && !record.trashedWith && 'name' in record ? record.name : ''
}

function dateIn(campaign: CampaignView, date: CalendarDate | null): string {
  return date ? writeDate(calendarOf(campaign), date) : ''
}

export function npcRows(campaign: CampaignView): Rows {
  return rowsFrom(inNameOrder(campaign.ofKind('character').filter(({ role }) => role === 'npc')), {
    Name: ({ name }) => name,
    Role: () => 'NPC',
    About: ({ about }) => about,
    Ancestry: ({ ancestry }) => ancestry,
    Class: (npc) => (npc.classes.length > 0 ? writeClasses(campaign, npc) : ''),
    Status: ({ status }) => status,
    Place: ({ placeId }) => nameIn(campaign, placeId),
    Faction: ({ factionId }) => nameIn(campaign, factionId),
    Notes: ({ notes }) => notes,
  })
}

export function placeRows(campaign: CampaignView): Rows {
  return rowsFrom(inNameOrder(campaign.ofKind('place')), {
    Name: ({ name }) => name,
    'Lies in': ({ parentId }) => nameIn(campaign, parentId),
    Wild: ({ wild }) => yesOrNo(wild),
    Sites: ({ sites }) => sites,
    Notes: ({ notes }) => notes,
  })
}

/** What is on sale today: ritual materials, then the goods on shelves. */
export function stockRows(campaign: CampaignView): Rows {
  const game = gameOf(campaign)
  const rows = marketsOf(campaign).flatMap(({ market, name, placeName }) => {
    const stock = keepsStock(market.marketKind)
      ? stockOn(campaign, market, nowOf(campaign).day)
      : undefined
    const materials = schoolsOf(campaign).flatMap((school) => {
      const test = stock && testOf(stock, school.id)
      const fresh =
        test && isInStock(test) ? [[`${school.name} materials`, test.sets, test.maxLevel]] : []
      const used = (stock?.secondHand ?? [])
        .filter((sold) => sold.school === school.id && sold.sets > 0)
        .map(({ sets, level }) => [`${school.name} materials, second-hand`, sets, level])
      return [...fresh, ...used].map((cells) => [...cells, ''])
    })
    const goods = campaign.belongingTo('shelf', market.id).flatMap(({ wares }) =>
      wares.map(({ text, left }) => {
        const ware = readWare(game, text)
        return [ware.name, left, '', ware.price === undefined ? '' : writePrice(game, ware.price)]
      }),
    )
    return [...materials, ...goods].map((cells) => [placeName, name, ...cells])
  })
  return [['Place', 'Market', 'Goods', 'In stock', 'Up to level', 'Price'], ...rows]
}

export function ledgerRows(campaign: CampaignView): Rows {
  const { symbol, worth } = gameOf(campaign).standardCoin
  return rowsFrom(campaign.ofKind('entry'), {
    Date: ({ date }) => dateIn(campaign, date),
    Entry: ({ text }) => text,
    [`Change (${symbol})`]: (entry) => balanceOf(campaign, entry) / worth,
    XP: ({ xp }) => xp.reduce((sum, { change }) => sum + change, 0),
    Who: (entry) => writePostings(campaign, entry).join('; '),
    Reversed: ({ isReversed }) => yesOrNo(isReversed),
  })
}

export function logRows(campaign: CampaignView): Rows {
  return rowsFrom(campaign.ofKind('logLine'), {
    Date: ({ date }) => dateIn(campaign, date),
    Time: ({ second }) => writeTime(calendarOf(campaign), second),
    Session: ({ sessionId }) => campaign.find('session', sessionId ?? '')?.number ?? '',
    Type: ({ type }) => type,
    Text: ({ text }) => text,
    Detail: ({ detail, summaries = [] }) =>
      [detail, ...summaries.map((part) => joinDetails(part.text, part.detail))]
        .filter(Boolean)
        .join('\n'),
  })
}

export function eventRows(campaign: CampaignView): Rows {
  const calendar = calendarOf(campaign)
  const events = campaign
    .ofKind('event')
    .map((event) => ({ ...event, day: calendar.nearestDay(event.date) }))
  events.sort((a, b) => a.day.serial - b.day.serial || (a.second ?? 0) - (b.second ?? 0))
  return rowsFrom(events, {
    Event: ({ name }) => name,
    Date: ({ date }) => dateIn(campaign, date),
    Time: ({ second }) => (second === null ? '' : writeTime(calendar, second)),
    Lasts: ({ lasts }) => lasts,
    Repeats: ({ day, repeat }) => writeRepeat(calendar, day, repeat),
    Until: ({ until }) => dateIn(campaign, until),
    Secret: ({ secret }) => yesOrNo(secret),
    'Halts the clock': ({ halts }) => yesOrNo(halts),
    Notes: ({ notes }) => notes,
  })
}

export function questRows(campaign: CampaignView): Rows {
  return rowsFrom(inNameOrder(campaign.ofKind('quest')), {
    Quest: ({ name }) => name,
    State: ({ state }) => QUEST_STATES[state],
    'Given by': ({ giverId }) => nameIn(campaign, giverId),
    Place: ({ placeId }) => nameIn(campaign, placeId),
    Reward: ({ reward }) => reward,
    Due: ({ dueAt }) => (dueAt === null ? '' : writeMoment(campaign, momentAt(campaign, dueAt))),
    Notes: ({ notes }) => notes,
  })
}

export function rumourRows(campaign: CampaignView): Rows {
  return rowsFrom(inNameOrder(campaign.ofKind('rumour')), {
    Rumour: ({ name }) => name,
    Truth: ({ truth }) => TRUTHS[truth],
    Heard: ({ isHeard }) => yesOrNo(isHeard),
    Place: ({ placeId }) => nameIn(campaign, placeId),
    Notes: ({ notes }) => notes,
  })
}

export function sessionRows(campaign: CampaignView): Rows {
  return rowsFrom(
    campaign.ofKind('session').toSorted((a, b) => a.number - b.number),
    {
      Session: ({ number }) => number,
      Title: ({ title }) => title,
      'Played on': ({ playedOn }) => playedOn ?? '',
      From: ({ from }) => dateIn(campaign, from),
      To: ({ to }) => dateIn(campaign, to),
      Present: ({ attendeeIds }) =>
        attendeeIds.flatMap((id) => nameIn(campaign, id) || []).join('; '),
      Prep: ({ prep }) => prep,
      Recap: ({ recap }) => recap,
      'Players’ recap': ({ playersRecap }) => playersRecap,
    },
  )
}
