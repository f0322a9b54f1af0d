import { CampaignFile } from '@main/save/campaign-file'
import { copyOf } from '../campaigns'
import { mediansOf, timeOf } from '../sampling'
import { writeMilliseconds, writeVerdict } from '../table'
import type { Group } from './group'

const GOAL_MS = 20
/** The short and the common are the slow ones. */
export const QUERIES = ['t', 'th', 'the', 'the fen', 'drowned bell', 'torch', 'nowhere']

export const search: Group = {
  name: 'search',
  title: 'in main, on the long campaign, with excerpts',

  async measure(campaigns, { runs }) {
    using file = new CampaignFile(copyOf(campaigns.long))
    const times = await mediansOf(QUERIES, runs, (query) => timeOf(() => file.search(query)))
    const rows = QUERIES.map((query, index) => {
      const time = times[index] ?? NaN
      const verdict = writeVerdict(writeMilliseconds(GOAL_MS), time <= GOAL_MS)
      return [`“${query}”`, writeMilliseconds(time), verdict]
    })
    return [['', 'Time', 'Goal'], ...rows]
  },
}
