import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Importing } from '@main/importing/importing'
import { CampaignFile } from '@main/save/campaign-file'
import { writeCount } from '@shared/rules/wording'
import { copyOf } from '../campaigns'
import { comparisonTable, type Comparison } from '../comparison'
import { machine } from '../machine'
import { mediansOf, timeOf } from '../sampling'
import type { Group } from './group'

const SIZES = [100, 10_000]
const GOAL_MS_PER_NOTE = 1

/** The long campaign's notes, each with front matter. */
function writeVault(long: string, size: number): string {
  using file = new CampaignFile(copyOf(long))
  const texts = file.read((saved) => saved.ofKind('noteText'))
  const vault = join(machine.folder, `Vault of ${size}`)
  for (let number = 1; number <= size; number++) {
    const folder = join(vault, `Folder ${number % 50}`)
    const matter = `---\naliases: [Page ${number}]\ntags: [lore]\nseen: "[[Leaf 1]]"\n---\n`
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, `Leaf ${number}.md`), matter + texts[number % texts.length]?.text)
  }
  return vault
}

function timeImport(vault: string, campaign: string): number {
  const path = copyOf(campaign)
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

  async measure({ long, all }, { runs }) {
    const comparisons: Comparison[] = []
    for (const size of SIZES) {
      const vault = writeVault(long, size)
      const times = await mediansOf(all, runs, (campaign) => timeImport(vault, campaign))
      const goal = { milliseconds: GOAL_MS_PER_NOTE * size }
      comparisons.push({ name: writeCount(size, 'note'), goal, times })
    }
    return comparisonTable(comparisons)
  },
}
