import { mkdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { attempt, refuse } from '@shared/rules/refusal'
import { Library } from '../library/library'
import { checkCampaignFile } from '../save/check'
import { sampleOnDisk } from '../save/files.fixture'
import { Gathering } from './gathering'
import { Importing } from './importing'

const ICON = readFileSync('resources/icon.png')

function withFiles(files) {
  const disk = sampleOnDisk()
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(disk.beside(path)), { recursive: true })
    writeFileSync(disk.beside(path), content)
  }
  return { ...disk, gather: (name) => new Gathering({ paths: [disk.beside(name)] }, () => {}) }
}

const places = (list) => list.map(({ path, where }) => path ?? where)

test('text is read in the encodings that Windows saves', () => {
  const text = 'Café “noir” – 5 €'
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le')
  const { gather } = withFiles({
    'v/a.md': `\uFEFF${text}`,
    'v/b.md': utf16,
    'v/c.md': Buffer.from(utf16).swap16(),
    'v/d.md': Buffer.from('Caf\xe9 \x93noir\x94 \x96 5 \x80', 'latin1'),
  })
  expect(gather('v').texts.map((file) => file.text)).toEqual(Array(4).fill(text))
})

test('a folder’s links are not followed, and its settings are passed over', () => {
  const { gather, beside, folder } = withFiles({
    'v/a.md': '',
    'v/.obsidian/app.json': '{}',
    'v/.trash/b.md': '',
    'v/c.pdf': '',
    'outside.md': '',
  })
  symlinkSync(beside('outside.md'), beside('v/link.md'))
  symlinkSync(folder, beside('v/up'))
  const { texts, skipped } = gather('v')
  expect(places(texts)).toEqual(['a.md'])
  expect(places(skipped)).toEqual(['c.pdf', 'link.md', 'up'])
})

test('a zip loses its one top folder, and entries that lead outside are listed', () => {
  const names = ['V/a.md', 'V\\Lore\\é.md', '../b.md', '/c.md', '__MACOSX/V/._a.md']
  const { gather } = withFiles({
    'v.zip': zipSync(Object.fromEntries(names.map((name) => [name, strToU8('x')]))),
  })
  const { texts, skipped } = gather('v.zip')
  expect(texts).toEqual([
    { path: 'a.md', text: 'x' },
    { path: 'Lore/é.md', text: 'x' },
  ])
  expect(places(skipped)).toEqual(['../b.md', '/c.md'])
})

test('what is too large, or is not text, is refused by name', () => {
  const zip = Buffer.from(zipSync({ 'a.md': strToU8('x') }, { level: 0 }))
  // The unpacked size, in the zip's directory.
  zip.writeUInt32LE(100_000_001, zip.indexOf('PK\x01\x02') + 24)
  const { gather, beside } = withFiles({
    'big.zip': zip,
    'big.csv': '',
    'a.bin': ICON,
    'a.xlsx': zipSync({ '[Content_Types].xml': strToU8('') }),
  })
  truncateSync(beside('big.csv'), 100_000_001)
  expect(() => gather('big.zip')).toThrow('100 MB')
  expect(() => gather('big.csv')).toThrow('100 MB')
  expect(() => gather('a.bin')).toThrow('not text')
  expect(() => gather('a.xlsx')).toThrow('Save it as CSV')
  expect(() => gather('none')).toThrow('There is no file or folder')
})

test('a zip’s 64-bit sizes are read, and an entry with a wrong checksum is listed', () => {
  // One small entry, with its size in the extra field where one of 4 GB would have it.
  const extra = { 0x7a7a: Buffer.from([4, 0, 0, 0, 0, 0, 0, 0]) }
  const files = { 'a.md': [strToU8('wide'), { extra }], 'b.md': strToU8('good') }
  const zip = Buffer.from(zipSync(files, { level: 0 }))
  zip.writeUInt32LE(0xffffffff, zip.indexOf('PK\x01\x02') + 24)
  zip.writeUInt16LE(1, zip.lastIndexOf('zz'))
  zip.write('gold', zip.indexOf('good'))
  const { texts, skipped } = withFiles({ 'v.zip': zip }).gather('v.zip')
  expect(texts).toEqual([{ path: 'a.md', text: 'wide' }])
  expect(skipped).toEqual([{ where: 'b.md', reason: expect.stringContaining('damaged') }])
})

test('a mangled zip is read or refused', () => {
  const zip = zipSync({ 'a.md': strToU8('word '.repeat(50)), 'b/c.md': strToU8('[[a]]') })
  const { gather, beside } = withFiles({})
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255))), (damage) => {
      writeFileSync(
        beside('v.zip'),
        damage.reduce((bytes, [at, byte]) => bytes.with(at, byte), zip),
      )
      attempt(() => gather('v.zip'))
    }),
  )
})

test('an import is one step with its images, and one that is called off leaves the file as it was', () => {
  const { open, path, beside } = withFiles({
    'v/Alpha.md': '![[i.png]]',
    'v/Beta.md': 'b',
    'v/i.png': ICON,
  })
  const file = open()
  const before = readFileSync(path)
  let isCancelled = true
  const importing = new Importing({ paths: [beside('v')] }, ({ doing, done }) => {
    if (isCancelled && doing === 'Saving' && done > 0) refuse('Cancelled')
  })
  const known = () => importing.preview(file, {}).rows.map(({ isKnown }) => isKnown)
  expect(known()).toEqual([false, false])
  expect(() => importing.apply(file, [0, 1])).toThrow('Cancelled')
  expect(readFileSync(path).equals(before)).toBe(true)

  isCancelled = false
  expect(importing.apply(file, [0])).toBe('Import 1 note')
  expect(known()).toEqual([true, false])
  expect(file.search('alpha')).toHaveLength(1)
  expect(checkCampaignFile(path).problems).toEqual([])
  file.turn('undo')
  expect(known()).toEqual([false, false])
})

test('a mangled text comes in whole and sound, or changes nothing', () => {
  const { open, path } = withFiles({})
  const file = open()
  const texts = [
    'Name;HD;AC;Morale\nGrue;2;12;7\nImp;1-1;14;5',
    'Item,Weight,Cost,Holder\nZither,10,5,Ann',
    'Ogre: AC 5 [14], HD 4+1 (19hp), Att 1 × club (1d10), ML 10',
    '{"name":"Loot","formula":"1d2","results":[{"text":"a","range":[1,1]},{"text":"b","range":[2,2]}]}',
  ]
  const damage = fc.array(fc.tuple(fc.nat(90), fc.constantFrom(...'"{},;\n09-d')), { maxLength: 6 })
  const outcomes = new Set()
  fc.assert(
    fc.property(fc.constantFrom(...texts), damage, (whole, cuts) => {
      const text = cuts.reduce(
        (all, [at, mark]) => all.slice(0, at) + mark + all.slice(at + 1),
        whole,
      )
      const before = readFileSync(path)
      const { ok } = attempt(() => {
        const importing = new Importing({ text })
        importing.apply(file, [...importing.preview(file, {}).rows.keys()])
      })
      outcomes.add(ok)
      if (!ok) expect(readFileSync(path).equals(before)).toBe(true)
    }),
    { numRuns: 60 },
  )
  expect(outcomes).toEqual(new Set([true, false]))
  expect(checkCampaignFile(path).problems).toEqual([])
})

test('a numbered row that ends in dice is a row', () => {
  const file = withFiles({}).open()
  const importing = new Importing({ text: 'Woods (d3)\n1. Bats (2d4)\n2. Wolves (1d6)\n3. A bear' })
  expect(importing.plan(file, {}).things).toMatchObject([
    { sort: 'tables', draft: { name: expect.stringContaining('Woods') } },
  ])
  expect(JSON.stringify(importing.plan(file, {}).things)).toMatch(/Bats.*Wolves.*A bear/)
})

test('in the Library, an import is one step and updates its own entries', () => {
  const library = new Library(withFiles({}).beside('library.json'), [])
  const bringIn = (...gear) =>
    library.change({
      verb: 'import',
      game: 'odd',
      step: 'Import',
      entries: gear.map((facts) => ({ type: 'gear', facts })),
    })
  const costs = () => library.factsOf('gear', 'odd').map(({ cost }) => cost)
  bringIn({ name: 'Awl', cost: 1 }, { name: 'Bell', cost: 2 })
  bringIn({ name: 'bell', cost: 3 }, { name: 'Cord', cost: 4 })
  expect(costs()).toEqual([1, 3, 4])
  expect(() => bringIn({ name: 'Drum' }, { name: '' })).toThrow('Type a name')
  library.change({ verb: 'turn', direction: 'undo' })
  expect(costs()).toEqual([1, 2])
})
