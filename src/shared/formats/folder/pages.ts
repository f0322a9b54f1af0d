// Pages for reading in Obsidian, one for everything that a link can lead to.
import { calendarOf } from '../../campaign/calendar/queries'
import { writeClasses } from '../../campaign/characters/queries'
import { momentAt, writeMoment } from '../../campaign/clock/queries'
import { writeFoes } from '../../campaign/combat/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import { keyLinesOf } from '../../campaign/dungeons/key'
import { roomsOf, writeRoom, type Room } from '../../campaign/dungeons/queries'
import { ownNameOf } from '../../campaign/notes/targets'
import type { AnyRecord, Kind, RecordOf } from '../../campaign/records'
import { decisiveOf, gameOf } from '../../campaign/settings/queries'
import { QUEST_STATES, STANDINGS, TRUTHS } from '../../campaign/world/terms'
import type { CalendarDate } from '../../rules/calendar/definition'
import { writeDate } from '../../rules/calendar/writing'
import { statBlockOf } from '../../rules/combat/stat-block'
import { writeLinkName } from '../../rules/notes/marks'
import { joinDetails } from '../../rules/wording'

type Blocks = string[]
interface Page<Of> {
  folder: string
  write(record: Of, campaign: CampaignView): Blocks
}

function facts(all: Record<string, string | null>): string {
  return Object.entries(all)
    .flatMap(([label, value]) => (value ? `- **${label}:** ${value}` : []))
    .join('\n')
}

const headed = (heading: string, text: string): string => text && `## ${heading}\n\n${text}`
const quote = (text: string): string => text && text.replace(/^/gm, '> ')
const bullets = (lines: string[]): string => lines.map((line) => `- ${line}`).join('\n')
/** Fenced, since the lines of a table are not Markdown. */
const verbatim = (text: string): string => text.trim() && `~~~\n${text.trim()}\n~~~`

function link(campaign: CampaignView, id: string | null): string {
  const record = campaign.byId(id ?? '')
  if (!record || record.trashedWith) return ''
  const name = writeLinkName(ownNameOf(record))
  return name && (record.kind === 'note' || record.kind in PAGES) ? `[[${name}]]` : name
}

function links(campaign: CampaignView, ids: string[]): string {
  return ids.flatMap((id) => link(campaign, id) || []).join(', ')
}

function linksTo(campaign: CampaignView, kind: Kind, id: string): string {
  const ids = campaign.belongingTo(kind, id).map((record) => record.id)
  return links(campaign, ids)
}

function dateIn(campaign: CampaignView, date: CalendarDate | null): string | null {
  return date && writeDate(calendarOf(campaign), date)
}

function roomBlocks(campaign: CampaignView, room: Room): Blocks {
  const section = campaign.find('section', room.sectionId ?? '')?.name ?? ''
  return [
    `## ${writeRoom(room)}`,
    quote(room.readAloud),
    room.text,
    facts({ Section: section, ...keyLinesOf(campaign, room) }),
  ]
}

function monsterBlocks(campaign: CampaignView, monster: RecordOf<'monster'>): Blocks {
  const { descendsFrom } = campaign.get('partyRules')
  const block = statBlockOf(monster, gameOf(campaign), decisiveOf(campaign), descendsFrom)
  const sections = block.sections.map(([heading, passages]) => {
    const lines = passages.map(({ name, numbers, text }) => joinDetails(name, numbers, text))
    return headed(heading, bullets(lines))
  })
  const figures = Object.fromEntries([...block.headline, ...block.scores, ...block.lines])
  return [facts(figures), ...sections, monster.notes]
}

const PAGES: { [K in Kind]?: Page<RecordOf<K>> } = {
  place: {
    folder: 'Places',
    write: ({ id, parentId, sites, notes }, campaign) => [
      facts({
        'Lies in': link(campaign, parentId),
        Holds: linksTo(campaign, 'place', id),
        Sites: sites,
        People: linksTo(campaign, 'character', id),
        Factions: linksTo(campaign, 'faction', id),
        Dungeons: linksTo(campaign, 'dungeon', id),
        Quests: linksTo(campaign, 'quest', id),
      }),
      notes,
    ],
  },
  market: {
    folder: 'Places',
    write: ({ placeId, marketKind }, campaign) => [
      facts({ Market: marketKind, Place: link(campaign, placeId) }),
    ],
  },
  stash: {
    folder: 'Places',
    write: ({ id, placeId }, campaign) => [
      facts({ Place: link(campaign, placeId), Holds: linksTo(campaign, 'item', id) }),
    ],
  },
  character: {
    folder: 'Characters',
    write: (character, campaign) => [
      character.about,
      facts({
        Player: character.player,
        Ancestry: character.ancestry,
        Class: character.classes.length > 0 ? writeClasses(campaign, character) : '',
        'Hit points': character.role === 'npc' ? '' : `${character.hp} of ${character.maxHp}`,
        Abilities: Object.entries(character.abilities)
          .map((score) => score.join(' '))
          .join(', '),
        Status: character.status === 'alive' ? '' : character.status,
        Place: link(campaign, character.placeId),
        Faction: link(campaign, character.factionId),
        Carries: linksTo(campaign, 'item', character.id),
      }),
      character.notes,
    ],
  },
  group: {
    folder: 'Characters',
    write: ({ id, placeId }, campaign) => [
      facts({ Members: linksTo(campaign, 'character', id), Place: link(campaign, placeId) }),
    ],
  },
  faction: {
    folder: 'Factions',
    write: ({ id, aim, standing, placeId, notes }, campaign) => [
      facts({
        Aim: aim,
        Standing: STANDINGS[standing],
        Place: link(campaign, placeId),
        Members: linksTo(campaign, 'character', id),
      }),
      notes,
      headed(
        'Clocks',
        bullets(
          campaign
            .belongingTo('scheme', id)
            .map(({ name, filled, segments, outcome }) =>
              joinDetails(name, `${filled} of ${segments}`, outcome),
            ),
        ),
      ),
    ],
  },
  quest: {
    folder: 'Quests',
    write: ({ state, giverId, placeId, reward, dueAt, notes }, campaign) => [
      facts({
        State: QUEST_STATES[state],
        'Given by': link(campaign, giverId),
        Place: link(campaign, placeId),
        Reward: reward,
        Due: dueAt === null ? '' : writeMoment(campaign, momentAt(campaign, dueAt)),
      }),
      notes,
    ],
  },
  rumour: {
    folder: 'Rumours',
    write: ({ name, truth, isHeard, placeId, notes }, campaign) => [
      quote(name),
      facts({
        Truth: TRUTHS[truth],
        Heard: isHeard ? 'yes' : 'no',
        Place: link(campaign, placeId),
      }),
      notes,
    ],
  },
  project: {
    folder: 'Projects',
    write: ({ characterId, placeId, outcome, notes }, campaign) => [
      facts({ By: link(campaign, characterId), Place: link(campaign, placeId), Outcome: outcome }),
      notes,
    ],
  },
  session: {
    folder: 'Sessions',
    write: (session, campaign) => [
      facts({
        Title: session.title,
        'Played on': session.playedOn,
        From: dateIn(campaign, session.from),
        To: dateIn(campaign, session.to),
        Present: links(campaign, session.attendeeIds),
        'May need': links(campaign, session.neededIds),
      }),
      headed('Prep', session.prep),
      headed('Recap', session.recap),
      headed('Players’ recap', session.playersRecap),
      headed('Log', bullets(campaign.belongingTo('logLine', session.id).map(({ text }) => text))),
    ],
  },
  dungeon: {
    folder: 'Dungeons',
    write: ({ id, placeId, notes, wandering }, campaign) => [
      facts({ Place: link(campaign, placeId) }),
      notes,
      headed('Wandering monsters', verbatim(wandering)),
      ...roomsOf(campaign, id).flatMap((room) => roomBlocks(campaign, room)),
    ],
  },
  encounter: {
    folder: 'Encounters',
    write: (encounter, campaign) => [
      facts({ Monsters: writeFoes(campaign, encounter) }),
      encounter.notes,
      headed('Treasure', verbatim(encounter.loot)),
    ],
  },
  monster: {
    folder: 'Monsters',
    write: (monster, campaign) => monsterBlocks(campaign, monster),
  },
  rite: {
    folder: 'Rites',
    write: ({ spell, takes, lasts, needs, steps, effect, ending, mishap }) => [
      facts({ Spell: spell, Takes: takes, Lasts: lasts }),
      headed('Needs', bullets(needs.map(({ text }) => text))),
      headed('Steps', steps.trim().replace(/^(?=.)/gm, '1. ')),
      headed('Effect', effect),
      headed('Ending', ending),
      headed('Mishap', mishap),
    ],
  },
  event: {
    folder: 'Events',
    write: ({ date, lasts, notes }, campaign) => [
      facts({ Date: dateIn(campaign, date), Lasts: lasts }),
      notes,
    ],
  },
  table: { folder: 'Tables', write: ({ text }) => [verbatim(text)] },
  map: {
    folder: 'Maps',
    write: ({ id, image }, campaign) => [
      `![](${image})`,
      bullets(
        campaign
          .belongingTo('pin', id)
          .flatMap(({ label, targetId }) => joinDetails(label, link(campaign, targetId)) || []),
      ),
    ],
  },
}

export const PAGE_KINDS = Object.keys(PAGES) as Kind[]

export function pageOf(campaign: CampaignView, record: AnyRecord) {
  const page = PAGES[record.kind] as Page<AnyRecord>
  const isNpc = record.kind === 'character' && record.role === 'npc'
  return {
    folder: isNpc ? 'NPCs' : page.folder,
    text: `${page.write(record, campaign).filter(Boolean).join('\n\n')}\n`,
  }
}
