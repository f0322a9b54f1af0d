import type { Page } from '@playwright/test'
import { inputToPaint } from '../app/input-to-paint'
import { ask, timedAnswer } from '../app/requests'
import { RunningApp, tallowWith } from '../app/running-app'
import { EDITOR, OPEN_NOTE, tiddlyWikiWith } from '../app/tiddlywiki'
import { copyOf } from '../campaigns'
import { median, mediansOf } from '../sampling'
import { writeMilliseconds, writeRatio, writeVerdict } from '../table'
import type { Group } from './group'
import { NOTE_TEXT, OPEN_NOTES } from './note-actions'
import { QUERIES } from './search'

declare const $tw: {
  wiki: {
    filterTiddlers(filter: string): string[]
    renderTiddler(type: string, title: string): string
  }
}

interface Contest {
  name: string
  timesFaster: number
  theirs(page: Page): Promise<number>
  ours(page: Page): Promise<number>
}

async function medianSearch(search: (query: string) => Promise<number>): Promise<number> {
  const times = []
  for (const query of QUERIES) times.push(await search(query))
  return median(times)
}

function searchWiki(query: string): number {
  const start = performance.now()
  $tw.wiki.filterTiddlers(`[!is[system]search[${query}]sort[title]limit[250]]`)
  return performance.now() - start
}

/** All that it does before a browser writes the file. */
function serialiseWiki(): number {
  const start = performance.now()
  $tw.wiki.renderTiddler('text/plain', '$:/core/save/all')
  return performance.now() - start
}

async function saveNote(page: Page): Promise<number> {
  const [note] = await ask(page, 'records', { kinds: ['note'] })
  const noteId = note?.id ?? ''
  const [[saved] = []] = await ask(page, 'belonging', { kind: 'noteText', ids: [noteId] })
  const change = `${saved?.kind === 'noteText' ? saved.text : ''} more`
  return (await timedAnswer(page, 'command', { name: 'writeNote', args: { noteId, change } })).time
}

async function typeIn(page: Page, editor: string, changes: string): Promise<number> {
  await page.focus(editor)
  return inputToPaint(page, { press: 'x', changes })
}

const CONTESTS: Contest[] = [
  {
    name: 'An edit until painted',
    timesFaster: 2,
    theirs: (page) => typeIn(page, EDITOR, OPEN_NOTE),
    ours: (page) => typeIn(page, NOTE_TEXT, NOTE_TEXT),
  },
  {
    name: 'Full-text search',
    timesFaster: 2,
    theirs: (page) => medianSearch((query) => page.evaluate(searchWiki, query)),
    ours: (page) => medianSearch(async (text) => (await timedAnswer(page, 'find', { text })).time),
  },
  {
    name: 'An edit safely on disk',
    timesFaster: 50,
    theirs: (page) => page.evaluate(serialiseWiki),
    ours: saveNote,
  },
]

export const peer: Group = {
  name: 'peer',
  title: 'against TiddlyWiki with the same notes, as each page sees it',

  async measure({ long }, { runs }) {
    await using wiki = new RunningApp(tiddlyWikiWith(long))
    await using tallow = new RunningApp(tallowWith(copyOf(long)))
    await wiki.settle()
    await tallow.settle()
    const [theirPage, ourPage] = [await wiki.attach(), await tallow.attach()]
    await inputToPaint(ourPage, OPEN_NOTES)

    const rows = [['', 'TiddlyWiki', 'Tallow', 'Times faster', 'Goal']]
    for (const { name, timesFaster, theirs, ours } of CONTESTS) {
      const turns = [() => theirs(theirPage), () => ours(ourPage)]
      const [theirTime = NaN, ourTime = NaN] = await mediansOf(turns, runs, (turn) => turn())
      rows.push([
        name,
        writeMilliseconds(theirTime),
        writeMilliseconds(ourTime),
        writeRatio(theirTime / ourTime),
        writeVerdict(`${timesFaster} x`, theirTime / ourTime >= timesFaster),
      ])
    }
    return rows
  },
}
