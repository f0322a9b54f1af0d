import { CampaignFile } from '@main/save/campaign-file'
import { copyOf } from '../campaigns'
import { comparisonTable, type Comparison } from '../comparison'
import { mediansOf, timeOf } from '../sampling'
import type { Group } from './group'

const GOAL = { milliseconds: 20 }
/** The short and the common are the slow ones. */
export const QUERIES = ['t', 'th', 'the', 'the fen', 'drowned bell', 'torch', 'nowhere']

export const search: Group = {
  name: 'search',
  title: 'in main, ranked, with excerpts',

  async measure(campaigns, { runs }) {
    using open = new DisposableStack()
    const files = campaigns.all.map((campaign) => open.use(new CampaignFile(copyOf(campaign))))

    const comparisons: Comparison[] = []
    for (const query of QUERIES) {
      const times = await mediansOf(files, runs, (file) => timeOf(() => file.search(query)))
      comparisons.push({ name: `“${query}”`, goal: GOAL, times })
    }
    return comparisonTable(comparisons)
  },
}
