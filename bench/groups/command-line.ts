import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { copyOf } from '../campaigns'
import { comparisonTable, type Comparison } from '../comparison'
import { environment, machine } from '../machine'
import { mediansOf, timeOf } from '../sampling'
import type { Group } from './group'

const NEW_FILE = 'new.tallow'

/** FILE stands for a fresh copy of each campaign. */
const COMMANDS = [
  `new ${NEW_FILE} --sample`,
  'roll 4d6kh3+2',
  'advance FILE 9d',
  'advance FILE 1y --json',
  'export FILE --pdf sheet.pdf',
  'export FILE --json',
  'check FILE',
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
  for (const path of [file, join(machine.folder, NEW_FILE)]) rmSync(path, { force: true })
  return time
}

export const commandLine: Group = {
  name: 'cli',
  title: 'the tallow command, from spawn to exit',

  async measure({ sample, long }, { runs }) {
    const comparisons: Comparison[] = []
    for (const command of COMMANDS) {
      const campaigns = command.includes('FILE') ? [sample, long] : [sample]
      const times = await mediansOf(campaigns, runs, (campaign) => timeCommand(command, campaign))
      comparisons.push({ name: command, times })
    }
    return comparisonTable(comparisons)
  },
}
