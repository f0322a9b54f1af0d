// The commonest thing to do on each screen that has no file of its own here.

import type { Page } from '@playwright/test'
import { inputToPaint, type Input } from '../app/input-to-paint'
import { CLICK } from '../goals'
import { backToMarkets, opening, undoStep, type Action, type Screen } from './window-actions'

const ANOTHER_RECORD: Input = {
  click: 'main .records .entry:not(.current) >> nth=0',
  changes: 'main .records .current',
}
const ANOTHER_OPTION: Input = {
  click: 'main [role="option"]:not([aria-selected="true"]) >> nth=0',
  changes: 'main [role="option"][aria-selected="true"]',
}

function looking(name: string, screen: Screen, input: Input): Action {
  const before = (page: Page) => inputToPaint(page, opening(screen))
  return { name, goal: CLICK, before, input, after: backToMarkets }
}

function changing(
  name: string,
  screen: Screen,
  step: string,
  input: Input,
  prepare?: Action['before'],
): Action {
  return {
    name,
    goal: CLICK,
    async before(page) {
      await inputToPaint(page, opening(screen))
      await prepare?.(page)
    },
    input,
    async after(page) {
      await undoStep(page, step)
      await backToMarkets(page)
    },
  }
}

export const RECORD_ACTIONS: Action[] = [
  looking('Open a place', 'World', ANOTHER_RECORD),
  looking('Open a session', 'Sessions', ANOTHER_RECORD),
  looking('Open a table', 'Tables', ANOTHER_RECORD),
  looking('Open an encounter', 'Combat', ANOTHER_RECORD),
  looking('Open a rite', 'Rites', ANOTHER_RECORD),
  looking('Open an entry of the Library', 'Library', ANOTHER_OPTION),
  looking('Open the classes', 'House rules', {
    click: 'main label:has-text("Classes")',
    changes: 'main table',
  }),
  looking('Zoom a map', 'Maps', {
    click: 'role=button[name="Zoom in"]',
    changes: 'main img',
  }),
  changing(
    'Take off hit points',
    'Party',
    'Edit',
    { press: 'Enter', changes: 'main .is-bad' },
    (page) => page.getByLabel('Hit points of Brannoc').fill('0'),
  ),
  changing('Reverse an entry', 'Ledger', 'Reverse', {
    click: 'role=button[name="Reverse"] >> nth=0',
    changes: 'main tbody',
  }),
]
