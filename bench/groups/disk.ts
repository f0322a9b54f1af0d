import { CampaignFile } from '@main/save/campaign-file'
import type { CommandRequest } from '@shared/campaign/run-command'
import { copyOf } from '../campaigns'
import { comparisonTable, type Comparison } from '../comparison'
import { THOUSAND_YEARS, YEAR, type Goal } from '../goals'
import { mediansOf, timeOf } from '../sampling'
import type { Group } from './group'

function advance(span: string): CommandRequest {
  return { name: 'advanceClock', args: { span } }
}

const COMMANDS: { name: string; goal?: Goal; request: CommandRequest }[] = [
  { name: 'Jot', request: { name: 'jot', args: { text: 'The ferryman wants paying.' } } },
  { name: '+1 week', request: advance('1w') },
  { ...YEAR, request: advance('1y') },
  { ...THOUSAND_YEARS, request: advance('1000y') },
]

function runAndUndo(file: CampaignFile, request: CommandRequest): number {
  const time = timeOf(() => file.run(request))
  file.turn('undo')
  return time
}

export const disk: Group = {
  name: 'disk',
  title: 'a command alone, until it is committed to the file',

  async measure(campaigns, { runs }) {
    using open = new DisposableStack()
    const files = campaigns.all.map((campaign) => open.use(new CampaignFile(copyOf(campaign))))

    const comparisons: Comparison[] = []
    for (const { name, goal, request } of COMMANDS) {
      const times = await mediansOf(files, runs, (file) => runAndUndo(file, request))
      comparisons.push({ name, goal, times })
    }
    return comparisonTable(comparisons)
  },
}
