import { CampaignFile } from '@main/save/campaign-file'
import { WorkingCopy } from '@shared/campaign/core/working-copy'
import { compareNames } from '@shared/rules/wording'
import { planOf, roomsOf } from '@shared/campaign/dungeons/queries'
import { chartOf } from '@shared/campaign/dungeons/steps'
import { checkPlan } from '@shared/rules/dungeons/checks'
import { draw } from '@shared/rules/dungeons/drawing'
import { builtInEntries } from '@resources/library/packs'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { tableOf, troopsInEncounter } from '@shared/campaign/combat/queries'
import { sendTo } from '@shared/campaign/run-command'
import { forecast } from '@shared/rules/combat/forecast'
import { diceFor } from '@shared/rules/dice/source'
import type { GameId } from '@shared/rules/games/games'
import { refuse } from '@shared/rules/refusal'
import { copyOf } from '../campaigns'
import { FRAME_MS } from '../goals'
import { mediansOf, timeOf } from '../sampling'
import { writeMilliseconds, writeVerdict } from '../table'
import type { Group } from './group'

const FIGHTS = 5_000
const FORECAST_GOAL_MS = 1_000

interface Work {
  name: string
  goal: number
  run(): void
}

/** The sample's five against eight of one monster, with the standard rules, which roll the most dice. */
async function forecasting(game: GameId, name: string): Promise<Work> {
  const campaign = await sampleCampaign(game, 1)
  const dice = diceFor('bench')
  const send = sendTo(campaign, dice)
  const entry = (await builtInEntries(game)).find(({ facts }) => facts.name === name)
  const monster = entry?.type === 'monster' ? entry.facts : refuse(`There is no ${name}.`)
  const holderId = send('create', { kind: 'encounter', fields: { name } }).madeId ?? ''
  send('addFoes', { holderId, foes: [{ number: '8', monster }] })

  const encounter = campaign.get('encounter', holderId)
  const troops = troopsInEncounter(campaign, encounter, campaign.get('group', 'party'))
  const table = { ...tableOf(campaign, dice), decisive: 'off' } as const
  return {
    name: `5,000 fights, ${game}, 8 × ${name}`,
    goal: FORECAST_GOAL_MS,
    run: () => forecast(table, troops, campaign.get('combatRules'), FIGHTS),
  }
}

/** All that a window works out again after an edit: the plan, its checks, and every way's path. */
function rechecking(path: string): Work {
  using file = new CampaignFile(copyOf(path))
  const campaign = new WorkingCopy()
  const id = file.read((saved) => {
    const { id = '' } =
      saved.ofKind('dungeon').toSorted((a, b) => compareNames(a.name, b.name))[0] ?? {}
    const shared = [...saved.ofKind('concept'), ...saved.ofKind('monster')]
    for (const record of [...shared, ...saved.referrersOf(id)]) campaign.put(record)
    return id
  })
  // As a window holds them, so that the time is not spent in finding them.
  const parts = Map.groupBy(campaign.referrersOf(id), ({ kind }) => kind)
  campaign.belongingTo = (kind) => (parts.get(kind) ?? []) as never

  return {
    name: `Recheck and redraw ${roomsOf(campaign, id).length} rooms`,
    goal: FRAME_MS,
    run() {
      const rooms = roomsOf(campaign, id)
      const plan = planOf(campaign, id, rooms)
      checkPlan(plan)
      draw(chartOf(campaign, id, rooms, plan), 1)
    },
  }
}

export const rules: Group = {
  name: 'rules',
  title: 'arithmetic alone, with no file or window',

  async measure(campaigns, { runs }) {
    const works = [
      rechecking(campaigns.long),
      await forecasting('old-school', 'Orc'),
      await forecasting('old-school', 'Ghoul'),
      await forecasting('5e', 'Goblin'),
      await forecasting('5e', 'Zombie'),
      await forecasting('odd', 'Civilised Ghoul'),
    ]
    const times = await mediansOf(works, runs, ({ run }) => timeOf(run))
    const rows = works.map(({ name, goal }, index) => {
      const time = times[index] ?? NaN
      return [name, writeMilliseconds(time), writeVerdict(writeMilliseconds(goal), time <= goal)]
    })
    return [['', 'Time', 'Goal'], ...rows]
  },
}
