// The sample with three things in it that are far larger than any in the long campaign.

import { crc32, deflateSync } from 'node:zlib'
import { addressOf } from '@main/save/images'
import { createCampaignFile } from '@main/save/new-file'
import { sampleImages } from '@resources/samples/images'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { diceFor, type DiceSource } from '@shared/rules/dice/source'
import { newCampaignPath } from './campaigns'
import { addLargeDungeon } from './long-campaign/dungeons'
import { paragraph } from './long-campaign/notes'
import { playOf } from './long-campaign/part'

const HUGE_NOTE = 'A Book'
const GALLERY = 'A Gallery'

/** Just under the limit, which one more section must not pass. */
const ROOMS = 1_970
const PARAGRAPHS = 15_000
const IMAGES = 500
const [WIDTH, HEIGHT] = [640, 480]
const PNG_SIGNATURE = '89504e470d0a1a0a'

function uint32(number: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(number)
  return bytes
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data])
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))])
}

/** Grey noise, stored without compression, so that each is 300 kB like a small photograph. */
function picture(dice: DiceSource): Buffer {
  const row = Buffer.from(Array.from({ length: WIDTH + 1 }, (_, x) => (x === 0 ? 0 : dice(255))))
  const pixels = Buffer.alloc(row.length * HEIGHT, row)
  const eightBitGrey = Buffer.from([8, 0, 0, 0, 0])
  return Buffer.concat([
    Buffer.from(PNG_SIGNATURE, 'hex'),
    chunk('IHDR', Buffer.concat([uint32(WIDTH), uint32(HEIGHT), eightBitGrey])),
    chunk('IDAT', deflateSync(pixels, { level: 0 })),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

export async function makeLopsidedCampaign(seed: number): Promise<string> {
  const campaign = await sampleCampaign('old-school', seed)
  const dice = diceFor(seed, 'lopsided campaign')
  const play = playOf(campaign, dice, 1)
  addLargeDungeon(play, ROOMS)

  const paragraphs = Array.from({ length: PARAGRAPHS }, () => paragraph(play, [GALLERY]))
  play.send('addNote', { name: HUGE_NOTE, text: paragraphs.join('\n\n') })
  const images = Array.from({ length: IMAGES }, () => picture(dice))
  const shown = images.map((bytes, index) => `![Plate ${index + 1}](${addressOf(bytes)})`)
  play.send('addNote', { name: GALLERY, text: `Plates\n\n${shown.join('\n\n')}` })

  const path = newCampaignPath()
  createCampaignFile(path, campaign, [...sampleImages(), ...images])
  return path
}
