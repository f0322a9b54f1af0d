import { RECORDS_FILE } from '@shared/formats/folder/layout'
import { refuse } from '@shared/rules/refusal'
import { isHidden, type ListedFile, type Listing } from './listing'

const REACHES_OUTSIDE = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i
const IN_AN_OFFICE_FILE = ['[Content_Types].xml', 'META-INF/manifest.xml']

/** Nothing is written to disk. If one folder holds everything, that folder is the top. */
export function listZip(all: ListedFile[], prefix: string, listing: Listing): void {
  const entries = new Map<string, ListedFile>()
  for (const entry of all) {
    const path = entry.path.replaceAll('\\', '/').replace(/^\.\//, '')
    if (REACHES_OUTSIDE.test(path)) listing.skip(path, 'Its path leads outside the zip.')
    else if (!path.endsWith('/') && !isHidden(path)) entries.set(path, entry)
  }
  if (IN_AN_OFFICE_FILE.some((path) => entries.has(path)))
    refuse('Tallow does not read office files. Save it as CSV or as text, or paste from it.')

  const paths = [...entries.keys()].sort()
  const top = /^[^/]+\//.exec(paths[0] ?? '')?.[0] ?? ''
  const cut = paths.every((path) => path.startsWith(top)) ? top.length : 0
  listing.isOwnExport ||= !prefix && entries.has(top.slice(0, cut) + RECORDS_FILE)
  for (const [path, entry] of entries) listing.offer({ ...entry, path: prefix + path.slice(cut) })
}
