import type { Page } from '@playwright/test'
import { inputToPaint } from '../app/input-to-paint'
import { comparisonTable } from '../comparison'
import { CLICK } from '../goals'
import { makeLopsidedCampaign } from '../lopsided-campaign'
import { DUNGEON_ACTIONS } from './dungeon-actions'
import type { Group } from './group'
import { NOTE_TEXT, OPEN_NOTES, TYPING } from './note-actions'
import { SEARCH_ACTIONS } from './search-actions'
import { compareInWindows } from './window'
import { backToMarkets, openScreen, type Action } from './window-actions'

/** Notes opens on the first by name, which is the huge one, and the gallery is the second. */
const OPEN_GALLERY: Action = {
  name: 'Open the note of 500 images',
  goal: CLICK,
  before: (page) => inputToPaint(page, OPEN_NOTES),
  input: { click: 'main .note:not(.current) >> nth=0', changes: NOTE_TEXT },
  async after(page: Page) {
    await page.click('main .note:not(.current) >> nth=0')
    await backToMarkets(page)
  },
}

const ACTIONS: Action[] = [
  { ...openScreen('Notes'), name: 'Open the note of 4 MB' },
  { ...TYPING, name: 'Type in it' },
  OPEN_GALLERY,
  ...SEARCH_ACTIONS,
  { ...openScreen('Dungeons'), name: 'Open the dungeon of 2,000 rooms' },
  ...DUNGEON_ACTIONS,
]

export const shapes: Group = {
  name: 'shapes',
  title:
    'one huge note, one huge dungeon and 500 images, from the input event to the painted frame',

  async measure({ sample }, options) {
    const campaigns = [sample, await makeLopsidedCampaign(options.seed + 1)]
    return comparisonTable(await compareInWindows(campaigns, ACTIONS, options), 'Lopsided')
  },
}
