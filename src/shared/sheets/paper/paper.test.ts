import { expect, test } from 'vitest'
import { delving } from '../../campaign/dungeons/delving.fixture'
import { SHEET_OF_KIND, SHEET_TYPES } from './terms'
import { paperOf } from './paper'

function blocksIn(blocks) {
  return blocks.flatMap((block) => [block, ...blocksIn(block.blocks ?? block.stacks?.flat() ?? [])])
}

async function printing(rules, game) {
  const gm = await delving(rules, game)
  const paper = (job = { type: 'packet' }) => paperOf(gm.campaign, job, () => [])
  const blocks = (type, job) =>
    blocksIn(paper(job).chapters.flat()).filter((block) => block.type === type)
  return { ...gm, paper, blocks, headings: () => blocks('heading').map(({ text }) => text) }
}

test.each(['old-school', '5e', 'odd'])(
  'every sheet of the %s sample has something on it',
  async (game) => {
    const gm = await printing({}, game)
    const ofRecords = Object.entries(SHEET_OF_KIND).flatMap(([kind, type]) =>
      gm.campaign.ofKind(kind).map(({ id }) => ({ type, id })),
    )
    const others = ['handout', 'character', 'monsters', 'month', 'year'].map((type) => ({ type }))
    const jobs = [...ofRecords, ...others]
    expect(new Set(jobs.map(({ type }) => type)).size).toBe(Object.keys(SHEET_TYPES).length)
    for (const job of jobs) {
      const text = JSON.stringify(gm.paper(job))
      expect(text.length).toBeGreaterThan(300)
      expect(text).not.toMatch(/undefined|NaN|\[\[[A-Z]/)
    }
  },
)

test('with no session prepared, the packet has the dungeon that the party is in', async () => {
  const gm = await printing()
  for (const { id } of gm.campaign.ofKind('session')) gm.send('trash', { id })
  expect(gm.headings()).not.toContain('The Sunken Garden')
  gm.enter()
  expect(gm.headings()).toEqual(expect.arrayContaining(['The Sunken Garden', 'Smoke and Devilry']))
})

test('the tracker goes on from the party’s turn', async () => {
  const gm = await printing({ wanderingChance: 1 })
  gm.enter()
  gm.light()
  gm.go([1])
  // One turn has gone: checks come after turns 2, 4 and 6, and the rest and the torch's end after 6.
  expect(gm.blocks('turns')[0].hours[0]).toMatchObject({
    label: '09:10',
    turns: ['W', '', 'W', '', 'W R T', '', 'W', '', 'W', '', 'W R T', ''],
  })
})

test('each creature has a row of boxes, and each kind one block', async () => {
  const gm = await printing()
  const wraiths = gm.blocks('entry').filter(({ title }) => title === 'Quickbog Wraith')
  expect(
    wraiths.map(({ tallies }) => tallies.map(({ label, boxes }) => `${label}: ${boxes}`)),
  ).toEqual([['Room 1: 18', 'Room 6: 18', ': 18', ': 18']])
})

test('a market more than a week away is left out, unless its place is needed', async () => {
  const gm = await printing()
  const names = () => gm.blocks('stock')[0].table.rows.map(({ name }) => name)
  const route = gm.campaign.ofKind('route').find(({ time }) => time === '3 days')
  gm.send('edit', { id: route.id, fields: { time: '8 days' } })
  expect(names()).toEqual(['Harrowgate', 'Sedge End'])
  const { id } = gm.campaign.ofKind('session').find(({ from }) => !from)
  gm.send('edit', { id, fields: { neededIds: [route.toId] } })
  expect(names()).toEqual(['Harrowgate', 'Sedge End', 'Vell', 'Lantern Guild'])
})

test('a nearby wilderness is named, though it has no stock to list', async () => {
  const gm = await printing()
  expect(JSON.stringify(gm.paper())).toContain('wilderness: The Fen')
})

test('a secret that runs over several steps of a rite stays off the handout', async () => {
  const gm = await printing()
  const [id] = gm.person('Pell').riteIds
  gm.send('edit', { id, fields: { steps: 'Kneel %%first\nhidden\nlast%% and rise' } })
  expect(JSON.stringify(gm.paper({ type: 'handout' }))).toContain('Kneel  and rise')
  expect(JSON.stringify(gm.paper({ type: 'handout' }))).not.toContain('hidden')
  expect(JSON.stringify(gm.paper())).toContain('hidden')
})

test('an unidentified sword shows neither its curse nor its charges to its owner', async () => {
  const gm = await printing()
  const { id } = gm.person('Brannoc')
  const sheet = () => JSON.stringify(gm.paper({ type: 'character', id }))
  const plain = sheet()
  const sword = gm.campaign.belongingTo('item', id).find(({ type }) => type === 'weapon')
  gm.send('edit', { id: sword.id, fields: { trueName: 'Regret', bonus: -2, charges: 7 } })
  expect(sheet()).toBe(plain)
  gm.send('identifyItem', { itemId: sword.id })
  expect(sheet()).toMatch(/Regret.*7 charges/)
})

test.each([
  ['enchanted later', { name: 'Ward', type: 'shield', bonus: 1 }, { bonus: 4 }],
  ['that came enchanted', { name: 'Ward +3', type: 'shield', bonus: 4 }, { name: 'Ward' }],
])('an unidentified shield %s gives its owner’s sheet a plain one’s AC', async (_, gear, edit) => {
  const gm = await printing()
  const { id } = gm.person('Isaude')
  const sheet = () => JSON.stringify(gm.paper({ type: 'character', id }))
  const itemId = gm.send('addItems', { holderId: id, stacks: [{ gear, quantity: 1 }] }).madeId
  gm.send('edit', { id: itemId, fields: edit })
  gm.send('edit', { id: itemId, fields: { trueName: 'Aegis' } })
  // 10, and 1 for DEX 13.
  expect(sheet()).toContain('12 [7]')
  expect(sheet()).not.toContain('15 [4]')
  gm.send('identifyItem', { itemId })
  expect(sheet()).toContain('15 [4]')
})

test('a wandering table brings the monsters that it names, and not parts of words', async () => {
  const gm = await printing()
  for (const name of ['Rat', 'Pirate']) gm.send('create', { kind: 'monster', fields: { name } })
  gm.send('edit', { id: gm.dungeonId, fields: { wandering: 'A grating noise\n2 pirates' } })
  const titles = gm.blocks('entry').map(({ title }) => title)
  expect([titles.includes('Pirate'), titles.includes('Rat')]).toEqual([true, false])
})

test('a rest that is overdue is the tracker’s first turn', async () => {
  const gm = await printing()
  gm.enter()
  gm.send('advanceClock', { span: '70min' })
  expect(gm.blocks('turns')[0].hours[0].turns.slice(0, 2)).toEqual(['R', ''])
})

test('a second sword like the first adds nothing to the party’s table', async () => {
  const gm = await printing()
  const party = () => gm.blocks('table')[0].rows
  const before = party()
  expect(JSON.stringify(before)).toContain('Sword +')
  const sword = gm.campaign.ofKind('item').find(({ name }) => name === 'Sword')
  gm.campaign.put({ ...sword, id: 'second-sword', weight: 0 })
  expect(party()).toEqual(before)
})
