// Reads a zip one entry at a time. fflate would hold all of it in memory, and goes on unpacking an
// entry that has passed the size that it declared, which a zip bomb can make last for many minutes.
// yauzl does neither, but cannot be called synchronously, as the readers are.
import { isUtf8 } from 'node:buffer'
import { closeSync, openSync, readSync } from 'node:fs'
import { crc32, inflateRawSync } from 'node:zlib'
import { refuse, Refusal } from '@shared/rules/refusal'
import { reading } from './disk'
import { TOO_MANY_FILES, type ListedFile } from './listing'

// The offsets below are those of PKWARE's APPNOTE, section 4.3.
const END_MARK = 'PK\x05\x06'
const END_64_MARK = 'PK\x06\x06'
const ENTRY_MARK = 'PK\x01\x02'
const LONGEST_END = 66_000
const LARGEST_DIRECTORY = 50_000_000
const IS_IN_EXTRA_FIELD = 0xffffffff
const STORED = 0
const DEFLATED = 8

const DAMAGED = 'That zip is damaged, or needs a password.'

interface Zip {
  path: string
  size: number
}

function partOf(zip: Zip, start: number, length: number): Buffer {
  if (start + length > zip.size) refuse(DAMAGED)
  return reading(zip.path, (path) => {
    const part = Buffer.alloc(length)
    const descriptor = openSync(path, 'r')
    try {
      readSync(descriptor, part, 0, length, start)
      return part
    } finally {
      closeSync(descriptor)
    }
  })
}

function orDamaged<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED)
  }
}

const longAt = (bytes: Buffer, at: number): number => Number(bytes.readBigUInt64LE(at))

function directoryOf(zip: Zip): Buffer {
  const endLength = Math.min(zip.size, LONGEST_END)
  const end = partOf(zip, zip.size - endLength, endLength)
  const at = end.lastIndexOf(END_MARK)
  if (at < 0) refuse(DAMAGED)
  const usual = { length: end.readUInt32LE(at + 12), start: end.readUInt32LE(at + 16) }
  const at64 = Object.values(usual).includes(IS_IN_EXTRA_FIELD) ? end.lastIndexOf(END_64_MARK) : -1
  const { length, start } =
    at64 < 0 ? usual : { length: longAt(end, at64 + 40), start: longAt(end, at64 + 48) }
  return length > LARGEST_DIRECTORY ? refuse(TOO_MANY_FILES) : partOf(zip, start, length)
}

/** A number that is too large for its place is in the extra field whose id is 1, in this order. */
function numbersOf(header: Buffer, extras: Buffer) {
  let at = 0
  while (at + 4 <= extras.length && extras.readUInt16LE(at) !== 1)
    at += 4 + extras.readUInt16LE(at + 2)
  let next = at + 4
  function numberAt(place: number): number {
    if (header.readUInt32LE(place) !== IS_IN_EXTRA_FIELD) return header.readUInt32LE(place)
    next += 8
    return longAt(extras, next - 8)
  }
  return { size: numberAt(24), packedSize: numberAt(20), start: numberAt(42) }
}

function entryOf(zip: Zip, header: Buffer, name: Buffer, extras: Buffer): ListedFile {
  const needsPassword = header.readUInt16LE(8) & 1
  if (header.toString('latin1', 0, 4) !== ENTRY_MARK || needsPassword) refuse(DAMAGED)
  const method = header.readUInt16LE(10)
  if (method !== STORED && method !== DEFLATED)
    refuse('That zip is packed in a way that Tallow cannot read. Unpack it, and import the folder.')
  const { size, packedSize, start } = numbersOf(header, extras)

  function read(): Uint8Array {
    const local = partOf(zip, start, 30)
    const dataStart = start + local.length + local.readUInt16LE(26) + local.readUInt16LE(28)
    const packed = partOf(zip, dataStart, packedSize)
    const bytes = method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 })
    return crc32(bytes) === header.readUInt32LE(16) ? bytes : refuse(DAMAGED)
  }
  return {
    // macOS writes names in UTF-8 without saying so.
    path: name.toString(isUtf8(name) ? 'utf8' : 'latin1'),
    size: Math.max(size, packedSize),
    read: () => orDamaged(read),
  }
}

/** Nothing is unpacked until it is read, and then no more than its size. */
export function entriesOf(zip: Zip): ListedFile[] {
  return orDamaged(() => {
    const directory = directoryOf(zip)
    const entries = []
    let at = 0
    const take = (length: number): Buffer => directory.subarray(at, (at += length))
    while (at < directory.length) {
      const header = take(46)
      entries.push(
        entryOf(zip, header, take(header.readUInt16LE(28)), take(header.readUInt16LE(30))),
      )
      // Its comment.
      take(header.readUInt16LE(32))
    }
    return entries
  })
}
