import { presentDelveOf } from '../../campaign/dungeons/delves'
import { inOrder, PACKET_PARTS, type PacketPart } from '../../campaign/paper/terms'
import type { RecordOf } from '../../campaign/records'
import { writeSession } from '../../campaign/sessions/terms'
import { isOn } from '../../campaign/settings/queries'
import { joinDetails } from '../../rules/wording'
import { headed, prose, type Block } from './blocks'
import { dungeonPart } from './dungeon'
import { comingPart, dayTitleOf, logPart, partyPart, sessionBefore } from './glance'
import { ritesPart, ritualsPart } from './magic'
import { marketsPart } from './markets'
import { monstersPart } from './monsters'
import { needsPart } from './needs'
import { remindersPart } from './reminders'
import { nearbyMarketsOf, type Scope } from './scope'
import { morningPart, trackerPart } from './tracking'

export type LatestLines = () => RecordOf<'logLine'>[]

interface Part {
  /** Neighbours with the same one share a page. */
  page: 'glance' | 'dungeon' | 'fights' | 'tracking'
  blocksOf(scope: Scope, latestLines: LatestLines): Block[]
}

const PARTS: Record<PacketPart, Part> = {
  recap: {
    page: 'glance',
    blocksOf: (scope) => headed('Last time', prose(sessionBefore(scope)?.recap ?? '')),
  },
  prep: { page: 'glance', blocksOf: ({ session }) => headed('Prep', prose(session?.prep ?? '')) },
  party: { page: 'glance', blocksOf: partyPart },
  coming: { page: 'glance', blocksOf: comingPart },
  needs: { page: 'glance', blocksOf: needsPart },
  log: {
    page: 'glance',
    blocksOf: ({ campaign }, latestLines) => logPart(campaign, latestLines()),
  },
  dungeon: {
    page: 'dungeon',
    blocksOf: ({ campaign, dungeons, group }) =>
      dungeons.flatMap(({ dungeon, rooms }) =>
        dungeonPart(
          campaign,
          dungeon,
          rooms,
          presentDelveOf(campaign, group?.id)?.roomId ?? undefined,
        ),
      ),
  },
  monsters: { page: 'fights', blocksOf: monstersPart },
  rituals: { page: 'fights', blocksOf: ritualsPart },
  rites: { page: 'fights', blocksOf: ritesPart },
  reminders: { page: 'fights', blocksOf: remindersPart },
  markets: {
    page: 'tracking',
    blocksOf: (scope) => marketsPart(scope.campaign, nearbyMarketsOf(scope)),
  },
  tracker: {
    page: 'tracking',
    blocksOf: (scope) => (isOn(scope.campaign, 'dungeons') ? trackerPart(scope) : []),
  },
  morning: { page: 'tracking', blocksOf: morningPart },
}

export function packetOf(scope: Scope, latestLines: LatestLines): Block[][] {
  const { campaign, session } = scope
  const { packet } = campaign.get('printing')
  const over = joinDetails(campaign.get('settings').name, session && writeSession(session))
  const pages: { page: string; blocks: Block[] }[] = [
    { page: 'glance', blocks: [dayTitleOf(campaign, over)] },
  ]
  for (const id of inOrder(PACKET_PARTS, packet).filter((part) => !packet.leftOut.includes(part))) {
    const { page, blocksOf } = PARTS[id]
    const last = pages.at(-1)
    if (last?.page === page) last.blocks.push(...blocksOf(scope, latestLines))
    else pages.push({ page, blocks: blocksOf(scope, latestLines) })
  }
  return pages.map(({ blocks }) => blocks)
}
