import type { Page } from '@playwright/test'
import { inputToPaint, type Input } from '../app/input-to-paint'
import { CLICK, LARGE_MAP, THOUSAND_YEARS, YEAR, type Goal } from '../goals'

/** Only the input is timed. An action starts on Markets, and leaves all as it found it. */
export interface Action {
  name: string
  goal?: Goal
  before?(page: Page): Promise<unknown>
  /** A function, if it depends on what the page shows. */
  input: Input | ((page: Page) => Promise<Input>)
  after?(page: Page): Promise<unknown>
}

const DATE = '[aria-label="Clock"] .date'
export const LATEST_LINE = '[role="log"] article:last-of-type'
const DIALOG = '[role="dialog"]'
// Until it is drawn, the canvas has a token size.
const DRAWN_PAGE = 'canvas[aria-label="Page 1"]:not([width="21"])'

/** Each screen's label in the sidebar, and what shows once it has its content. */
const SCREENS = {
  Today: 'main .member',
  Markets: '[aria-label="Stock"] [role="gridcell"]',
  Party: 'main [aria-label="Members"] .load',
  Rituals: 'main [aria-label="Sources"]',
  Rites: 'main [aria-label="Needs"]',
  Dungeons: 'main [data-room]',
  Combat: 'main .foes',
  Notes: '[aria-label="Text of the note"]',
  Maps: 'main img',
  Tables: 'main table',
  Sessions: 'main .records .entry',
  Ledger: 'main table',
  Calendar: '[aria-label="Days"] button',
  World: 'main .records .entry',
  Library: '[aria-label="Entries"] [role="option"]',
  Print: 'main .choices',
  'House rules': 'main .fields',
  Trash: 'main .panel',
}
export type Screen = keyof typeof SCREENS

function button(name: string): string {
  return `role=button[name="${name}"]`
}

export function opening(screen: Screen): Input {
  return { click: `nav [aria-label="${screen}"]`, changes: SCREENS[screen] }
}

const WEEK: Input = { click: button('+1 week'), changes: DATE }
const UNDO: Input = { click: '[aria-label="Clock"] [aria-label^="Undo"]', changes: LATEST_LINE }

const undo = (page: Page) => inputToPaint(page, UNDO)
export const backToMarkets = (page: Page) => inputToPaint(page, opening('Markets'))

export async function undoStep(page: Page, step: string): Promise<void> {
  await page.click(`[aria-label^="Undo ${step}"]`)
  await page.waitForSelector(`[aria-label^="Redo ${step}"]`)
}

export function openScreen(screen: Screen): Action {
  const action = {
    name: `Open ${screen}`,
    goal: screen === 'Dungeons' ? LARGE_MAP : CLICK,
    input: opening(screen),
  }
  if (screen === 'Markets') {
    return { ...action, before: (page) => inputToPaint(page, opening('Trash')) }
  }
  return {
    ...action,
    async after(page) {
      // A preview that was still being made would slow the next run.
      if (screen === 'Print') await page.waitForSelector(DRAWN_PAGE)
      await backToMarkets(page)
    },
  }
}

function jump(span: string) {
  return {
    async before(page: Page) {
      await page.click(button('Advance…'))
      await page.getByLabel('How long?').fill(span)
    },
    input: { press: 'Enter', changes: DATE },
    after: undo,
  }
}

function enterInLog(text: string) {
  return {
    before: (page: Page) => page.fill('[aria-label="Roll or jot"]', text),
    input: { press: 'Enter', changes: LATEST_LINE },
    after: undo,
  }
}

/** In the long campaign, Brannoc carries 500 items. */
const OPEN_GEAR: Input = {
  click: 'main th a:has-text("Brannoc")',
  changes: '[aria-label="Items"] [role="option"]',
}

async function openGear(page: Page): Promise<void> {
  await inputToPaint(page, opening('Party'))
  await page.click('main th a:has-text("Brannoc")')
  await page.getByRole('radio', { name: 'Gear' }).check()
}

export const ACTIONS: Action[] = [
  ...(Object.keys(SCREENS) as Screen[]).map(openScreen),
  { name: '+1 day', goal: CLICK, input: { click: button('+1 day'), changes: DATE }, after: undo },
  { name: '+1 week', goal: CLICK, input: WEEK, after: undo },
  { ...YEAR, ...jump('1y') },
  { ...THOUSAND_YEARS, ...jump('1000y') },
  { name: 'Undo a week', goal: CLICK, before: (page) => inputToPaint(page, WEEK), input: UNDO },
  { name: 'Roll', goal: CLICK, ...enterInLog('4d6kh3+2') },
  { name: 'Jot', goal: CLICK, ...enterInLog('The ferryman wants paying.') },
  {
    name: 'Reroll a test',
    goal: CLICK,
    before: (page) => page.click('.stock-row:has-text("town") [role="gridcell"]'),
    input: { click: button('Reroll'), changes: LATEST_LINE },
    after: undo,
  },
  {
    name: 'Look a week ahead',
    goal: CLICK,
    input: { click: button('Later week'), changes: '[aria-label="Which week"]' },
    after: (page) => page.click('[title="Back to this week"]'),
  },
  {
    name: 'Turn a month',
    goal: CLICK,
    before: (page) => inputToPaint(page, opening('Calendar')),
    input: { click: button('Later month'), changes: 'main h2' },
    after: backToMarkets,
  },
  {
    name: 'Open an inventory',
    goal: CLICK,
    async before(page) {
      await openGear(page)
      await inputToPaint(page, opening('Party'))
    },
    input: OPEN_GEAR,
    after: backToMarkets,
  },
  {
    name: 'Move an item',
    goal: CLICK,
    async before(page) {
      await openGear(page)
      await page.click('[aria-label="Items"] [role="option"]')
    },
    input: { click: button('Move'), changes: '[aria-label="Who carries what"] .own' },
    async after(page) {
      await inputToPaint(page, { ...UNDO, changes: '[aria-label="Who carries what"] .own' })
      await backToMarkets(page)
    },
  },
  {
    name: 'Search the Library',
    goal: CLICK,
    async before(page) {
      await inputToPaint(page, opening('Library'))
      await page.getByLabel('Filter by game').selectOption('Any game')
      await page.getByLabel('Search the Library').fill('fi')
    },
    input: { press: 'r', changes: 'main .list [role="status"]' },
    after: backToMarkets,
  },
  {
    name: 'Open the palette',
    goal: CLICK,
    input: { click: button('Find'), changes: `${DIALOG} [role="option"]` },
    async after(page) {
      await page.keyboard.press('Escape')
      await page.waitForSelector(DIALOG, { state: 'detached' })
    },
  },
  {
    name: 'Preview the PDF',
    input: { ...opening('Print'), changes: DRAWN_PAGE },
    after: backToMarkets,
  },
]
