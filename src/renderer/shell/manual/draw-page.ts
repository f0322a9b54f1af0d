import type { SyntaxNode } from '@lezer/common'
import { h, type VNodeChild } from 'vue'
import { Drawing } from '../../parts/prose/draw'
import { proseParser } from '../../parts/prose/syntax'
import { anchorOf, placeAt, urlOfPicture, type Page } from './contents'

const parser = proseParser.configure({ remove: ['NameLink', 'Tag', 'Dice'] })

/** A page has no secrets or dice. It has real headings, and links and pictures of its own. */
class PageDrawing extends Drawing {
  constructor(private readonly page: Page) {
    super(page.text, () => false)
  }

  override draw(node: SyntaxNode): VNodeChild {
    const source = this.sourceOf(node)
    const address = this.sourceOf(node.getChild('URL'))
    switch (node.name) {
      case 'ATXHeading1':
      case 'ATXHeading2':
      case 'ATXHeading3': {
        const level = Number(node.name.at(-1))
        const marks = { class: `heading-${level}`, 'data-anchor': anchorOf(source), tabindex: -1 }
        // The dialog's own title is the level above.
        return h(`h${level + 2}`, marks, this.inside(node))
      }
      case 'Link':
        if (!address || !placeAt(address, this.page)) break
        return h('a', { class: 'link', href: address }, this.inside(node))
      case 'URL':
        return node.parent?.name === 'Link' ? null : source
      case 'Image':
        return h('img', { src: urlOfPicture(address), alt: source.slice(2, source.indexOf('](')) })
      case 'InlineCode':
        // A bar is escaped inside a table, even in code.
        return h('code', source.slice(1, -1).replaceAll('\\|', '|'))
    }
    return super.draw(node)
  }

  protected override words(start: number, end: number): VNodeChild[] {
    return [this.page.text.slice(start, end)]
  }

  private sourceOf(node: SyntaxNode | null): string {
    return node ? this.page.text.slice(node.from, node.to) : ''
  }
}

export function drawPage(page: Page): VNodeChild {
  return new PageDrawing(page).draw(parser.parse(page.text).topNode)
}
