import { expect, test } from 'vitest'
import readme from '../../../../README.md?raw'
// As text, since importing it would load the screens themselves.
import screens from '../screens.ts?raw'
import { PAGES, placeAt, urlOfPicture } from './contents'
import { drawPage } from './draw-page'

const FILES = Object.keys(import.meta.glob(['/docs/**', '/LICENSE'])).map((path) => path.slice(1))

/** Every element of a page as it is drawn. */
function elementsOf(drawn) {
  if (Array.isArray(drawn)) return drawn.flatMap(elementsOf)
  return drawn?.type ? [drawn, ...elementsOf(drawn.children)] : []
}

function addressesIn(text) {
  const withoutCode = text.replace(/```[^]*?```|`[^`]*`/g, '')
  return [...withoutCode.matchAll(/\]\((?!https?:)([^)]*)\)/g)].map(([, address]) => address)
}

test('the contents list every page once', () => {
  const files = FILES.filter((file) => file.endsWith('.md'))
  expect(PAGES.map(({ file }) => `docs/${file}`).sort()).toEqual(files.sort())
})

test('every screen has a page of its name', () => {
  const labels = [...screens.matchAll(/label: '(.+)'/g)].map(([, label]) => label)
  expect(labels).toContain('Markets')
  expect(labels.filter((label) => !PAGES.some(({ title }) => title === label))).toEqual([])
})

test('every link leads to a page and a heading, and every picture is there and used', () => {
  const anchors = new Map(
    PAGES.map((page) => [
      page,
      elementsOf(drawPage(page)).map(({ props }) => props?.['data-anchor']),
    ]),
  )
  function resolves(address, from) {
    if (address.startsWith('pictures/')) return urlOfPicture(address) !== undefined
    const { page, anchor } = placeAt(address, from) ?? {}
    return page && (!anchor || anchors.get(page).includes(anchor))
  }
  const broken = PAGES.flatMap((page) =>
    addressesIn(page.text)
      .filter((address) => !resolves(address, page))
      .map((address) => `${page.file}: ${address}`),
  )
  expect(broken).toEqual([])
  expect(addressesIn(readme).filter((address) => !FILES.includes(address.split('#')[0]))).toEqual(
    [],
  )

  const used = PAGES.flatMap(({ text }) => addressesIn(text).map((address) => `docs/${address}`))
  expect(FILES.filter((file) => file.endsWith('.png') && !used.includes(file))).toEqual([])
})

test('HTML stays text, and the marks that notes use are shown as they are typed', () => {
  const text = '<b>2d6</b> %%so%% #tag\n\n| a |\n| - |\n| `[[a\\|b]]` |'
  const elements = elementsOf(drawPage({ title: '', file: '', text }))
  expect(elements[0].children.flat(9).join('')).toBe('<b>2d6</b> %%so%% #tag')
  expect(elements.find(({ type }) => type === 'code').children).toBe('[[a|b]]')
})
