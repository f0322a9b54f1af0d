import { acceptCompletion } from '@codemirror/autocomplete'
import { history, indentLess, indentMore, redo, standardKeymap, undo } from '@codemirror/commands'
import {
  deleteMarkupBackward,
  insertNewlineContinueMarkup,
  markdownLanguage,
} from '@codemirror/lang-markdown'
import { Language, languageDataProp, syntaxTree } from '@codemirror/language'
import { Compartment, EditorState, Transaction } from '@codemirror/state'
import { EditorView, keymap, placeholder, tooltips, type Command } from '@codemirror/view'
import { readLink } from '@shared/rules/notes/marks'
import { spliceBetween } from '@shared/rules/notes/splice'
import { addImage, refuseImages } from '../images'
import { completion } from './completion'
import { FORMATS, insertBlock, stepIntoTable, type Format } from './formatting'
import { editorKey } from './keys'
import { liveFormat, setEditing } from './live-format'
import { proseParser } from './syntax'
import { LIVE } from './use-prose-actions'
import { toggleTask } from './widgets'

// It shares the data of CodeMirror's own Markdown, by which the commands for lists know it.
const { data } = markdownLanguage
const language = new Language(
  data,
  proseParser.configure({ props: [languageDataProp.add({ Document: data })] }),
)
const ownHistory = new Compartment()

export interface EditorOptions {
  text: string
  label: string
  placeholder: string
  longest: number
  takesImages: boolean
  isMissing(name: string): boolean
  onChange(): void
  onLeave(): void
  onTooLong(): void
  onAct(what: DOMStringMap): void
}

/** Elsewhere, Tab moves the focus as it does in any field. */
function inList(command: Command): Command {
  return (view) => {
    const { doc, selection } = view.state
    const { text } = doc.lineAt(selection.main.head)
    const isItem = command === indentLess ? /^\s+(?:[-*+]|\d+\.) / : /^\s*(?:[-*+]|\d+\.) /
    return isItem.test(text) && command(view)
  }
}

/** CodeMirror, set up for Tallow's Markdown. This file is loaded when a text first needs it. */
export class Editor {
  private readonly view: EditorView

  constructor(
    parent: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    const state = EditorState.create({ doc: options.text, extensions: this.extensions() })
    this.view = new EditorView({ parent, state })
    this.listen(this.view.contentDOM)
  }

  get text(): string {
    return this.view.state.doc.toString()
  }

  /** For a change from outside, such as an undo. The cursor stays where it can. */
  show(text: string): void {
    const before = this.text
    if (text === before) return
    const { keepStart, keepEnd, insert } = spliceBetween(before, text)
    this.view.dispatch({
      changes: { from: keepStart, to: before.length - keepEnd, insert },
      annotations: Transaction.remote.of(true),
    })
    this.forgetHistory()
  }

  /** Formats the text again, for when what links lead to has changed. */
  refresh(): void {
    this.view.dispatch({ effects: setEditing.of(this.view.hasFocus) })
  }

  focus(): void {
    this.view.focus()
  }

  format(format: Format): void {
    this.focus()
    FORMATS[format](this.view)
  }

  async addImages(files: File[]): Promise<void> {
    if (!this.options.takesImages) return refuseImages()
    for (const file of files) {
      const image = await addImage(file)
      if (!image || !this.view.dom.isConnected) continue
      this.focus()
      insertBlock(this.view, `![${image.name.replace(/[[\]\\`]/g, '')}](${image.address})`)
    }
  }

  destroy(): void {
    this.view.destroy()
  }

  private extensions() {
    const { options } = this
    return [
      language,
      liveFormat(options.isMissing),
      EditorView.focusChangeEffect.of((_, hasFocus) => setEditing.of(hasFocus)),
      completion,
      ownHistory.of(history()),
      placeholder(options.placeholder),
      tooltips({ position: 'fixed' }),
      EditorView.lineWrapping,
      EditorView.cspNonce.of(
        document.querySelector<HTMLElement>('meta[name=style-nonce]')?.nonce ?? '',
      ),
      EditorView.contentAttributes.of({
        'aria-label': options.label,
        'data-saved': '',
        tabindex: '0',
      }),
      keymap.of([
        { key: 'Enter', run: insertNewlineContinueMarkup },
        { key: 'Backspace', run: deleteMarkupBackward },
        { key: 'Tab', run: acceptCompletion },
        { key: 'Tab', run: inList(indentMore), shift: inList(indentLess) },
        { key: 'ArrowDown', run: stepIntoTable(1) },
        { key: 'ArrowUp', run: stepIntoTable(-1) },
        { key: editorKey('bold'), run: FORMATS.bold },
        { key: editorKey('italic'), run: FORMATS.italic },
        { key: editorKey('secret'), run: FORMATS.secret },
        { key: editorKey('act'), run: () => this.actAtCursor(), stopPropagation: true },
        ...standardKeymap,
      ]),
      EditorState.transactionFilter.of((transaction) => {
        if (transaction.newDoc.length <= options.longest) return transaction
        options.onTooLong()
        return []
      }),
      EditorView.updateListener.of(({ transactions }) => {
        const isTyped = (each: Transaction) =>
          each.docChanged && !each.annotation(Transaction.remote)
        if (transactions.some(isTyped)) options.onChange()
      }),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }) =>
          !clipboardData?.getData('text/plain') && this.take(clipboardData),
        drop: (event, view) => {
          if (!event.dataTransfer?.files.length) return false
          // Anything but an image is left to the window, which imports it.
          if (![...event.dataTransfer.files].some(({ type }) => type.startsWith('image/')))
            return true
          event.stopPropagation()
          view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } })
          return this.take(event.dataTransfer)
        },
      }),
    ]
  }

  private listen(content: HTMLElement): void {
    content.addEventListener('blur', () => {
      this.options.onLeave()
      // Later, since the focus can move while CodeMirror is in the middle of an update.
      queueMicrotask(() => this.forgetHistory())
    })
    content.addEventListener('turn', (event) => {
      const command = (event as CustomEvent).detail === 'undo' ? undo : redo
      if (command(this.view)) event.preventDefault()
      else this.options.onLeave()
    })
    // Some screens give single keys a meaning.
    content.addEventListener('keydown', (event) => {
      if (!event.ctrlKey && !event.metaKey && event.key !== 'Escape') event.stopPropagation()
    })

    const liveAt = (event: Event) => (event.target as Element).closest<HTMLElement>(LIVE)
    const keepCursor = (event: MouseEvent): void => {
      if (!liveAt(event) || event.button !== 0) return
      event.preventDefault()
      event.stopPropagation()
    }
    this.view.dom.addEventListener('mousedown', keepCursor, { capture: true })
    content.addEventListener('click', (event) => {
      const live = liveAt(event)
      keepCursor(event)
      if (live) this.options.onAct(live.dataset)
    })
  }

  private take(transfer: DataTransfer | null): boolean {
    const files = [...(transfer?.files ?? [])]
    void this.addImages(files)
    return files.length > 0
  }

  /** Follows the link, rolls the dice or ticks the task that the cursor is in. */
  private actAtCursor(): boolean {
    const { state } = this.view
    const { head } = state.selection.main
    const found = new Map<string, { from: number; source: string }>()
    syntaxTree(state).iterate({
      from: head,
      to: head,
      enter({ name, from, to }) {
        if (['NameLink', 'Dice', 'Tag', 'Task'].includes(name)) {
          found.set(name, { from, source: state.sliceDoc(from, to) })
        }
      },
    })
    const [link, dice, tag] = ['NameLink', 'Dice', 'Tag'].map((name) => found.get(name)?.source)
    const task = found.get('Task')
    if (link || dice || tag) this.options.onAct({ link: link && readLink(link).name, dice, tag })
    else if (task) toggleTask(this.view, task.from)
    return true
  }

  /** Once a visit is over, the campaign's undo takes it back as a whole. */
  private forgetHistory(): void {
    this.view.dispatch({ effects: ownHistory.reconfigure([]) })
    this.view.dispatch({ effects: ownHistory.reconfigure(history()) })
  }
}
