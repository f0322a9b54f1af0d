import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { checkCampaignFile } from './check'
import { jot, lastLine, rowsOf, SAMPLE, sampleOnDisk, tamper } from './files.fixture'
import { MIGRATIONS } from './format'
import { createCampaignFile, fileNameFor, freePathIn } from './new-file'

describe('a file that is not a sound campaign', () => {
  const cutBy = (bytes) => (path) => truncateSync(path, readFileSync(path).length - bytes)

  test.each([
    ['junk', (path) => writeFileSync(path, 'Dear diary, '.repeat(500)), 'is not a Tallow campaign'],
    ['an empty file', (path) => writeFileSync(path, ''), 'is empty'],
    [
      'another database',
      (path) => tamper(path, 'PRAGMA application_id = 7'),
      'is not a Tallow campaign',
    ],
    ['a file cut to its header', (path) => truncateSync(path, 100), 'is cut off or damaged'],
    ['a file cut in the middle', cutBy(30_000), 'is cut off or damaged'],
    ['a file short of one page', cutBy(4096), 'is cut off or damaged'],
    ['a file short of one byte', cutBy(1), 'is cut off or damaged'],
    [
      'a file without a table',
      (path) => tamper(path, 'DROP TABLE records'),
      'is cut off or damaged',
    ],
    [
      'a file with a trigger',
      (path) =>
        tamper(path, 'CREATE TRIGGER t AFTER INSERT ON steps BEGIN DELETE FROM records; END'),
      'is cut off or damaged',
    ],
    [
      'a clock past all reason',
      (path) =>
        tamper(
          path,
          `UPDATE records SET json = json_set(json, '$.anchor.day', 9e15) WHERE id = 'clock'`,
        ),
      'is cut off or damaged',
    ],
    [
      'a newer format',
      (path) => tamper(path, 'PRAGMA user_version = 2'),
      'was saved by a newer version',
    ],
  ])('%s is refused by name and left untouched', (_, spoil, cause) => {
    const { folder, path, open } = sampleOnDisk()
    spoil(path)
    const bytes = readFileSync(path)
    expect(() => open()).toThrow(`"Marches.tallow" ${cause}`)
    expect(() => checkCampaignFile(path)).toThrow(`"Marches.tallow" ${cause}`)
    expect(readFileSync(path).equals(bytes)).toBe(true)
    expect(readdirSync(folder)).toEqual(['Marches.tallow'])
  })

  test('a missing file is not created', () => {
    const { folder, beside, open } = sampleOnDisk()
    expect(() => open(beside('Gone.tallow'))).toThrow('There is no file "Gone.tallow".')
    expect(readdirSync(folder)).toEqual(['Marches.tallow'])
  })

  test.each([
    [`UPDATE records SET json = '{' WHERE id = 'illusion'`, /illusion is faulty. It is not JSON/],
    [
      `UPDATE records SET json = json_set(json, '$.name', '') WHERE id = 'illusion'`,
      /It has no name/,
    ],
    [`DELETE FROM records WHERE kind = 'place'`, /Its place is not in the campaign/],
    [`DELETE FROM refs`, /not indexed/],
    [`INSERT INTO records VALUES ('note', 'logLine', 0, '{}')`, /note is faulty/],
  ])('after %s it opens and plays, and the check says what is wrong', (sql, problem) => {
    const { path, open } = sampleOnDisk()
    tamper(path, sql)
    expect(
      open().run({ name: 'advanceClock', args: { span: '1w' } }).changes.length,
    ).toBeGreaterThan(2)
    expect(checkCampaignFile(path).problems[0]).toMatch(problem)
  })
})

test('an item with no name is kept under a stand-in, with one warning, until it is named', () => {
  const { path, open } = sampleOnDisk()
  const [{ id }] = SAMPLE.ofKind('item')
  tamper(path, `UPDATE records SET json = json_remove(json, '$.name') WHERE id = '${id}'`)
  const file = open()
  const counts = (view) => ['character', 'item'].map((kind) => view.ofKind(kind).length)
  expect(file.read(counts)).toEqual(counts(SAMPLE))
  expect([file.standInNames, file.unreadableCount]).toEqual([['Unnamed item'], 0])
  expect(checkCampaignFile(path).problems).toHaveLength(1)

  file.run({ name: 'edit', args: { id, fields: { name: 'Spoon' } } })
  expect(checkCampaignFile(path).problems).toEqual([])
})

test('a tie that the GM ordered is the same after reopening', () => {
  const { open } = sampleOnDisk()
  const file = open()
  const run = (name, args) => file.run({ name, args, anyway: true })
  const orderIn = (saved) => saved.ofKind('fight')[0].order.map(({ id }) => saved.byId(id))
  const idOf = (name) => file.read(orderIn).find((each) => each.name === name).id
  const roll = (name, initiative) =>
    run('setInitiative', { rolls: [{ id: idOf(name), initiative }] })
  const foes = (...names) => names.map((name) => ({ monster: { name } }))

  run('edit', { id: 'combatRules', fields: { bySides: false } })
  const groupId = run('create', { kind: 'group', fields: { name: 'No one' } }).madeId
  run('startFight', { groupId, foes: foes('Archer', 'Witch') })
  roll('Archer', 12)
  for (const name of ['Witch', 'Archer']) roll(name, 11)
  run('moveInOrder', { id: idOf('Witch'), by: -1 })
  run('joinFight', { foes: foes('Ogre') })
  roll('Ogre', 15)
  expect(
    open()
      .read(orderIn)
      .map(({ name }) => name),
  ).toEqual(['Ogre', 'Witch', 'Archer'])
})

test('at rest a campaign is one file, and a new one never replaces it', () => {
  const { folder, path, open } = sampleOnDisk()
  const file = open()
  jot(file, 'Rain')
  expect(() => createCampaignFile(path, SAMPLE)).toThrow('already exists')
  expect(readdirSync(folder)).toEqual(['Marches.tallow'])
  expect(lastLine(open())).toBe('Rain')
})

test('a new campaign is not put beside the journal of one that has gone', () => {
  const { folder, beside } = sampleOnDisk()
  writeFileSync(beside('Marches 2.tallow-journal'), '')
  expect(freePathIn(folder, 'Marches')).toBe(beside('Marches 3.tallow'))
})

test.each([
  ['../../etc/passwd', 'etcpasswd'],
  ['Who? What: Why*', 'Who What Why'],
  ['CON', 'Campaign'],
  ['Чёрный мост', 'Чёрный мост'],
])('the name %s gives the file name %s', (name, fileName) => {
  expect(fileNameFor(name)).toBe(fileName)
})

describe('migrations', () => {
  const rename = `UPDATE records SET json = json_set(json, '$.name', 'Migrated') WHERE id = 'settings'`

  test('run after a backup, once', () => {
    const { path, beside, open } = sampleOnDisk()
    const before = rowsOf(path)
    const upgrading = {
      migrations: [...MIGRATIONS, rename],
      backupPath: vi.fn(() => beside('Old.tallow')),
    }
    open(path, upgrading).close()
    expect(open(path, upgrading).read((campaign) => campaign.get('settings').name)).toBe('Migrated')
    expect(upgrading.backupPath).toHaveBeenCalledOnce()
    expect(rowsOf(beside('Old.tallow'))).toBe(before)
  })

  test('leave the file as it was if one fails', () => {
    const { path, beside, open } = sampleOnDisk()
    const before = rowsOf(path)
    const migrations = [...MIGRATIONS, rename, 'DROP TABLE missing']
    expect(() => open(path, { migrations, backupPath: () => beside('Old.tallow') })).toThrow(
      'missing',
    )
    expect(rowsOf(path)).toBe(before)
    expect(checkCampaignFile(path).problems).toEqual([])
  })
})

describe('while a campaign is open', () => {
  test('the work of a second writer is taken in, not written over', () => {
    const { open } = sampleOnDisk()
    const [first, second] = [open(), open()]
    first.onChangedOutside = vi.fn()
    first.run({ name: 'advanceClock', args: { span: '1d' } })
    second.run({ name: 'advanceClock', args: { span: '2d' } })
    first.run({ name: 'advanceClock', args: { span: '4d' } })
    expect(first.read((campaign) => campaign.get('clock').elapsed)).toBe((28 + 7) * 86_400)
    expect(first.onChangedOutside).toHaveBeenCalledOnce()
  })

  test.each([
    ['deleted', (path) => rmSync(path)],
    ['moved', (path) => renameSync(path, `${path}.moved`)],
  ])('if it is %s, commands are refused and a copy keeps everything', (_, lose) => {
    const { path, beside, open } = sampleOnDisk()
    const file = open()
    jot(file, 'Kept')
    lose(path)
    expect(() => jot(file, 'More')).toThrow('"Marches.tallow" has been moved or deleted.')
    file.copyTo(beside('Copy.tallow'))
    const copy = open(beside('Copy.tallow'))
    expect([lastLine(copy), copy.history.undo]).toEqual(['Kept', 'Jot “Kept”'])
  })

  test.each([
    ['renamed over', renameSync],
    ['written over', copyFileSync],
  ])('if it is %s by another version, that version survives', (_, replace) => {
    const { path, beside, open } = sampleOnDisk()
    copyFileSync(path, beside('Theirs.tallow'))
    const [ours, theirs] = [open(), open(beside('Theirs.tallow'))]
    jot(ours, 'Ours')
    jot(theirs, 'Theirs')
    theirs.close()
    replace(beside('Theirs.tallow'), path)
    const bytes = readFileSync(path)
    expect(() => jot(ours, 'More')).toThrow('has been replaced by another version')
    expect(() => ours.turn('undo')).toThrow('has been replaced by another version')
    expect(readFileSync(path).equals(bytes)).toBe(true)
  })

  test('if it is replaced by the very same version, play goes on in that', () => {
    const { path, beside, open } = sampleOnDisk()
    const file = open()
    copyFileSync(path, beside('Same.tallow'))
    renameSync(beside('Same.tallow'), path)
    jot(file, 'Onward')
    expect(lastLine(open())).toBe('Onward')
  })

  test.each([
    ['max_page_count = 1', 'the disk is full', 'max_page_count = 100000'],
    ['query_only = ON', 'read-only', 'query_only = OFF'],
  ])('a write that fails (%s) says why, and changes nothing', (fault, cause, cure) => {
    const { path, open } = sampleOnDisk()
    const file = open()
    const [rows, line] = [rowsOf(path), lastLine(file)]
    // SQLite's own limits give the errors of a full disk and a protected file, even to root.
    file.connection.db.exec(`PRAGMA ${fault}`)
    expect(() => jot(file, '雨'.repeat(9_000))).toThrow(cause)
    expect([rowsOf(path), lastLine(file)]).toEqual([rows, line])
    file.connection.db.exec(`PRAGMA ${cure}`)
    jot(file, 'Later')
    expect(lastLine(open())).toBe('Later')
  })
})
