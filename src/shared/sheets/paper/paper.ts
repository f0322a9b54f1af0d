import { calendarOf } from '../../campaign/calendar/queries'
import { nowOf, todayOf } from '../../campaign/clock/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import { roomsOf } from '../../campaign/dungeons/queries'
import { namedMarket } from '../../campaign/markets/queries'
import { textOfNote } from '../../campaign/notes/queries'
import { comingSessionOf } from '../../campaign/sessions/queries'
import { writeDay } from '../../rules/calendar/writing'
import { withEveryText } from '../../rules/every-text'
import { withLinksAsWords } from '../../rules/notes/marks'
import { refuse } from '../../rules/refusal'
import { joinDetails } from '../../rules/wording'
import { Censored } from '../players/censored'
import { blankSheetOf } from './blank-character'
import { headed, prose, type Block, type Paper } from './blocks'
import { monthSheetOf, yearSheetOf } from './calendar'
import { characterSheetOf } from './character'
import { dungeonPart } from './dungeon'
import { handoutOf } from './handout'
import type { Job } from './job'
import { riteInFull } from './magic'
import { marketsPart } from './markets'
import { alone, monstersPart, statBlocksOf } from './monsters'
import { packetOf, type LatestLines } from './packet'
import { scopeOf } from './scope'
import { SHEET_TYPES } from './terms'

interface Contents {
  /** What it is of, if that is one thing. */
  subject?: string
  chapters: Block[][]
}

function titled(text: string, blocks: Block[]): Contents {
  return { subject: text, chapters: [[{ type: 'title', over: '', text, facts: [] }, ...blocks]] }
}

function characterOf(campaign: CampaignView, id: string | undefined): Contents {
  if (!id) return { chapters: [blankSheetOf(campaign)] }
  const character = campaign.get('character', id)
  const notes =
    character.role === 'npc'
      ? headed('Notes', [character.about, character.notes].flatMap(prose))
      : []
  return {
    subject: character.name,
    chapters: [[...characterSheetOf(campaign, character), ...notes]],
  }
}

function monstersOf(campaign: CampaignView, id = ''): Contents {
  const encounter = campaign.find('encounter', id)
  if (encounter) {
    const foes = encounter.foes.map((some) => ({ ...some, where: '' }))
    return titled(encounter.name, [...prose(encounter.notes), ...statBlocksOf(campaign, foes)])
  }
  const monsters = id ? [campaign.get('monster', id)] : campaign.ofKind('monster')
  if (monsters.length === 0) refuse('The campaign has no monsters yet.')
  return {
    subject: id && monsters[0]?.name,
    chapters: [statBlocksOf(campaign, monsters.map(alone))],
  }
}

function dungeonOf(campaign: CampaignView, id: string): Contents {
  const dungeon = campaign.get('dungeon', id)
  const rooms = roomsOf(campaign, id)
  const monsters = monstersPart({
    campaign,
    people: [],
    needed: [],
    dungeons: [{ dungeon, rooms }],
  })
  return {
    subject: dungeon.name,
    chapters: [[...dungeonPart(campaign, dungeon, rooms), ...monsters]],
  }
}

function contentsOf(campaign: CampaignView, job: Job, latestLines: LatestLines): Contents {
  const { id = '', day = nowOf(campaign).day } = job
  switch (job.type) {
    case 'packet':
      return { chapters: packetOf(scopeOf(campaign, job), latestLines) }
    case 'handout':
      return { chapters: handoutOf(scopeOf(campaign, job)) }
    case 'character':
      return characterOf(campaign, job.id)
    case 'monsters':
      return monstersOf(campaign, job.id)
    case 'dungeon':
      return dungeonOf(campaign, id)
    case 'note':
      return titled(campaign.get('note', id).name, prose(textOfNote(campaign, id)))
    case 'market': {
      const market = namedMarket(campaign, campaign.get('market', id))
      return titled(market.name, marketsPart(campaign, [market]))
    }
    case 'rite': {
      const rite = campaign.get('rite', id)
      return titled(rite.name, [{ ...riteInFull(rite), title: '' }])
    }
    case 'month':
      return { chapters: [monthSheetOf(campaign, day)] }
    case 'year':
      return { chapters: [yearSheetOf(campaign, day)] }
  }
}

function isForPlayers(campaign: CampaignView, { type, id = '' }: Job): boolean {
  return (
    type === 'handout' || (type === 'character' && campaign.find('character', id)?.role !== 'npc')
  )
}

export function paperOf(whole: CampaignView, job: Job, latestLines: LatestLines): Paper {
  const campaign = isForPlayers(whole, job) ? new Censored(whole) : whole
  const { subject, chapters } = contentsOf(campaign, job, latestLines)
  const { name } = campaign.get('settings')
  const session = campaign.find('session', job.id ?? '') ?? comingSessionOf(campaign)
  const when = session
    ? `Session ${session.number}`
    : writeDay(calendarOf(campaign), todayOf(campaign))
  const isOfSession = job.type === 'packet' || job.type === 'handout'
  const paper = {
    title: [name, ...(isOfSession ? [when] : []), subject || SHEET_TYPES[job.type]].join(', '),
    footer: joinDetails(name, when),
    isForPlayers: campaign !== whole,
    isDense: job.type === 'packet',
    chapters: chapters.filter((blocks) => blocks.length > 0),
  }
  return withEveryText(paper, withLinksAsWords)
}
