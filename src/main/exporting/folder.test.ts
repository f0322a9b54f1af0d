import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { zipSync } from 'fflate'
import { expect, test, vi } from 'vitest'
import { startCampaign } from '@resources/content/start-campaign'
import { textOfNote } from '@shared/campaign/notes/queries'
import { refuse } from '@shared/rules/refusal'
import { Importing } from '../importing/importing'
import { checkCampaignFile } from '../save/check'
import { jot, sampleOnDisk } from '../save/files.fixture'
import { createCampaignFile } from '../save/new-file'
import { exportFolder } from './folder'
import { campaignJsonOf } from './json'

const ICON = fs.readFileSync('resources/icon.png')
/** The sample links to it, to show how a note is begun. */
const UNWRITTEN = 'the eel fair'
const jsonOf = (file) => campaignJsonOf(file).join('')

async function exported() {
  const disk = sampleOnDisk()
  const file = disk.open()
  const image = file.addImage(ICON)
  const notes = [
    { name: 'Maud', folder: 'People', aliases: ['Gran: "old"'], text: `![seal](${image})` },
    { name: 'Who? What', folder: 'Tallow/CON', text: '---\na: b\n---\r\n[[Gran: "old"]]' },
    { name: 'who* what', folder: 'tallow', text: 'See [[Who? What]] and [[Maud]].' },
    { name: '..', folder: '../..', text: 'Dots' },
    { name: 'Binned', text: 'Gone' },
  ]
  file.run({ name: 'importDrafts', args: { drafts: { notes } } })
  const binned = file.read((saved) => saved.ofKind('note').find(({ name }) => name === 'Binned'))
  file.run({ name: 'trash', args: { id: binned.id }, anyway: true })
  file.run({ name: 'advanceClock', args: { span: '9d' }, anyway: true })

  const vault = disk.beside('Vault')
  await exportFolder(file, vault)
  const at = (path) => join(vault, path)
  const paths = fs
    .readdirSync(vault, { recursive: true })
    .filter((path) => fs.statSync(at(path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
  const read = (path) => fs.readFileSync(at(path), 'utf8')
  const restoring = (path = vault) => new Importing({ paths: [path] }).restoring
  return { ...disk, file, vault, at, paths, read, restoring }
}

test('an export that is called off half way leaves nothing behind', async () => {
  const { open, folder, beside } = sampleOnDisk()
  const callOff = ({ done, total }) => done > total / 2 && refuse('Called off')
  await expect(exportFolder(open(), beside('Vault'), callOff)).rejects.toThrow('Called off')
  expect(fs.readdirSync(folder)).toEqual(['Marches.tallow'])
})

test('a folder, its zip and the JSON all restore exactly, and only into an empty campaign', async () => {
  const { file, at, paths, restoring, beside, open } = await exported()
  const json = jsonOf(file)
  expect(JSON.parse(json).images.map(({ base64 }) => base64)).toContain(ICON.toString('base64'))

  const empty = beside('Empty.tallow')
  createCampaignFile(empty, startCampaign({ name: 'E', game: '5e', calendar: 'lantern' }, 1))
  const copy = open(empty)
  restoring().saveInto(copy)
  expect(jsonOf(copy)).toBe(json)
  expect(checkCampaignFile(empty).problems).toEqual([])
  expect(() => restoring().saveInto(copy)).toThrow('tallow new')

  const entries = paths.map((path) => [`Vault/${path}`, fs.readFileSync(at(path))])
  fs.writeFileSync(beside('v.zip'), zipSync(Object.fromEntries(entries), { level: 0 }))
  fs.writeFileSync(beside('v.json'), json)
  for (const source of ['v.zip', 'v.json']) {
    const back = restoring(beside(source))
    back.saveAs(beside(`${source}.tallow`))
    expect(back.skipped).toEqual([])
    expect(jsonOf(open(beside(`${source}.tallow`)))).toBe(json)
  }
})

test('names are safe and distinct, links and images resolve, and nothing is overwritten', async () => {
  const { file, vault, at, paths, read, beside, folder } = await exported()
  const titles = paths.map((path) => path.replace(/^.*\/|\.md$/g, '').toLowerCase())
  expect(new Set(titles).size).toBe(paths.length)
  expect(paths.filter((path) => /[<>:"|?*]|(^|\/)(\.|con\/)|[. ]\//i.test(path))).toEqual([])
  expect(read('People/Maud.md')).toMatch(/^---\naliases:\n {2}- "Gran: \\"old\\""\n/)

  for (const path of paths.filter((each) => each.endsWith('.md'))) {
    for (const [, target] of read(path).matchAll(/!\[.*?\]\((.*?)\)/g))
      expect(fs.existsSync(join(dirname(at(path)), target)), target).toBe(true)
    if (path.startsWith('Tallow/Tables/') || path.startsWith('Tallow/Dungeons/')) continue
    for (const [, target] of read(path).matchAll(/\[\[(.*?)(?:[#|\]]|\\\|)/g))
      expect([...titles, UNWRITTEN], path).toContain(target.toLowerCase())
  }

  await expect(exportFolder(file, vault)).rejects.toThrow('already exists')
  const before = fs.readdirSync(folder)
  vi.spyOn(file, 'imageAt').mockImplementation(() => {
    throw Object.assign(new Error(), { code: 'ENOSPC' })
  })
  await expect(exportFolder(file, beside('Half'))).rejects.toThrow('the disk is full')
  expect(fs.readdirSync(folder)).toEqual(before)
})

test('what was done in Obsidian comes back, and a faulty record is left out', async () => {
  const { at, paths, read, restoring, beside } = await exported()
  const holding = (text) => paths.find((path) => path.endsWith('.md') && read(path).includes(text))
  const place = paths.find((path) => path.startsWith('Tallow/Places/'))
  fs.appendFileSync(at(holding('See [[')), ' #later')
  fs.appendFileSync(at(place), 'Burnt down.')
  fs.rmSync(at(holding('Dots')))
  const quest = paths.find((path) => path.startsWith('Tallow/Quests/') && read(path).includes('[['))
  const [, giver] = /\[\[(.*?)\]\]/.exec(read(quest))
  fs.renameSync(at(paths.find((path) => path.endsWith(`/${giver}.md`))), at('Other.md'))
  fs.writeFileSync(at(quest), read(quest).replaceAll(`[[${giver}]]`, '[[Other]]'))
  fs.renameSync(at('People/Maud.md'), at('People/Matilda.md'))
  fs.writeFileSync(at('People/New.md'), 'Kin of [[Matilda]]. ![[face.gif]]')
  fs.writeFileSync(at('face.gif'), 'GIF89a...')
  fs.rmSync(at(paths.find((path) => path.endsWith('.webp'))))
  const document = JSON.parse(read('tallow-campaign.json'))
  const dungeon = document.records.find(({ kind }) => kind === 'dungeon')
  dungeon.name = 7
  fs.writeFileSync(at('tallow-campaign.json'), JSON.stringify(document))

  const back = restoring()
  const { campaign } = back
  const named = (name) => campaign.ofKind('note').find((note) => note.name === name)
  const textOf = (name) => textOfNote(campaign, named(name).id)
  expect(named('who* what')).toMatchObject({ folder: 'tallow', tags: ['later'] })
  expect(textOf('who* what')).toBe('See [[Who? What]] and [[Matilda]]. #later')
  expect(named('Matilda').aliases).toEqual(['Gran: "old"'])
  expect(textOf('New')).toMatch(/^Kin of \[\[Matilda\]\]\. !\[face\]\(image:/)
  expect(textOf(place.replace(/^.*\/(.*)\.md$/, '$1 (edited)'))).toContain('Burnt down.')
  expect(campaign.ofKind('note').filter(({ name }) => name.endsWith('(edited)'))).toHaveLength(1)
  expect(campaign.inTrash().map(({ name }) => name)).toContain('..')
  expect(campaign.referrersOf(dungeon.id)).toEqual([])
  expect(back.skipped.map(({ reason }) => reason).join()).toMatch(/left blank.*string.*Trash/)
  back.saveAs(beside('Back.tallow'))
  expect(checkCampaignFile(beside('Back.tallow')).problems).toEqual([])
})

test('a campaign with one line in its log is not empty, and a cut-off export is refused', async () => {
  const { at, read, restoring, beside, open } = await exported()
  const path = beside('Used.tallow')
  createCampaignFile(path, startCampaign({ name: 'U', game: 'odd', calendar: 'marches' }, 1))
  const used = open(path)
  jot(used, 'Mine')
  expect(() => restoring().saveInto(used)).toThrow('is not empty')
  expect(jsonOf(used)).toContain('Mine')

  expect(() => restoring(at('tallow-campaign.json'))).toThrow('its whole folder')
  fs.writeFileSync(at('tallow-campaign.json'), read('tallow-campaign.json').slice(0, 999))
  expect(() => restoring()).toThrow('cut off or damaged')
})

test('an export inside the chosen folder is named, and not taken for loose notes', async () => {
  const { vault, beside, restoring } = await exported()
  fs.mkdirSync(beside('Backups'))
  fs.writeFileSync(beside('Backups/Read me.md'), 'Old campaigns')
  fs.renameSync(vault, beside('Backups/Spring'))
  expect(() => restoring(beside('Backups'))).toThrow('"Spring" is a whole campaign')
})
