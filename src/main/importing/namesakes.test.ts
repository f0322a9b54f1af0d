import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { Library } from '../library/library'
import { sampleOnDisk } from '../save/files.fixture'
import { Importing } from './importing'

function bringIn(file, origin, choices = {}) {
  const importing = new Importing(origin)
  const preview = importing.preview(file, choices)
  importing.apply(file, [...preview.rows.keys()])
  return preview
}

function folderOf(disk, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(disk.beside(`in/${path}`)), { recursive: true })
    writeFileSync(disk.beside(`in/${path}`), text)
  }
  return { paths: [disk.beside('in')] }
}

const named = (file, kind, start) =>
  file.read((saved) => saved.ofKind(kind).filter(({ name }) => name.startsWith(start)))
const importDrafts = (file, drafts) => file.run({ name: 'importDrafts', args: { drafts } })

test('spells of one name stay apart by level and by list, however they arrive', () => {
  const disk = sampleOnDisk()
  const file = disk.open()
  const sheet = (level, list) => `Spell,Level,Class,Range\nGlim,${level},${list},10'`
  bringIn(file, folderOf(disk, { 'a.csv': sheet(1, 'Cleric'), 'b.csv': sheet(1, 'Elf') }))
  bringIn(file, { text: sheet(2, 'Cleric') })
  const spells = named(file, 'spell', 'Glim').map(({ name, level, lists }) =>
    `${name} ${level} ${lists}`.toLowerCase(),
  )
  expect(spells.sort()).toEqual(['glim 1 cleric', 'glim 1 elf', 'glim 2 cleric'])
})

test('two drafts never land on one record', () => {
  const file = sampleOnDisk().open()
  importDrafts(file, { spells: [{ name: 'Glim', level: 1 }] })
  const spells = ['cleric', 'elf'].map((list) => ({ name: 'Glim', level: 1, lists: [list] }))
  importDrafts(file, { spells })
  expect(
    named(file, 'spell', 'Glim')
      .flatMap(({ lists }) => lists)
      .sort(),
  ).toEqual(['cleric', 'elf'])
})

test('two people’s sheets keep their items’ names', () => {
  const disk = sampleOnDisk()
  const file = disk.open()
  const sheet = (holder) => `Item,Weight,Cost,Holder\nZither,10,5,${holder}`
  bringIn(file, folderOf(disk, { 'a.csv': sheet('Ann'), 'b.csv': sheet('Bo') }))
  expect(named(file, 'item', 'Zither').map(({ name }) => name)).toEqual(['Zither', 'Zither'])
})

test('a namesake can come in beside the GM’s own', () => {
  const file = sampleOnDisk().open()
  const text = (hitDice) => `Monster,HD,AC,Morale\nGrue,${hitDice},12,7`
  expect(bringIn(file, { text: text('2') }).couldKeepBoth).toBeFalsy()
  expect(new Importing({ text: text('3**') }).preview(file, {}).couldKeepBoth).toBe(true)
  bringIn(file, { text: text('3**') }, { keepsBoth: true })
  const awards = Object.fromEntries(
    named(file, 'monster', 'Grue').map(({ name, xp }) => [name, xp]),
  )
  expect(awards).toEqual({ Grue: 20, 'Grue (2)': 35 + 2 * 15 })
})

test('a dungeon that comes again leaves what the GM wrote', () => {
  const file = sampleOnDisk().open()
  const dungeonOf = (text) => ({
    name: 'Zed',
    notes: text,
    rooms: [1, 2].map((number) => ({
      number: `${number}`,
      name: `Zed ${number}`,
      text,
      x: number,
      y: 0,
    })),
    ways: [],
  })
  importDrafts(file, { dungeons: [dungeonOf('old')] })
  const [{ id }] = named(file, 'room', 'Zed 1')
  file.run({ name: 'edit', args: { id, fields: { text: 'mine' } } })
  importDrafts(file, { dungeons: [dungeonOf('new')] })
  importDrafts(file, { dungeons: [dungeonOf('newer')] })
  expect(named(file, 'room', 'Zed 1')[0].text).toBe('mine')
  expect(named(file, 'room', 'Zed 2')[0].text).toBe('newer')
})

test('in the Library, an update keeps what the file does not give', () => {
  const library = new Library(sampleOnDisk().beside('library.json'), [])
  for (const facts of [
    { cost: 1, notes: 'Bent' },
    { cost: 4, given: ['cost'] },
  ]) {
    const entries = [{ type: 'gear', facts: { name: 'Awl', ...facts } }]
    library.change({ verb: 'import', game: 'odd', step: 'Import', entries })
  }
  expect(library.factsOf('gear', 'odd')).toMatchObject([{ cost: 4, notes: 'Bent' }])
})

test('the Library keeps a cleric’s Light apart from a magic-user’s', () => {
  const library = new Library(sampleOnDisk().beside('library.json'), [])
  for (const [list, range] of [
    ['Cleric', '60 ft'],
    ['Magic-user', '120 ft'],
    ['Cleric', '30 ft'],
  ]) {
    const entries = [{ type: 'spell', facts: { name: 'Glim', level: 1, lists: [list], range } }]
    library.change({ verb: 'import', game: 'odd', step: 'Import', entries })
  }
  expect(library.factsOf('spell', 'odd').map(({ range }) => range)).toEqual(['30 ft', '120 ft'])
})
