import { execFileSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { copyOf } from '../campaigns'
import { comparisonTable, type Comparison } from '../comparison'
import { environment, machine } from '../machine'
import { mediansOf, timeOf } from '../sampling'
import type { Group } from './group'

const NEW_FILE = 'new.tallow'
const FOLDER = 'Vault'
const MONSTER = 'monster.txt'

/** FILE stands for a fresh copy of each campaign. */
const COMMANDS = [
  `new ${NEW_FILE} --sample`,
  'roll 4d6kh3+2',
  'advance FILE 9d',
  'advance FILE 1y --json',
  `import FILE ${MONSTER}`,
  'export FILE --pdf sheet.pdf',
  'export FILE --pdf sheet.pdf --players',
  `export FILE --folder ${FOLDER}`,
  'export FILE --json',
  'check FILE',
  `salvage FILE ${NEW_FILE}`,
]

function tallow(words: string[]): void {
  execFileSync(machine.node, [join(machine.project, 'scripts', 'tallow.js'), ...words], {
    cwd: machine.folder,
    env: environment,
    maxBuffer: Infinity,
  })
}

function timeCommand(command: string, campaign: string): number {
  const file = copyOf(campaign)
  const words = command.split(' ').map((word) => (word === 'FILE' ? file : word))
  const time = timeOf(() => tallow(words))
  for (const made of [file, NEW_FILE, FOLDER])
    rmSync(resolve(machine.folder, made), { force: true, recursive: true })
  return time
}

export const commandLine: Group = {
  name: 'cli',
  title: 'the tallow command, from spawn to exit',

  async measure({ sample, all }, { runs, matching }) {
    writeFileSync(join(machine.folder, MONSTER), 'Bog hound: AC 7 [12], HD 2, Att bite (1d6), ML 8')
    const comparisons: Comparison[] = []
    for (const command of COMMANDS.filter((each) => matching.test(each))) {
      const campaigns = command.includes('FILE') ? all : [sample]
      const times = await mediansOf(campaigns, runs, (campaign) => timeCommand(command, campaign))
      comparisons.push({ name: command, times })
    }
    return comparisonTable(comparisons)
  },
}
