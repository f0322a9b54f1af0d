import { randomUUID } from 'node:crypto'
import { basename, extname } from 'node:path'
import { app } from 'electron'
import type { PaperSize } from '@shared/campaign/paper/terms'
import type { PresetId } from '@shared/rules/calendar/presets'
import { writeExpression } from '@shared/rules/dice/expression'
import { oddsOf } from '@shared/rules/dice/odds'
import { diceFor } from '@shared/rules/dice/source'
import { answerRoll, parseRoll } from '@shared/rules/dice/typed-line'
import type { GameId } from '@shared/rules/games/games'
import { asName } from '@shared/rules/limits'
import { attempt, refuse } from '@shared/rules/refusal'
import { parseWholeNumber, shorten, writeCount } from '@shared/rules/wording'
import { startCampaign } from '@resources/content/start-campaign'
import { sampleImages } from '@resources/samples/images'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { openCampaignFile } from '../data-folder'
import { writeExport } from '../exporting/file'
import { campaignJsonOf } from '../exporting/json'
import { paperFrom } from '../paper/composing'
import { pdfOf } from '../paper/print'
import { checkCampaignFile } from '../save/check'
import { createCampaignFile, newSeed } from '../save/new-file'
import { quoted } from '../save/trouble'
import { serveImagesFrom } from '../windows/pages'
import { print, printLines } from './output'

const ANY_SEED = { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }

export function parseSeed(text: string): number {
  const seed = attempt(() => parseWholeNumber(text, ANY_SEED))
  return seed.ok ? seed.value : refuse(`The seed must be a whole number, not "${shorten(text)}".`)
}

interface NewOptions {
  game: GameId
  calendar: PresetId
  sample?: true
  seed?: number
}

export async function create(
  path: string,
  { game, calendar, sample, seed = newSeed() }: NewOptions,
) {
  const name = asName(basename(path, extname(path)).trim()) || 'Campaign'
  const campaign = sample
    ? await sampleCampaign(game, seed)
    : startCampaign({ name, game, calendar }, seed)
  createCampaignFile(path, campaign, sample ? sampleImages() : [])
  return printLines(`Made ${path}`)
}

export function roll(words: string[], { json }: { json?: true }) {
  const asked = parseRoll(words.join(' '))
  const { total, arithmetic } = answerRoll(asked, diceFor(randomUUID()))
  // JSON writes the infinite limit of exploding dice as null.
  if (json) return printLines(JSON.stringify({ total, ...oddsOf(asked.expression) }))
  return printLines(`${total}  (${writeExpression(asked.expression)}: ${arithmetic})`)
}

interface ExportOptions {
  pdf?: string
  folder?: string
  players?: true
  paper?: PaperSize
  json?: true
}

export async function exportCampaign(
  path: string,
  { pdf, folder, players, paper: size, json }: ExportOptions,
) {
  if (players && !pdf) refuse('--players goes with --pdf OUT.')
  if (!pdf && !folder && !json) refuse('Say what to export: --pdf OUT, --folder DIR or --json.')
  using file = openCampaignFile(path)
  if (pdf) {
    await app.whenReady()
    serveImagesFrom((address) => file.imageAt(address))
    const sheet = paperFrom(file, { type: players ? 'handout' : 'packet' })
    writeExport(pdf, await pdfOf(sheet.paper, size ?? sheet.size), 'pdf')
    return printLines(`Wrote ${pdf}`)
  }

  const { exportFolder, checkAllWasRead } = await import('../exporting/folder')
  if (folder) {
    await exportFolder(file, folder)
    return printLines(`Wrote ${folder}`)
  }
  await print(campaignJsonOf(file))
  checkAllWasRead(file)
}

export function check(path: string, { json }: { json?: true }) {
  const { records, problems } = checkCampaignFile(path)
  if (problems.length > 0) {
    const count = writeCount(problems.length, 'problem')
    refuse(`${quoted(path)} has ${count}. ${problems.slice(0, 5).join(' ')}`)
  }
  const verdict = `${quoted(path)} is sound: ${writeCount(records, 'record')} checked.`
  return printLines(json ? JSON.stringify({ records }) : verdict)
}

export async function salvageCampaign(path: string, copyPath: string, { json }: { json?: true }) {
  const { salvage, writeSalvaged } = await import('../save/salvage')
  const salvaged = salvage(path, copyPath)
  return printLines(json ? JSON.stringify(salvaged) : writeSalvaged(path, salvaged))
}
