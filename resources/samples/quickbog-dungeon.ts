import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import { monsterNamesOf } from '@shared/campaign/dungeons/catalogue'
import type { Room, Way } from '@shared/campaign/dungeons/queries'
import type { Send } from '@shared/campaign/run-command'
import { gameOf } from '@shared/campaign/settings/queries'
import type { Monster } from '@shared/rules/combat/monster'
import { foesFrom } from './quickbog-encounters'
import { flavourOf, type Foes } from './quickbog-flavours'

interface Keyed {
  fields: Partial<Room>
  /** The room that it is reached from, where 0 is the hub. */
  way?: [from: number, type: Way['type'], note: string]
  foes?: Foes
}

const QUICKBOG = {
  name: 'Quickbog',
  type: 'hazard',
  lesson:
    'It looks like a lawn and smells like a drain. Whoever stands on it sinks a foot a round, and twice that if they struggle. Lying flat stops it.',
  bite: 'Quickbog rings the prize, too wide to jump. It holds up anyone who crawls, very slowly, with both hands busy.',
  stronger: 'This quickbog creeps towards warmth, five feet a round.',
  opposite: 'This quickbog heaves things up: all that it ever swallowed is coming back.',
}

const HUB: Keyed = {
  fields: {
    name: 'Gatehouse',
    role: 'hub',
    isLit: true,
    text: 'A turnstile lets anyone in, and counts them. Nothing from the garden comes here, since none of it has a ticket.',
    readAloud:
      'Daylight falls through a broken roof onto a turnstile. Three paths lead down, each with a little pointing hand.',
    detail: 'The count stands at 412 in, and 9 out.',
  },
}

const WRAITHS_IN_THE_QUICKBOG: Keyed[] = [
  {
    way: [0, 'open', 'gravel path'],
    foes: { 'Quickbog Wraith': '1' },
    fields: {
      name: 'Hedge maze',
      text: 'One wraith patrols the maze at a stroll, through the hedges as often as round them. It shies from any flame.',
      readAloud:
        'Black hedges close over your heads. The leaves are white with frost along one side.',
      detail:
        'It is an outcast, and lonely. It wants friends, and cannot help what its touch does.',
    },
  },
  {
    way: [1, 'stairs', 'ladder'],
    fields: {
      name: 'Ladder shaft',
      text: 'A ladder goes forty feet down, and is tied on with a cravat. It bears one climber at a time.',
      readAloud: 'The top of a ladder pokes from a round shaft. It sways, though no one is on it.',
      detail:
        'The walls are covered in ghoul poetry, which rhymes “tomb” with “comb” all the way down.',
    },
  },
  {
    way: [2, 'open', ''],
    foes: { 'Civilised Ghoul': '6' },
    fields: {
      name: 'Ghoul banquet',
      text: 'Six civilised ghouls dine at a table in a patch of quickbog. The ones who gesture most have sunk furthest. Their gong is beaten with the clapper, which they would swap for the helmet in room 6.',
      readAloud:
        'Six diners in evening dress sit round a table on a very green lawn. They are in it up to the waist.',
      detail: 'They are arguing over who will be the main course. Each insists on the honour.',
    },
  },
  {
    way: [3, 'open', 'arch'],
    fields: {
      name: 'Ghoul shrine',
      text: 'The ghouls come here to admire Death, who is shown as a gentleman being helped into his coat.',
      readAloud:
        'Wilted lilies fill a small chapel. Something on the altar throws your light back in splinters.',
      detail: 'The ghouls swear that the skull is cursed: whoever owns it lives to a great age.',
      treasure: 'crystal skull worth 400 {coin}\n{offering}',
    },
  },
  {
    way: [3, 'stairs', 'wet steps'],
    fields: {
      name: 'Flooded cavern',
      text: 'Cold water fills the cave, neck deep along one wall and twenty feet in the middle.',
      readAloud:
        'The steps go on down under black water. A string of bubbles rises from the middle, and never stops.',
      detail:
        'A ghoul is chained to the bottom, for ever drowning. He is a heretic who worships life, and says that this is the most of it that he has had.',
    },
  },
  {
    way: [5, 'open', ''],
    foes: { 'Quickbog Wraith': '3' },
    fields: {
      name: 'Helmet isle',
      role: 'challenge',
      text: 'Three wraiths guard a hummock ringed by fifteen feet of quickbog. They drift over it freely, and wait until someone is lying down.',
      readAloud:
        'A ring of bright green lawn surrounds a hummock. Three grey shapes stand on it, and one has a hat.',
      twist: 'One wraith is stronger: while it wears the helmet, it has no fear of flame.',
      detail: 'The helmet is the treasure. The other two envy it, and can be talked into anything.',
      treasure: '300 {coin}\nWraith’s helmet: its wearer feels neither cold nor fear of fire',
    },
  },
]

const WANDERING = `1-2: 1d4+1 civilised ghouls, out for a constitutional
3: A wheelbarrow goes by, with no one pushing.
4: Frost spreads across the floor, and then thinks better of it.
5: A gardener’s glove scuttles off with a weed.
6: A Quickbog wraith, looking for its grave`

const OTHER_SECTIONS = {
  'Snipers Upside Down': ['Crossbow Snipers', 'Reverse Gravity'],
  'Smoke and Devilry': ['Green Devil Face', 'Smoke Elementals'],
}

/** A hub, one section written by hand, and two from the generator. */
export function addDungeon(campaign: WorkingCopy, send: Send, monsters: Monster[]): void {
  const coin = gameOf(campaign).standardCoin.symbol
  const { offering } = flavourOf(campaign)
  const fields = { name: 'The Sunken Garden', wandering: WANDERING }
  const dungeonId = send('create', { kind: 'dungeon', fields }).madeId ?? ''
  send('create', { kind: 'concept', fields: QUICKBOG })

  const ids: string[] = []
  for (const { fields, way, foes } of [HUB, ...WRAITHS_IN_THE_QUICKBOG]) {
    const id = send('addRoom', { dungeonId }).madeId ?? ''
    ids.push(id)
    const treasure = fields.treasure?.replace('{coin}', coin).replace('{offering}', offering)
    send('edit', { id, fields: { ...fields, treasure } })
    if (foes) send('addFoes', { holderId: id, foes: foesFrom(monsters, foes) })
    if (!way) continue
    const [from, type, note] = way
    const wayId = send('connectRooms', { fromId: ids[from] ?? '', toId: id, type }).madeId ?? ''
    send('edit', { id: wayId, fields: { note } })
  }

  const [hubId, maze = '', , banquet = '', , , isle = ''] = ids
  const sectionId = send('groupRooms', { ids: ids.slice(1) }).madeId ?? ''
  send('edit', { id: sectionId, fields: { name: 'Wraiths in the Quickbog' } })
  send('setConcepts', { id: maze, field: 'introducesId', names: ['Wraiths'] })
  send('setConcepts', { id: banquet, field: 'introducesId', names: ['Quickbog'] })
  send('setConcepts', { id: isle, field: 'usesIds', names: ['Wraiths', 'Quickbog'] })
  send('renumberRooms', { dungeonId })

  const wanted = monsterNamesOf(campaign)
  const bestiary = monsters.filter(({ name }) => wanted.includes(name))
  for (const [name, concepts] of Object.entries(OTHER_SECTIONS)) {
    const args = { dungeonId, fromId: hubId, concepts, between: 0, seed: name, bestiary }
    const { sectionId } = campaign.get('room', send('generateSection', args).madeId)
    send('edit', { id: sectionId ?? '', fields: { name } })
  }
  send('tidyMap', { dungeonId })
}
