import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { mkdir, rm, rmdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Progress } from '@shared/formats/contract'
import { RECORDS_FILE } from '@shared/formats/folder/layout'
import { folderOf, type Folder } from '@shared/formats/folder/writing'
import { imageTypeOf } from '@shared/rules/notes/images'
import { refuse } from '@shared/rules/refusal'
import { writeCount } from '@shared/rules/wording'
import type { CampaignFile } from '../save/campaign-file'
import { FORMAT } from '../save/format'
import { renamePatiently } from '../save/renaming'
import { explained, quoted } from '../save/trouble'

/** It may throw to call the export off. */
type Report = (progress: Progress) => void

function* reporting<Item>(items: Iterable<Item>, report: () => void): Generator<Item> {
  for (const item of items) {
    report()
    yield item
  }
}

function folderFrom(file: CampaignFile, report: () => void): Folder {
  return file.read((saved) =>
    folderOf(saved, reporting(saved.everything(), report), FORMAT, (address) => {
      const start = saved.startOfImage(address)
      return start && imageTypeOf(start)
    }),
  )
}

async function fill(top: string, file: CampaignFile, report: Report): Promise<void> {
  const { texts, images } = folderFrom(file, () => report({ doing: 'Reading', done: 0, total: 1 }))
  let done = 0
  const count = () => report({ doing: 'Saving', done: done++, total: texts.length + images.length })
  const folders = new Set([...texts, ...images].map(({ path }) => dirname(join(top, path))))
  for (const folder of folders) await mkdir(folder, { recursive: true })
  for (const { path, text } of reporting(texts, count))
    await writeFile(join(top, path), text, { flag: 'wx', flush: path === RECORDS_FILE })
  for (const { path, address } of reporting(images, count)) {
    const bytes = file.imageAt(address) ?? refuse('An image was deleted during the export.')
    await writeFile(join(top, path), bytes, { flag: 'wx', flush: true })
  }
}

/** It is filled under another name, so the folder is either whole or not there. */
async function writeFolder(file: CampaignFile, wanted: string, report: Report): Promise<void> {
  const isThere = existsSync(wanted)
  if (isThere && (!statSync(wanted).isDirectory() || readdirSync(wanted).length > 0))
    refuse(`${quoted(wanted)} already exists, and was left as it is. Name a new or empty folder.`)
  const path = isThere ? realpathSync(wanted) : wanted
  const aside = join(dirname(path), `.tallow-${randomUUID().slice(0, 8)}`)
  await mkdir(aside)
  try {
    await fill(aside, file, report)
    // Windows renames nothing over a folder. This fails if it is no longer empty.
    if (isThere) await rmdir(path)
    renamePatiently(aside, path)
  } catch (error) {
    await rm(aside, { recursive: true, force: true })
    throw error
  }
}

/** Says so, once the rest is out, if an export had to leave something behind. */
export function checkAllWasRead({ unreadableCount, path }: CampaignFile): void {
  if (unreadableCount === 0) return
  const records = writeCount(unreadableCount, 'record')
  refuse(`${records} in ${quoted(path)} could not be read or exported. "tallow check" says why.`)
}

export async function exportFolder(
  file: CampaignFile,
  path: string,
  report: Report = () => {},
): Promise<void> {
  try {
    await writeFolder(file, path, report)
  } catch (error) {
    throw explained(path, error)
  }
  checkAllWasRead(file)
}
