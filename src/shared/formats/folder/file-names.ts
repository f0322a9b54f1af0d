import { parentOf } from '../../campaign/notes/folders'
import { Names } from '../namesakes'
import { fileNameOf } from '../paths'
import { OUR_FOLDER, RECORDS_FILE } from './layout'

/** At four bytes each, it leaves room within 255 for a number and an extension. */
const LONGEST_FILE_NAME = 60
/** What Windows or macOS forbids, and what would end a link in Obsidian. */
const FORBIDDEN = /[<>:"/\\|?*#^[\]\p{Cc}\p{Cs}]/gu
/** Windows' devices, and the folders that an import passes over. */
const RESERVED =
  /^(con|prn|aux|nul|(com|lpt)[\d¹²³]|__MACOSX|node_modules|Thumbs|desktop)(?= *\.|$)/i

function safeName(name: string): string {
  const words = name.normalize().replace(FORBIDDEN, ' ').replace(/\s+/g, ' ')
  const cut = [...words.replace(/^[. ]+/, '')].slice(0, LONGEST_FILE_NAME).join('')
  const trimmed = cut.replace(/[. ]+$/, '').replace(/\.(md|markdown)$/i, ' $1')
  return trimmed.replace(RESERVED, '$1_') || 'Untitled'
}

/** Most disks ignore case. Going by way of capitals also joins ß with ss, and ς with σ. */
const foldCase = (name: string): string => name.toUpperCase().toLowerCase()

/** Hands out paths that are safe and distinct on every system. */
export class FileNames {
  /** Obsidian finds a file by its title alone, so no two share one, whatever their folders. */
  private readonly titles = new Names(foldCase)
  private readonly folderPaths = new Names(foldCase)
  private readonly folders = new Map([['', '']])

  constructor() {
    this.folderPaths.claim(`${OUR_FOLDER}/`)
    this.folderPaths.claim(`${RECORDS_FILE}/`)
  }

  titleFor(name: string): string {
    return this.titles.claimLike(safeName(name), [])
  }

  /** For one of the GM's folders. It ends in a slash, unless it is the top. */
  folderFor(folder: string): string {
    const known = this.folders.get(folder)
    if (known !== undefined) return known
    const wanted = this.folderFor(parentOf(folder)) + safeName(fileNameOf(folder))
    let path = `${wanted}/`
    for (let number = 2; !this.folderPaths.claim(path); number++) path = `${wanted} (${number})/`
    this.folders.set(folder, path)
    return path
  }
}
