import type { Page } from '@playwright/test'
import { inputToPaint } from '../app/input-to-paint'
import { RunningApp, tallowWith } from '../app/running-app'
import { copyOf } from '../campaigns'
import { comparisonTable, type Comparison } from '../comparison'
import type { Options } from '../options'
import { timesOf } from '../sampling'
import { CALENDAR_ACTIONS } from './calendar-actions'
import { COMBAT_ACTIONS } from './combat-actions'
import { DUNGEON_ACTIONS } from './dungeon-actions'
import type { Group } from './group'
import { MORNING_ACTIONS } from './morning-actions'
import { NOTE_ACTIONS } from './note-actions'
import { PLAYERS_ACTIONS } from './players-actions'
import { RECORD_ACTIONS } from './record-actions'
import { SEARCH_ACTIONS } from './search-actions'
import { ACTIONS, backToMarkets, type Action } from './window-actions'

const EVERY_ACTION = [
  ...ACTIONS,
  ...RECORD_ACTIONS,
  ...COMBAT_ACTIONS,
  ...DUNGEON_ACTIONS,
  ...SEARCH_ACTIONS,
  ...CALENDAR_ACTIONS,
  ...MORNING_ACTIONS,
  ...NOTE_ACTIONS,
  ...PLAYERS_ACTIONS,
]

async function perform(page: Page, action: Action): Promise<number> {
  await action.before?.(page)
  const time = await inputToPaint(
    page,
    typeof action.input === 'function' ? await action.input(page) : action.input,
  )
  await action.after?.(page)
  return time
}

export async function compareInWindows(
  campaigns: string[],
  actions: Action[],
  { runs, matching }: Options,
): Promise<Comparison[]> {
  await using apps = new AsyncDisposableStack()
  const pages = []
  for (const campaign of campaigns) {
    const app = apps.use(new RunningApp(tallowWith(copyOf(campaign))))
    await app.settle()
    pages.push(await app.attach())
  }
  for (const page of pages) await backToMarkets(page)

  const comparisons: Comparison[] = []
  for (const action of actions.filter(({ name }) => matching.test(name))) {
    const { name, goal } = action
    const times = await timesOf(pages, runs, (page) => perform(page, action)).catch(
      (error: Error) => {
        throw new Error(`${name}: ${error.message}`)
      },
    )
    comparisons.push({ name, goal, times: times.map(({ usual }) => usual), first: times[1]?.first })
  }
  return comparisons
}

export const inWindow: Group = {
  name: 'window',
  title: 'from the input event to the painted frame',

  async measure({ all }, options) {
    return comparisonTable(await compareInWindows(all, EVERY_ACTION, options))
  },
}
