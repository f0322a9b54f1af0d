import boldFace from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-700-normal.woff2?inline'
import plainFace from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-normal.woff2?inline'

export type PictureType = 'svg' | 'png'

const SVG = 'http://www.w3.org/2000/svg'
const LOOKS = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'font-size',
  'font-weight',
  'text-anchor',
]
/** Only the first is carried in the file, so all of its text is set in that. */
const FONTS = 'Atkinson Hyperlegible Next, sans-serif'
const CAPTION = 40
const PNG_SCALE = 2
const LONGEST_SIDE = 8_000

function element(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
) {
  const made = document.createElementNS(SVG, name)
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value))
  made.append(...children)
  return made
}

/** A file has no style sheet, so each element carries its own looks. */
function standingAlone(map: SVGSVGElement): Element {
  const originals = [...map.querySelectorAll('*')]
  const copy = map.cloneNode(true) as Element
  copy.querySelectorAll('*').forEach((each, index) => {
    const style = getComputedStyle(originals[index] ?? each)
    for (const name of each
      .getAttributeNames()
      .filter((name) => /^(data-|aria-|class|role|id$)/.test(name)))
      each.removeAttribute(name)
    if (each.tagName !== 'g')
      for (const name of LOOKS) each.setAttribute(name, style.getPropertyValue(name))
  })
  return copy
}

function fontFace(dataUrl: string, weight: number): string {
  return `@font-face{font-family:"Atkinson Hyperlegible Next";font-weight:${weight};src:url(${dataUrl})}`
}

async function pngOf(svg: string, width: number, height: number): Promise<string> {
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`
  await image.decode()
  const scale = Math.min(PNG_SCALE, LONGEST_SIDE / Math.max(width, height))
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  })
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.toDataURL().replace(/^.*,/, '')
}

/** The maps one below the other, as the bytes of a file in base 64. */
export async function pictureOf(maps: SVGSVGElement[], type: PictureType): Promise<string> {
  const width = Math.max(...maps.map(({ viewBox }) => viewBox.baseVal.width))
  let height = 0
  const parts = maps.flatMap((map) => {
    const caption = element(
      'text',
      {
        x: 18,
        y: height + CAPTION - 10,
        'font-size': 22,
      },
      map.ariaLabel ?? '',
    )
    const { width: across, height: down } = map.viewBox.baseVal
    const placed = element(
      'svg',
      {
        y: height + CAPTION,
        width: across,
        height: down,
        viewBox: map.getAttribute('viewBox') ?? '',
      },
      ...standingAlone(map).children,
    )
    height += CAPTION + down
    return [caption, placed]
  })
  const fonts = [fontFace(plainFace, 400), fontFace(boldFace, 700)]
  const picture = element(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': FONTS },
    element('rect', { width, height, fill: 'white' }),
    ...parts,
  )
  // As text, since the page's own policy would object to a style element.
  const svg = new XMLSerializer()
    .serializeToString(picture)
    .replace('>', `><style>${fonts.join('')}</style>`)
  return type === 'png' ? pngOf(svg, width, height) : new TextEncoder().encode(svg).toBase64()
}
