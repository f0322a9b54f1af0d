import readme from '../../../../README.md?raw'

const DOCS = '../../../../docs/'
const TEXTS = import.meta.glob<string>('../../../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})
const PICTURES = import.meta.glob<string>('../../../../docs/pictures/*', {
  query: '?url',
  import: 'default',
  eager: true,
})

const ROW = /^\| *(.+?) *\|(.*\]\(docs\/.*)$/gm
const PAGE_LINK = /\[(.+?)\]\(docs\/(.+?)\)/g

export interface Page {
  title: string
  file: string
  text: string
}

function pagesIn(links: string): Page[] {
  return [...links.matchAll(PAGE_LINK)].map(([, title = '', file = '']) => ({
    title,
    file,
    text: TEXTS[DOCS + file] ?? '',
  }))
}

/** The README's table of pages is the one list of them, and a screen's page has its name there. */
export const CONTENTS = [...readme.slice(readme.indexOf('## Manual')).matchAll(ROW)].map(
  ([, part = '', links = '']) => ({ part, pages: pagesIn(links) }),
)
export const PAGES = CONTENTS.flatMap(({ pages }) => pages)

export function urlOfPicture(path: string): string | undefined {
  return PICTURES[DOCS + path]
}

/** Where a link such as `party.md#upkeep` or `#upkeep` leads. Undefined if out of the manual. */
export function placeAt(address: string, from: Page) {
  const [file, anchor] = address.split('#')
  const page = file ? PAGES.find((each) => each.file === file) : from
  return page && { page, anchor }
}

/** As GitHub makes them, so that one link serves there and here. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .trim()
    .replaceAll(' ', '-')
}
