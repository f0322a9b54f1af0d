// Makes a sound campaign out of the remains of a damaged one.
import { basename } from 'node:path'
import { CLASSES, startCampaign } from '@resources/content/start-campaign'
import { definitionOf, SINGLE_KINDS } from '@shared/campaign/core/reflection'
import type { AnyRecord } from '@shared/campaign/records'
import { campaignFrom } from '@shared/formats/folder/records'
import type { Skipped } from '@shared/formats/reader'
import { GAME_IDS, type GameId } from '@shared/rules/games/games'
import { refuse } from '@shared/rules/refusal'
import { writeCount, writeList } from '@shared/rules/wording'
import { CampaignFile } from './campaign-file'
import { EXTENSION } from './extension'
import { addressOf, BLANK_IMAGE, readdressed } from './images'
import { createCampaignFile, fileNameFor, newSeed } from './new-file'
import { remainsOf } from './remains'
import { readRow } from './saved-records'
import { quoted } from './trouble'

export interface Salvaged {
  records: number
  /** What is known to be missing, as sentences. */
  losses: string[]
}

/** Without the settings, it is the game whose classes have most survived. */
function gameAmong(survivors: AnyRecord[]): GameId {
  const settings = survivors.find((record) => record.kind === 'settings')
  if (settings) return settings.game
  const ids = new Set(survivors.map(({ id }) => id))
  const fitOf = (game: GameId) => Object.keys(CLASSES[game]).filter((id) => ids.has(id)).length
  return GAME_IDS.reduce((best, game) => (fitOf(game) > fitOf(best) ? game : best))
}

/** A campaign cannot open without its settings and rules, so a new one's take the place of any lost. */
function standInsFor(path: string, survivors: AnyRecord[]): AnyRecord[] {
  const name = fileNameFor(basename(path, EXTENSION))
  const fresh = startCampaign({ name, game: gameAmong(survivors), calendar: 'marches' }, newSeed())
  const lost = SINGLE_KINDS.filter((kind) => !survivors.some(({ id }) => id === kind))
  return lost.map((kind) => fresh.get(kind))
}

/** The copy has no undo history, and its log says what was lost. */
export function salvage(path: string, copyPath: string): Salvaged {
  const { records, images } = remainsOf(path)
  const soundImages = new Map<string, Uint8Array>()
  for (const { address, bytes } of images) {
    const isSound = bytes instanceof Uint8Array && addressOf(bytes) === address
    if (isSound) soundImages.set(address, bytes)
  }

  const lostImages = new Set<string>()
  function addressFor(address: string): string {
    if (soundImages.has(address)) return address
    lostImages.add(address)
    return addressOf(BLANK_IMAGE)
  }
  const survivors = records.rows.flatMap((row) => {
    const reading = readRow({ ...row, json: readdressed(String(row.json), addressFor) })
    return reading.ok ? reading.value : []
  })
  if (survivors.length === 0) refuse(`Nothing can be read from ${quoted(path)}.`)

  const standIns = standInsFor(path, survivors)
  const dependent: Skipped[] = []
  const campaign = campaignFrom([...survivors, ...standIns], dependent)
  const blank = lostImages.size > 0 ? [BLANK_IMAGE] : []
  createCampaignFile(copyPath, campaign, [...soundImages.values(), ...blank])

  const faulty = records.rows.length - survivors.length
  const renewed = standIns.map(({ kind }) => (kind === 'settings' ? kind : definitionOf(kind).noun))
  const losses = [
    records.hasHoles && 'Part of the file could not be read at all.',
    faulty > 0 && `It left out ${writeCount(faulty, 'faulty record')}.`,
    renewed.length > 0 && `It took the ${writeList(renewed)} from a new campaign.`,
    dependent.length > 0 &&
      `It mended or left out ${writeCount(dependent.length, 'record')} that referred to a lost one.`,
    lostImages.size > 0 && `It left ${writeCount(lostImages.size, 'lost image')} blank.`,
  ].filter((loss) => loss !== false)
  const salvaged = { records: campaign.changes().length - standIns.length, losses }

  using copy = new CampaignFile(copyPath)
  copy.run({ name: 'jot', args: { text: writeSalvaged(path, salvaged) } })
  return salvaged
}

export function writeSalvaged(path: string, { records, losses }: Salvaged): string {
  const saved = `Tallow salvaged ${writeCount(records, 'record')} from ${quoted(path)}.`
  return [saved, ...losses].join(' ')
}
