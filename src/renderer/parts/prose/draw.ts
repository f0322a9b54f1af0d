import type { SyntaxNode } from '@lezer/common'
import { h, type VNode, type VNodeChild } from 'vue'
import { readLink } from '@shared/rules/notes/marks'
import { SECRET_MARK, secretsIn, type Stretch } from '@shared/rules/notes/secrets'
import { urlOfImage } from '../image-url'
import { proseParser } from './syntax'

const ELEMENTS: Record<string, string> = {
  Paragraph: 'p',
  Blockquote: 'blockquote',
  BulletList: 'ul',
  ListItem: 'li',
  Emphasis: 'em',
  StrongEmphasis: 'strong',
  Strikethrough: 's',
  InlineCode: 'code',
}
/** Only their children are drawn, and not the white space between those. */
const CONTAINERS = ['Document', 'Blockquote', 'BulletList', 'OrderedList', 'ListItem']
const CALLOUT_MARK = /^\[!([\w-]+)(?:\|.*)?\]$/

export function imageIn(source: string): { url?: string; alt: string } {
  const [, alt = '', address = ''] = /^!\[(.*)\]\(\s*([^\s)]*)/.exec(source) ?? []
  return { url: urlOfImage(address), alt }
}

/** Every word of the text becomes a text node, so nothing in it can be markup. */
export class Drawing {
  private readonly secrets: Stretch[]

  constructor(
    private readonly text: string,
    private readonly isMissing: (name: string) => boolean,
  ) {
    this.secrets = secretsIn(text)
  }

  draw(node: SyntaxNode): VNodeChild {
    const source = this.text.slice(node.from, node.to)
    const secret = this.secrets.some(({ from, to }) => from <= node.from && node.from < to)
    switch (node.name) {
      case 'NameLink': {
        const { name, shown } = readLink(source)
        const classes = ['name-link', { secret, missing: this.isMissing(name) }]
        return h('a', { class: classes, href: '#', 'data-link': name }, shown)
      }
      case 'Dice':
        return h(
          'button',
          {
            type: 'button',
            class: ['dice', { secret }],
            title: `Roll ${source}`,
            'data-dice': source,
          },
          source,
        )
      case 'Tag':
        return h('span', { class: ['hash-tag', { secret }] }, source)
      case 'Image': {
        const { url, alt } = imageIn(source)
        return url ? h('img', { src: url, alt, class: { secret } }) : this.words(node.from, node.to)
      }
      case 'Link':
        return this.link(node, source)
      case 'TaskMarker':
        return h(
          'span',
          { class: 'task-box', role: 'img', 'aria-label': source === '[ ]' ? 'To do' : 'Done' },
          source === '[ ]' ? '☐' : '☑',
        )
      case 'Escape':
        return source.slice(1)
      case 'HardBreak':
        return '\n'
      case 'HorizontalRule':
        return h('hr')
      case 'FencedCode':
        return h(
          'pre',
          node.getChildren('CodeText').map(({ from, to }) => this.words(from, to)),
        )
      case 'OrderedList':
        return h('ol', { start: parseInt(source) }, this.inside(node))
      case 'Table':
        return this.table(node)
    }
    if (node.name.endsWith('Mark')) return null
    if (node.name.startsWith('ATXHeading'))
      return h('p', { class: `heading-${node.name.at(-1)}` }, this.inside(node))
    const element = ELEMENTS[node.name]
    return element ? h(element, this.inside(node)) : this.inside(node)
  }

  protected inside(node: SyntaxNode): VNodeChild[] {
    const hasWords = !CONTAINERS.includes(node.name)
    const drawn: VNodeChild[] = []
    let position = node.from
    for (let child = node.firstChild; child; child = child.nextSibling) {
      if (hasWords) drawn.push(this.words(position, child.from))
      drawn.push(this.draw(child))
      position = child.to
    }
    return hasWords ? [...drawn, this.words(position, node.to)] : drawn
  }

  protected words(start: number, end: number): VNodeChild[] {
    const drawn: VNodeChild[] = []
    let position = start
    for (const { from, to } of this.secrets.filter(({ from, to }) => from < end && to > start)) {
      drawn.push(this.text.slice(position, Math.max(position, from)))
      position = Math.min(to, end)
      const words = this.text.slice(Math.max(from, start), position).replaceAll(SECRET_MARK, '')
      if (words) drawn.push(h('span', { class: 'secret', title: 'Secret' }, words))
    }
    return [...drawn, this.text.slice(position, end)]
  }

  /** Tallow is offline, so an address on the web is only shown. */
  private link(node: SyntaxNode, source: string): VNodeChild {
    const callout = CALLOUT_MARK.exec(source)?.[1]
    if (callout) return h('span', { class: 'callout' }, callout)
    const url = node.getChild('URL')
    const close = node.getChildren('LinkMark')[1]
    if (!url || !close) return this.words(node.from, node.to)
    const title = this.text.slice(url.from, url.to)
    return h('span', { class: 'web-link', title }, this.words(node.from + 1, close.from))
  }

  private table(node: SyntaxNode): VNode {
    const rule = node.getChild('TableDelimiter')
    const columns = this.text.slice(rule?.from, rule?.to).match(/:?-+:?/g) ?? []
    const aligns = columns.map((dashes) =>
      dashes.endsWith(':') ? (dashes.startsWith(':') ? 'center' : 'right') : 'left',
    )
    const drawRow = (row: SyntaxNode, element: string): VNode => {
      const cells = cellsOf(row)
      const drawn = aligns.map((textAlign, column) => {
        const cell = cells[column]
        const attributes = { style: { textAlign }, 'data-from': (cell ?? row).to }
        return h(element, attributes, cell && this.inside(cell))
      })
      return h('tr', drawn)
    }
    return h('table', [
      h(
        'thead',
        node.getChildren('TableHeader').map((row) => drawRow(row, 'th')),
      ),
      h(
        'tbody',
        node.getChildren('TableRow').map((row) => drawRow(row, 'td')),
      ),
    ])
  }
}

/** By column. An empty cell has no node, so the bars are counted. */
function cellsOf(row: SyntaxNode): (SyntaxNode | undefined)[] {
  const cells = []
  let column = 0
  for (let child = row.firstChild; child; child = child.nextSibling) {
    if (child.name === 'TableCell') cells[column] = child
    else if (child.from > row.from) column++
  }
  return cells
}

export function drawProse(text: string, isMissing: (name: string) => boolean): VNodeChild {
  return new Drawing(text, isMissing).draw(proseParser.parse(text).topNode)
}
