import { calendarOf } from '../../campaign/calendar/queries'
import { momentAt } from '../../campaign/clock/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import { referencesOf } from '../../campaign/core/reflection'
import { roomsOf, sectionsOf, waysOf, type Dungeon } from '../../campaign/dungeons/queries'
import type { Drafts } from '../../campaign/importing/arrivals'
import { RULE_KINDS } from '../../campaign/importing/house-rules'
import type { AnyRecord, RecordOf } from '../../campaign/records'
import { isOn } from '../../campaign/settings/queries'
import { tableNamed, type AnyTable } from '../../campaign/tables/queries'
import { MODULES } from '../../rules/games/game'
import { LONGEST_NAME } from '../../rules/limits'
import { imagesIn } from '../../rules/notes/marks'
import { refuse } from '../../rules/refusal'
import { tablesNamedIn } from '../../rules/tables/links'
import { namesApart } from '../namesakes'
import { SHARED_FORMAT } from './reading'

interface Shared {
  name: string
  drafts: Drafts
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsIn) : []
}

/** Those that the texts draw on, at any depth. */
function tablesFor(campaign: CampaignView, texts: string[]): AnyTable[] {
  const named = (text: string) =>
    tablesNamedIn(text).flatMap((name) => tableNamed(campaign, name) ?? [])
  // A set is walked as it grows.
  const tables = new Set(texts.flatMap(named))
  for (const { text } of tables) for (const inner of named(text)) tables.add(inner)
  return [...tables]
}

/** What some records need beside them. Monsters are also named in words, as in a wandering table. */
function needsOf(campaign: CampaignView, records: AnyRecord[], wandering: string[] = []) {
  const ids = new Set(records.flatMap(referencesOf).map(({ id }) => id))
  const concepts = campaign.ofKind('concept').filter(({ id }) => ids.has(id))
  const tables = tablesFor(campaign, stringsIn([records, concepts]))
  const words = [
    ...wandering,
    ...tables.map(({ text }) => text),
    ...concepts.map(({ monster }) => monster),
  ]
    .join('\n')
    .toLowerCase()

  const used = campaign.ofKind('monster').filter(({ id }) => ids.has(id))
  const usedNames = new Set(used.map(({ name }) => name))
  const mentioned = campaign
    .ofKind('monster')
    .filter(({ name }) => !usedNames.has(name) && words.includes(name.toLowerCase()))

  const nameApart = namesApart()
  const apart = <Each extends RecordOf<'monster' | 'concept'>>(each: Each): Each => ({
    ...each,
    name: nameApart(each.name, each.kind),
  })
  const drafts = {
    monsters: [...used, ...mentioned].map(apart),
    concepts: concepts.map(apart),
    // Every Tallow has the built-in ones.
    tables: tables.filter((table) => 'id' in table),
  }
  const named = [...drafts.monsters, ...drafts.concepts].map(({ id, kind, name }) => ({
    id,
    kind,
    name,
  }))
  return { drafts, named }
}

function sharedDungeon(campaign: CampaignView, dungeon: Dungeon): Shared {
  const unplayed = { isSeen: false, isCleared: false, isLooted: false }
  const sections = sectionsOf(campaign, dungeon.id)
  const parts = [
    ...sections,
    ...roomsOf(campaign, dungeon.id).map((room) => ({ ...room, ...unplayed })),
    ...waysOf(campaign, dungeon.id).map((way) => ({ ...way, isOpened: false })),
  ]
  const wandering = [dungeon, ...sections].map((each) => each.wandering)
  const { drafts, named } = needsOf(campaign, [dungeon, ...parts], wandering)
  const sharedDungeons = [{ ...dungeon, placeId: null, parts, named }]
  return { name: dungeon.name, drafts: { sharedDungeons, ...drafts } }
}

function sharedRite(campaign: CampaignView, rite: RecordOf<'rite'>): Shared {
  const { drafts, named } = needsOf(campaign, [rite])
  return { name: rite.name, drafts: { rites: [{ ...rite, named }], ...drafts } }
}

/** It stands at the date when the campaign began. An event that happens once is the campaign's. */
function sharedCalendar(campaign: CampaignView): Shared {
  const calendar = calendarOf(campaign)
  const { definition } = campaign.get('calendar')
  const { day, second } = momentAt(campaign, 0)
  const events = campaign.ofKind('event').filter(({ repeat }) => repeat)
  const calendars = [{ definition, today: calendar.day(day).date, second, events }]
  return { name: definition.name, drafts: { calendars } }
}

function sharedRules(campaign: CampaignView): Shared {
  const name = `House rules of ${campaign.get('settings').name}`.slice(0, LONGEST_NAME)
  const modules = Object.fromEntries(MODULES.map((module) => [module, isOn(campaign, module)]))
  const records = RULE_KINDS.flatMap((kind) => campaign.ofKind(kind))
  return { name, drafts: { houseRules: [{ name, modules, records }] } }
}

function sharedOf(campaign: CampaignView, id: string): Shared {
  const record = campaign.byId(id)
  if (!record || record.trashedWith) refuse('That is no longer in the campaign.')
  if (record.kind === 'dungeon') return sharedDungeon(campaign, record)
  if (record.kind === 'rite') return sharedRite(campaign, record)
  if (record.kind === 'calendar') return sharedCalendar(campaign)
  if (record.kind === 'settings') return sharedRules(campaign)
  refuse('Only a dungeon, a rite, the calendar or the house rules can be shared.')
}

/** One file for another GM's Tallow, with all that the thing needs and nothing of play. */
export function sharedFileOf(
  campaign: CampaignView,
  id: string,
  base64Of: (address: string) => string | undefined,
): { name: string; text: string } {
  const { name, drafts } = sharedOf(campaign, id)
  const addresses = imagesIn(JSON.stringify(drafts))
  const file = {
    tallow: SHARED_FORMAT,
    game: campaign.get('settings').game,
    drafts,
    images: Object.fromEntries([...new Set(addresses)].map((each) => [each, base64Of(each)])),
  }
  return { name, text: `${JSON.stringify(file, undefined, 1)}\n` }
}
