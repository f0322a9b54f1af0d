// The peer: one offline HTML file, as GMs keep it, with the long campaign's notes in it.

import { execFileSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CampaignFile } from '@main/save/campaign-file'
import { textOfNote } from '@shared/campaign/notes/queries'
import { copyOf } from '../campaigns'
import { machine } from '../machine'
import { windowWith, type App } from './running-app'

const PACKAGE = join(machine.project, 'node_modules', 'tiddlywiki')
const WIKI = join(machine.folder, 'wiki.html')

export const OPEN_NOTE = '[data-tiddler-title="Note 1"] .tc-tiddler-body'
export const EDITOR = '[data-tiddler-title="Editor"] textarea'

/** It writes straight to the note, without the wait that TiddlyWiki puts on drafts. */
const editor = { title: 'Editor', text: '<$edit-text tiddler="Note 1" autoHeight="no"/>' }
const firstPage = { title: '$:/DefaultTiddlers', text: 'Editor [[Note 1]]' }

function makeWiki(campaign: string): void {
  using file = new CampaignFile(copyOf(campaign))
  const notes = file.read((saved) =>
    saved.ofKind('note').map(({ id, name }) => ({ title: name, text: textOfNote(saved, id) })),
  )
  const tiddlers = join(machine.folder, 'tiddlers.json')
  writeFileSync(tiddlers, JSON.stringify([...notes, editor, firstPage]))
  execFileSync(machine.node, [
    join(PACKAGE, 'tiddlywiki.js'),
    join(PACKAGE, 'editions', 'empty'),
    ...['--load', tiddlers],
    ...['--output', machine.folder],
    ...['--render', '$:/core/save/all', 'wiki.html', 'text/plain'],
  ])
}

export function tiddlyWikiWith(campaign: string): App {
  if (!existsSync(WIKI)) makeWiki(campaign)
  return windowWith(WIKI, OPEN_NOTE)
}
