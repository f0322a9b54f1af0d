import { expect, test } from 'vitest'
import { OLD_SCHOOL_GEAR } from '@resources/content/old-school-gear'
import { playing } from '../../campaign/campaign.fixture'
import { figuresOf } from '../../campaign/characters/queries'
import { holdersOf } from '../../campaign/inventory/queries'
import { sourceOf } from '../source'
import { spreadsheet } from './spreadsheet'

const read = (text, context = {}, name = 'Sheet') =>
  spreadsheet.read(sourceOf(name, text), { game: '5e', ...context })
const said = ({ skipped }) => skipped.map(({ where, reason }) => `${where}: ${reason}`).join('\n')
const OLD = { game: 'old-school', catalogue: OLD_SCHOOL_GEAR }

test.each([
  ['commas', 'Name,Cost,Weight\n"Rope, silk",1250 gp,2.5\nPin,1 cp,0.25'],
  ['semicolons and decimal commas', 'Name;Cost;Weight\nRope, silk;1.250 gp;2,5\nPin;0,01;0,25'],
  ['tabs and units', 'ITEM\tPRICE\tWT.\r\nRope, silk\t1,250 GP\t2½ lbs.\r\nPin\t1 copper\t4 oz'],
  [
    'a title and empty rows',
    '\uFEFFShop,,,\n,,,\n,Name,Cost,Weight\n\n,"Rope, silk",1 250,2.5\n,,,\n,Pin,1cp,1/4',
  ],
  ['units in the headings', 'sep=;\nName;Cost (cp);Weight (oz)\nRope, silk;125000;40\nPin;1;4'],
  ['numbers as text', 'Name, Cost, Weight\n“Rope, silk”, \'1250, ="2.5"\nPin, "1 cp", .25'],
  [
    'Markdown',
    '| **Name** | Cost | Weight |\n|--|--|--|\n| Rope, silk | 1,250 gp | 2.5 |\n| Pin | 1 cp | 1/4 |',
  ],
  ['a repeated header', 'Name,Cost,Weight\n"Rope, silk",1250,2.5\nName,Cost,Weight\nPin,1 cp,0.25'],
])('a sheet with %s reads as a clean one', (_, text) => {
  const { drafts, skipped } = read(text)
  expect(skipped).toEqual([])
  expect(drafts.items).toMatchObject([
    { name: 'Rope, silk', cost: 125_000, weight: 2_500, notes: '' },
    { name: 'Pin', cost: 1, weight: 250, notes: '' },
  ])
})

test('a foreign coin in a Gear cell does not cost the rest of the gear', () => {
  const reading = read('Name,STR,DEX,WIL,Gear\nNib,9,9,9,sword; 12 sp; rope; 3 gp', { game: 'odd' })
  const [nib] = reading.drafts.characters
  expect(nib.gear.map(({ name }) => name.toLowerCase())).toEqual(['sword', 'rope'])
  expect(nib.coins).toEqual({ s: 3 })
  expect(said(reading)).toContain('"12 sp": There is no coin called "sp"')
})

test('bad rows and cells are listed by their place, and spoil nothing else', () => {
  const reading = read(
    'Name,Cost\n"Lamp,5\nOil,varies\n,3\nRope, silk,2\n"Net, fine",1\nPin,–\nTotal,11',
  )
  expect(reading.drafts.items).toMatchObject([
    { name: 'Oil', cost: 0, notes: 'Cost: varies' },
    { name: 'Net, fine', cost: 100 },
    { name: 'Pin', cost: 0, notes: '' },
  ])
  expect(said(reading)).toMatch(
    /row 2.*quotation.*\nrow 3.*varies.*\nrow 4.*no name.*\nrow 5.*3 cells.*\nrow 8.*total/,
  )
})

test.each([
  ['Name;Cost\nCrown;1.500', {}, 'may mean 1500 or 1.5'],
  ['Name,Weight\nAxe,60', OLD, 'read in cn'],
  ['Name,Cost\nAxe,2 gp', { game: 'odd' }, 'one shilling'],
  ['Name,CR,HP,AC\nRat,04-Jan,1,10', {}, 'into a date'],
  ['Name,HP,AC\nRat,1,10', {}, 'could be characters'],
  ['Name,HD,AC\nRat,1,7', OLD, 'descending'],
  ['Name,Cost\nAxe,1\naxe,2', {}, 'this is axe (2)'],
  ['Name,Cost', {}, 'no rows'],
])('%j gets a message', (text, context, message) => {
  expect(said(read(text, context))).toContain(message)
})

test('the type and the columns can be corrected', () => {
  const text = 'Name,Cost,Circle,Rarity\nGlow,3,2,rare'
  expect(read(text).sheet.columns.map(({ field }) => field)).toEqual([
    'name',
    'cost',
    'extra',
    'extra',
  ])
  const { drafts, sheet } = read(text, {
    sheet: { type: 'spells', fields: { 1: 'level', 3: null } },
  })
  expect(sheet.columns.map(({ field }) => field)).toEqual(['name', 'level', 'extra', null])
  expect(drafts.spells).toMatchObject([{ name: 'Glow', level: 3, text: 'Circle: 2' }])
})

test('monsters arrive ready to fight', () => {
  const text =
    'Monster\tAC\tHD\tAttacks\tDamage\tTHAC0\nOwl\t4 [15]\t3+1*\t2 claws/1 beak\t1d4/1d8\t16\nImp\t13\t½\tsting +2 (1d3) or spit (1)\t\t19'
  const [owl, imp] = read(text, OLD).drafts.monsters
  expect(owl).toMatchObject({ defence: 15, hitDice: '3d8+1', hp: 14, saves: { Death: 12 } })
  expect(owl.attacks).toMatchObject([
    { name: 'Claw', count: 2, toHit: 3, damage: '1d4' },
    { name: 'Beak', count: 1, toHit: 3, damage: '1d8' },
  ])
  expect(imp).toMatchObject({ defence: 13, hitDice: '1d4', hp: 2 })
  expect(imp.attacks).toMatchObject([
    { toHit: 2, damage: '1d3' },
    { count: 0, damage: '1' },
  ])
})

test.each([
  ['AC', [5, 10], [14, 9], 'as descending'],
  ['AC', [14, 8], [14, 8], 'as ascending'],
  ['AC', [10, 10], [10, 10], 'as ascending'],
  ['AC', [5, 6, 14], [14, 13, 5], '14 is read as descending'],
  ['AC', ['4 [15]', 7], [15, 12], 'as descending'],
  ['AC', [14, 10], [14, 10], /^$/],
  ['AAC', [5, 10], [5, 10], /^$/],
  ['AC (desc.)', [5, 10], [14, 9], /^$/],
])('%s of %j is %j ascending', (heading, cells, defences, message) => {
  const rows = cells.map((cell, at) => `Foe ${at},${cell},1`)
  const reading = read([`Name,${heading},HD`, ...rows].join('\n'), OLD)
  expect(reading.drafts.monsters.map(({ defence }) => defence)).toEqual(defences)
  expect(said(reading)).toMatch(message)
})

test.each([
  ['Ascending AC', 5],
  ['Descending AC', 14],
])('the GM can choose %s', (label, defence) => {
  const text = 'Name,AC,HD\nGnoll,5,2'
  const { columns, fields } = read(text, OLD).sheet
  expect(fields.find(({ value }) => value === columns[1].field).label).toBe('Descending AC')
  const { value } = fields.find((field) => field.label === label)
  expect(read(text, { ...OLD, sheet: { fields: { 1: value } } })).toMatchObject({
    drafts: { monsters: [{ defence }] },
    skipped: [],
  })
})

test('descending armour adds what it is better than none', () => {
  const { items } = read('Name,AC,Cost\nRobe,10,1\nMail,5,40\nShield,+1,10', OLD).drafts
  expect(items.map(({ bonus }) => bonus)).toEqual([0, 4, 1])
})

test.each(['\n', ' '])('5e prose is read as actions, with %j between', (gap) => {
  const actions = [
    'Multiattack. It makes two claw attacks.',
    '**Claw.** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. Hit: 5 (1d4 + 3) fire damage.',
    'Short bow. Ranged Attack Roll: +4, range 80 ft. Hit: 4 (1d6 + 1) Piercing damage.',
    'Hot Ash (Recharge 5–6). Each foe makes a DC 12 Dexterity saving throw, taking 7 (2d6) fire damage on a failure.',
  ]
  const { drafts, skipped } = read(`Name,AC,HP,CR,Actions\nImp,13,27,1,"${actions.join(gap)}"`)
  expect(skipped).toEqual([])
  expect(drafts.monsters[0].attacks).toMatchObject([
    { name: 'Multiattack', count: 0 },
    { name: 'Claw', count: 2, toHit: 5, damage: '1d4+3', damageType: 'fire' },
    { name: 'Short bow', count: 0, toHit: 4, damage: '1d6+1' },
    { name: 'Hot Ash', recharge: 5, damage: '2d6', save: { against: 'DEX', dc: 12 } },
  ])
})

test.each([
  ['Name,AAC,HD,Damage\nImp,13,01-Jan,06-Jan', { hitDice: '1d8-1', attacks: [{ damage: '1d6' }] }],
  ['Name,AAC,HD,NA\nImp,13,1,2/8/2026', { appearing: '2d4' }],
  ['Name,AAC,HP,CR\nImp,13,1,Jan-04', { challenge: '1/4' }],
  ['Name,Damage,Weight (lb)\nAxe,08. Jan,2026-01-02', { damage: '1d8', weight: 500 }],
  ['Name,Class,HP\nAda,Thief,09-May', { hp: 5, maxHp: 9 }],
  ['Name,AAC,HP,HD\nImp,13,4,02-Jan', { hitDice: '', notes: 'HD: 02-Jan' }],
])('dates in %j are put back where one reading fits', (text, facts) => {
  const { drafts, skipped } = read(text, OLD)
  expect(Object.values(drafts).flat()).toMatchObject([facts])
  expect(new Set(skipped.map(({ reason }) => reason.includes('into a date')))).toEqual(
    new Set([true]),
  )
})

test('a saving throw does not make prose of an old-school line', () => {
  const text = 'Name,AAC,HD,Attacks\nAsp,12,3,"2 claws (1d4), bite (1d6 + poison, saving throw)"'
  expect(read(text, OLD).drafts.monsters[0].attacks).toMatchObject([
    { count: 2, damage: '1d4' },
    { count: 1, damage: '1d6' },
  ])
})

test('+0 is warned of only where nothing gives a bonus', () => {
  const warnings = (row) => said(read(`Name,AAC,HP,HD,Attacks\n${row}`, OLD))
  expect(warnings('Imp,13,3,1,bite (1d4)')).toBe('')
  expect(warnings('Imp,13,3,,breath (1d4)')).toBe('')
  expect(warnings('Imp,13,3,,bite (1d4)')).toContain('+0')
})

test.each(['x2', '× 2', '2X'])('a quantity of %s', (cell) => {
  expect(read(`Name,Qty\nPin,${cell}`).drafts.items).toMatchObject([{ quantity: 2 }])
})

test('spells', () => {
  const text =
    'Spell,Level,School,Duration,Concentration,Ritual\nMote,Cantrip,Illusion,1 minute,YES,no\nWard,2nd,,,,R'
  expect(read(text).drafts.spells).toMatchObject([
    { level: 0, schools: ['Illusion'], duration: 'Concentration, 1 minute', ritualTag: false },
    { level: 2, ritualTag: true },
  ])
})

test('characters join the party as typed, and a second import only updates', () => {
  const { campaign, send } = playing()
  const bring = (text) => send('importDrafts', { drafts: read(text, OLD).drafts })
  const named = (name) => campaign.ofKind('character').find((each) => each.name === name)
  const text =
    'Name,Class,Level,HP,AC,Strength,GP,Gear\nAda,magic user,3,5/9,,8,12,"dagger, rope, 50 ft, 3 torches, 4 gp"\nBo,Tinker,,6,16,,,chain mail'
  bring(text)
  bring(text)
  expect(named('Ada')).toMatchObject({
    groupId: 'party',
    hp: 5,
    maxHp: 9,
    abilities: { STR: 8 },
    coins: { gp: 16 },
  })
  expect(campaign.get('class', named('Ada').classes[0].classId).name).toBe('Magic-user')
  expect(campaign.ofKind('class').filter(({ name }) => name === 'Tinker')).toHaveLength(1)
  expect(
    campaign
      .ofKind('item')
      .map(({ name, quantity }) => `${quantity} ${name}`)
      .sort(),
  ).toEqual(['1 Chain mail', '1 Dagger', '1 Rope, 50 ft', '3 Torch'])
  expect(figuresOf(campaign, named('Bo')).defence).toMatchObject({ value: 16, byTheRules: 14 })

  bring('Name,Class,XP\nAda,Magic-user,7000')
  expect(named('Ada')).toMatchObject({
    xp: 7_000,
    hp: 5,
    classes: [{ level: 3 }],
    abilities: { STR: 8 },
  })
})

test('items lie within reach in a stash named for the file, and keep their count in an update', () => {
  const { campaign, send } = playing()
  const bring = (text) => send('importDrafts', { drafts: read(text, OLD, 'Hoard').drafts })
  bring('Name,Qty,Cost\nOpal,4,10')
  bring('Name,Cost\nOpal,20')
  expect(holdersOf(campaign, campaign.get('group', 'party'))).toMatchObject([{ name: 'Hoard' }])
  expect(campaign.ofKind('item')).toMatchObject([{ quantity: 4, cost: 2_000 }])
})

test.each([
  'We rode north, and it rained.\nThe inn was shut, so we slept out.\nNobody came, not even the cat.',
  '# Plans\n\nName, rank, level\n\nAsk the guard about it.\n\n## Later\n\nNothing yet.',
  '| Level | XP |\n|---|---|\n| 1 | 0 |\n| 2 | 2000 |',
])('%j is not a sheet', (text) => {
  expect(read(text)).toBeUndefined()
})
