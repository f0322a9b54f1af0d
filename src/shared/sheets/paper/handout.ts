import { latestDelveOf } from '../../campaign/dungeons/delves'
import { writeStack } from '../../campaign/inventory/queries'
import { HANDOUT_PARTS, inOrder, type HandoutPart } from '../../campaign/paper/terms'
import { isOn } from '../../campaign/settings/queries'
import { joinDetails, writeCount } from '../../rules/wording'
import { playersMapOf } from '../players-map'
import { knownStockOf } from '../players/stock'
import { baggageOf } from './baggage'
import { flow, headed, linesOf, prose, type Block, type Line } from './blocks'
import { characterSheetOf } from './character'
import { dayTitleOf, sessionBefore } from './glance'
import { riteAsKnown, ritesKnownTo } from './magic'
import { mapSheetsOf } from './maps'
import type { Scope } from './scope'

// Each part names the fields that the players may have. Nothing else is read.

/** The map that they are drawing, or else their latest. Which dungeon is prepared is the GM's secret. */
function mapPart({ campaign, group }: Scope): Block[] {
  const delve = group && isOn(campaign, 'mapping') && latestDelveOf(campaign, group.id)
  if (!delve) return []
  const map = playersMapOf(campaign, delve)
  // The words that were read to them are too long for a room's box, and follow as a key.
  const bare = { ...map, rooms: map.rooms.map((room) => ({ ...room, name: '' })) }
  const maps = mapSheetsOf(bare, bare.rooms, map.markerId).flatMap((sheet) => sheet.maps)
  const key = map.rooms
    .filter(({ name }) => name)
    .map(({ number, name }): Block => ({ type: 'entry', title: '', lines: [[number, name]] }))
  return headed('Your map', [...maps, ...flow(key)])
}

function stockPart({ campaign, group }: Scope): Block[] {
  const entries = knownStockOf(campaign, group).map(
    ({ name, description, materials, goods }): Block => {
      const found = (materials?.found ?? []).map(({ school, maxLevel, sets, price }): Line => [
        school,
        `${writeCount(sets, 'set')}, up to level ${maxLevel} at ${price}`,
      ])
      const wares = goods.map((ware) =>
        `${writeStack(ware.name, ware.left)} ${ware.price && `(${ware.price})`}`.trim(),
      )
      const depth = materials?.lookedUpTo
        ? `you looked up to level ${materials.lookedUpTo}`
        : undefined
      return {
        type: 'entry',
        title: name,
        tag: joinDetails(description, depth, materials && `new stock on ${materials.nextTest}`),
        lines: [
          ...found,
          ...linesOf({
            Materials: materials?.found.length === 0 && 'none',
            Goods: wares.join('; '),
          }),
        ],
      }
    },
  )
  return headed('What you have seen for sale', flow(entries))
}

const FRONT: Record<Exclude<HandoutPart, 'characters'>, (scope: Scope) => Block[]> = {
  recap: (scope) => headed('The story so far', prose(sessionBefore(scope)?.playersRecap ?? '')),
  map: mapPart,
  stock: stockPart,
  baggage: (scope) => headed('Your baggage', baggageOf(scope)),
  rites: ({ campaign, people }) =>
    headed(
      'Rites that you know',
      flow(
        ritesKnownTo(
          campaign,
          people.filter(({ role }) => role !== 'npc'),
        ).map(riteAsKnown),
      ),
    ),
}

export function handoutOf(scope: Scope): Block[][] {
  const { campaign, session, people } = scope
  const { handout } = campaign.get('printing')
  const over = joinDetails(campaign.get('settings').name, session && `Session ${session.number}`)
  const chapters: Block[][] = [[dayTitleOf(campaign, over)]]
  for (const id of inOrder(HANDOUT_PARTS, handout).filter(
    (part) => !handout.leftOut.includes(part),
  )) {
    if (id !== 'characters') chapters.at(-1)?.push(...FRONT[id](scope))
    else {
      const theirs = people.filter(({ role }) => role !== 'npc')
      chapters.push(...theirs.map((character) => characterSheetOf(campaign, character)), [])
    }
  }
  return chapters
}
