import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import type { EditorView } from '@codemirror/view'
import { tagsOf } from '@shared/campaign/notes/folders'
import { writeLinkName } from '@shared/rules/notes/marks'
import { useCampaign } from '@renderer/stores/campaign'
import { nounOf, useLinks } from '../use-links'

const OPEN_LINK = /\[\[[^[\]|]*/

/** It replaces the rest of the name, and closes the brackets unless they are closed. */
function completeLink(view: EditorView, name: string, from: number, to: number): void {
  const ahead = view.state.sliceDoc(to, view.state.doc.lineAt(to).to)
  const [closed, rest = '', ending = ']]'] = /^([^[\]|]*)((?:\|[^[\]]*)?\]\])/.exec(ahead) ?? []
  view.dispatch({
    changes: { from, to: to + rest.length, insert: closed ? name : name + ending },
    selection: { anchor: from + name.length + ending.length },
    userEvent: 'input.complete',
  })
}

function namesAt(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(OPEN_LINK)
  if (!typed) return null
  return {
    from: typed.from + 2,
    filter: false,
    // At once, or the list would be out of date for a moment, and Enter would break the line.
    update: (_result, _from, _to, later) => namesAt(later),
    options: useLinks()
      .suggest(typed.text.slice(2))
      .map(({ name, record }) => ({
        label: name,
        detail: nounOf(record),
        apply: (view, _, from, to) => completeLink(view, writeLinkName(name), from, to),
      })),
  }
}

async function tags(context: CompletionContext): Promise<CompletionResult | null> {
  const typed = context.matchBefore(/(?<!\S)#[\w/\u00c0-\uffff-]+/)
  const campaign = useCampaign()
  if (!typed || !(await campaign.load(['note']))) return null
  // Not what is typed so far, which may have been saved as a tag already.
  const longer = tagsOf(campaign.view.ofKind('note')).filter(
    (tag) => tag.length > typed.text.length && tag.startsWith(typed.text.toLowerCase()),
  )
  return { from: typed.from, options: longer.map((label) => ({ label })) }
}

/** One source, since the list is out of use while any is being asked. */
async function namesOrTags(context: CompletionContext): Promise<CompletionResult | null> {
  if (!context.matchBefore(OPEN_LINK)) return tags(context)
  await useLinks().load()
  return namesAt(context)
}

export const completion = autocompletion({
  override: [namesOrTags],
  icons: false,
  activateOnTypingDelay: 20,
  interactionDelay: 0,
})
