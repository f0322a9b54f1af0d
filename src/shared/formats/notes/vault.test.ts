import fc from 'fast-check'
import { expect, test } from 'vitest'
import { playing } from '../../campaign/campaign.fixture'
import { planImport } from '../plan'

const ADDRESS = `image:${'a'.repeat(64)}`

function plan(files, present = []) {
  const texts = Object.entries(files).map(([path, text]) => ({ path, text }))
  const bundle = {
    isLone: false,
    texts,
    images: ['art/Fen map.png'],
    addressOf: () => ADDRESS,
    skipped: [],
  }
  const { things, skipped } = planImport(bundle, { game: 'old-school', present })
  const of = (wanted) => things.filter(({ sort }) => sort === wanted).map(({ draft }) => draft)
  return { notes: of('notes'), tables: of('tables'), monsters: of('monsters'), skipped }
}

const VAULT = {
  'Index.md': '',
  'People/Old Maud.md': '',
  'People/Ford.md': '',
  'Places/Ford.md': '',
}

test.each([
  ['[[old maud]] [[Old Maud#Debts|her]] [[Old Maud#^b1]] [[Nobody]]'],
  ['`[[People/Ford]]`\n```\n![[Fen map.png]]\n```'],
  ['[a site](https://example.org/Index.md) <b onclick="x()">%%hush%%</b>'],
  ['[[People/Old Maud.md|her]]', '[[Old Maud|her]]'],
  [
    '| [[People/Old Maud\\|her]] | [her](../People/Old%20Maud.md) |',
    '| [[Old Maud\\|her]] | [[Old Maud\\|her]] |',
  ],
  ['[her](<Old Maud.md#Debts>) [Index](/Index.md)', '[[Old Maud#Debts|her]] [[Index]]'],
  ['[lost](Gone%20Away.md) [100%](50%.md)', '[[Gone Away|lost]] [[50%|100%]]'],
  ['[[Ford]] [[People/Ford]] [[../People/Ford]]', '[[Ford (Places)]] [[Ford]] [[Ford]]'],
  ['![[Old Maud#Debts]] [[#Gates]]', '[[Old Maud#Debts]] [[Vell#Gates]]'],
  [
    '![[fen map.png|300]] ![Fen](../art/Fen%20map.png)',
    `![fen map](${ADDRESS}) ![Fen](${ADDRESS})`,
  ],
  ['![[gone.png]] ![](../../art/Fen%20map.png)'],
])('%j in a note', (typed, written = typed) => {
  const { notes } = plan({ ...VAULT, 'Places/Vell.md': typed })
  expect(notes.at(-1)).toEqual({
    name: 'Vell',
    folder: 'Places',
    aliases: [],
    importedFrom: 'Places/Vell.md',
    text: written,
  })
})

test.each([
  [
    'aliases: [Maud, "Maud, the Old"]\ntags: ["#npc", fen/folk]',
    ['Maud', 'Maud, the Old'],
    '#npc #fen/folk\n\n',
  ],
  ['alias: Maud, Gran\ntags: #npc #old', ['Maud', 'Gran'], '#npc #old\n\n'],
  ['aliases:\ntags: null\nage:', [], ''],
  [
    'age: 070\nhome: "[[People/Ford]]"\nfoe: [[Index]]',
    [],
    '- **age:** 070\n- **home:** [[Ford]]\n- **foe:** [[Index]]\n\n',
  ],
  ['art: art/Fen map.png', [], `- **art:** ![Fen map](${ADDRESS})\n\n`],
  ['a: [unclosed', [], '---\na: [unclosed\n---\n'],
  ['a: &loop [*loop]', [], '---\na: &loop [*loop]\n---\n'],
  ['Only words', [], '---\nOnly words\n---\n'],
])('the front matter %j', (yaml, aliases, head) => {
  const typed = `\uFEFF---\n${yaml}\n---\nBody`.replaceAll('\n', '\r\n')
  expect(plan({ ...VAULT, 'Z.md': typed }).notes.at(-1)).toMatchObject({
    aliases,
    text: `${head}Body`,
  })
})

test('what cannot be kept is listed with its place', () => {
  const { notes, skipped } = plan({
    'A.md': '![[gone.png]] ![[song.mp3]] ![](https://example.org/a.png)',
    'Huge.md': 'x'.repeat(5_000_001),
  })
  expect(notes).toHaveLength(1)
  expect(skipped.map(({ where }) => where)).toEqual([
    'A.md',
    'A.md',
    'A.md',
    'Huge.md',
    'art/Fen map.png',
  ])
})

test('a note that was renamed, moved and copied here is updated by its file', () => {
  const { campaign, send } = playing()
  const bringIn = (text) => {
    const { notes } = plan({ 'Gate.md': text, 'Index.md': '[[Gate]]' }, campaign.ofKind('note'))
    send('importDrafts', { drafts: { notes } })
  }
  bringIn('Shut')
  const { id } = campaign.ofKind('note').find(({ name }) => name === 'Gate')
  send('edit', { id, fields: { name: 'Brine Gate', folder: 'Places' } })
  send('duplicate', { id })
  bringIn('Open')
  expect(campaign.get('note', id)).toMatchObject({ name: 'Brine Gate', folder: 'Places' })
  expect(campaign.belongingTo('noteText', id)).toMatchObject([{ text: 'Open' }])
  expect(
    campaign
      .ofKind('noteText')
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['Open', 'Shut', '[[Brine Gate]]'])
})

test('importing again makes no duplicates, though a namesake has appeared', () => {
  const { campaign, send } = playing()
  const bringIn = (files) =>
    send('importDrafts', { drafts: { notes: plan(files, campaign.ofKind('note')).notes } })
  send('addNote', { name: 'Old Maud', text: 'Mine' })
  bringIn(VAULT)
  expect(bringIn(VAULT).changes).toEqual([])

  bringIn({ ...VAULT, 'Ford.md': '[[Old Maud]] [[Ford]] [[People/Ford]] #new' })
  const notes = campaign.ofKind('note')
  expect(notes.map(({ folder, name }) => `${folder}/${name}`).sort()).toEqual([
    '/Ford (2)',
    '/Index',
    '/Old Maud',
    'People/Ford',
    'People/Old Maud (People)',
    'Places/Ford (Places)',
  ])
  expect(
    campaign
      .ofKind('noteText')
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['Mine', '[[Old Maud (People)]] [[Ford (2)]] [[Ford]] #new'])
  expect(notes.flatMap(({ tags }) => tags)).toEqual(['new'])
})

test('dice tables in notes are offered too, and a list is only a list', () => {
  const table = (result) => `## Weather\n\n| d2 | Sky |\n|---|---|\n| 1 | Rain |\n| 2 | ${result} |`
  const { notes, tables } = plan({
    'Fen.md': table('Fog'),
    'Hills.md': table('Hail'),
    'Shop.md': 'Rope\nLamp\nOil\nSalt',
    'Plan.md': '1. Meet\n2. Argue\n3. Fight\n4. Flee',
  })
  expect(notes).toHaveLength(4)
  expect(tables.map(({ name }) => name)).toEqual(['Sky', 'Sky (Hills)'])
})

test('a stat block in a note is offered, and the words around it are no loss', () => {
  const block = 'AC 7 [12], HD 2 (9hp), Att 1 × bite (1d4), THAC0 18 [+1], MV 120’ (40’), ML 7'
  const { notes, monsters, skipped } = plan({
    'Eel.md': `Seen once.\n\n## Eel\n\n${block}\n\n![[Fen map.png]]`,
  })
  expect(notes[0].text).toContain(block)
  expect(monsters).toMatchObject([{ name: 'Eel', hp: 9 }])
  expect(skipped).toEqual([])
})

test('any vault comes in whole, and changes nothing the second time', () => {
  const pieces = [
    '[[',
    ']]',
    '![',
    '](',
    ')',
    '#',
    '|',
    '\\',
    '---\n',
    'tags: ',
    'aliases: ',
    '- ',
    '\n',
    '`',
    '%',
    '../',
    'a',
    '.md',
    '.png',
    '{',
    '&a ',
    '*a',
    ' ',
  ]
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' })
    .map((all) => all.join(''))
  const part = fc.constantFrom('a', 'A', 'a (a)', 'a (2)', ' a', '[]', 'a#b', 'é')
  const path = fc.array(part, { minLength: 1, maxLength: 3 }).map((all) => `${all.join('/')}.md`)
  const { campaign: empty } = playing()
  fc.assert(
    fc.property(fc.dictionary(path, text, { minKeys: 1 }), (files) => {
      const { campaign, send } = playing()
      for (const isAgain of [false, true]) {
        const { changes } = send('importDrafts', {
          drafts: { notes: plan(files, campaign.ofKind('note')).notes },
        })
        expect(changes.length === 0).toBe(isAgain)
      }
      expect(campaign.ofKind('note').length - empty.ofKind('note').length).toBe(
        Object.keys(files).length,
      )
    }),
    { numRuns: 40 },
  )
})
