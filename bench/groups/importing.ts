import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Importing } from '@main/importing/importing'
import { CampaignFile } from '@main/save/campaign-file'
import { writeCount } from '@shared/rules/wording'
import { copyOf } from '../campaigns'
import { machine } from '../machine'
import { inTurns, median, timeOf } from '../sampling'
import { writeMilliseconds, writeRatio, writeVerdict } from '../table'
import type { Group } from './group'

const SIZES = [2_500, 10_000]
const GOAL_MS_PER_NOTE = 1
const MOST_RUNS = 3

/** The long campaign's notes, each with front matter. */
function writeVault(long: string, size: number): string {
  using file = new CampaignFile(copyOf(long))
  const texts = file.read((saved) => saved.ofKind('noteText'))
  const vault = join(machine.folder, `Vault of ${size}`)
  for (let number = 1; number <= size; number++) {
    const folder = join(vault, `Folder ${number % 50}`)
    const matter = `---\naliases: [Page ${number}]\ntags: [lore]\nseen: "[[Note 1]]"\n---\n`
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, `Note ${number}.md`), matter + texts[number % texts.length]?.text)
  }
  return vault
}

function timeImport(vault: string, sample: string): number {
  const path = copyOf(sample)
  const time = timeOf(() => {
    using file = new CampaignFile(path)
    const importing = new Importing({ paths: [vault] })
    importing.apply(file, [...importing.preview(file, {}).rows.keys()])
  })
  rmSync(path)
  return time
}

export const importing: Group = {
  name: 'import',
  title: 'a vault of 200-word notes, from the folder to the commit',

  async measure({ sample, long }, { runs }) {
    const vaults = SIZES.map((size) => writeVault(long, size))
    const times = await inTurns(vaults, Math.min(runs, MOST_RUNS), (vault) =>
      timeImport(vault, sample),
    )
    const perNote = SIZES.map((size, index) => median(times[index] ?? []) / size)
    const rows = SIZES.map((size, index) => {
      const each = perNote[index] ?? NaN
      return [
        writeCount(size, 'note'),
        writeMilliseconds(each * size),
        writeRatio(each / (perNote[0] ?? NaN)),
        writeVerdict(writeMilliseconds(GOAL_MS_PER_NOTE * size), each <= GOAL_MS_PER_NOTE),
      ]
    })
    return [['', 'Time', 'Per note, against the first', 'Goal'], ...rows]
  },
}
