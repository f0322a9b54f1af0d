import type { Page } from '@playwright/test'
import { inputToPaint } from '../app/input-to-paint'
import { RunningApp, tallowWith } from '../app/running-app'
import { copyOf } from '../campaigns'
import { comparisonTable, type Comparison } from '../comparison'
import { mediansOf } from '../sampling'
import { CALENDAR_ACTIONS } from './calendar-actions'
import { COMBAT_ACTIONS } from './combat-actions'
import { DUNGEON_ACTIONS } from './dungeon-actions'
import type { Group } from './group'
import { PLAYERS_ACTIONS } from './players-actions'
import { SEARCH_ACTIONS } from './search-actions'
import { MORNING_ACTIONS } from './morning-actions'
import { NOTE_ACTIONS } from './note-actions'
import { ACTIONS, backToMarkets, type Action } from './window-actions'

async function perform(page: Page, action: Action): Promise<number> {
  await action.before?.(page)
  const time = await inputToPaint(
    page,
    typeof action.input === 'function' ? await action.input(page) : action.input,
  )
  await action.after?.(page)
  return time
}

export const inWindow: Group = {
  name: 'window',
  title: 'from the input event to the painted frame',

  async measure(campaigns, { runs, matching }) {
    await using apps = new AsyncDisposableStack()
    const pages = []
    for (const campaign of campaigns.all) {
      const app = apps.use(new RunningApp(tallowWith(copyOf(campaign))))
      await app.settle()
      pages.push(await app.attach())
    }
    for (const page of pages) await backToMarkets(page)

    const comparisons: Comparison[] = []
    for (const action of [
      ...ACTIONS,
      ...COMBAT_ACTIONS,
      ...DUNGEON_ACTIONS,
      ...SEARCH_ACTIONS,
      ...CALENDAR_ACTIONS,
      ...MORNING_ACTIONS,
      ...NOTE_ACTIONS,
      ...PLAYERS_ACTIONS,
    ].filter(({ name }) => matching.test(name))) {
      const times = await mediansOf(pages, runs, (page) => perform(page, action))
      comparisons.push({ name: action.name, goal: action.goal, times })
    }
    return comparisonTable(comparisons)
  },
}
