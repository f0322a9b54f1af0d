// Reads Linux's /proc. Elsewhere no processes are found, so there is no figure for memory.

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'

const QUIET_MS = 250
/** A tick is 10 ms of processor time. Even an idle app uses the odd one. */
const MOST_TICKS_WHEN_IDLE = 2
const LONGEST_WAIT_MS = 600_000

interface Process {
  id: number
  parent: number
  ticks: number
}

function readProc(id: number, file: string): string {
  try {
    return readFileSync(`/proc/${id}/${file}`, 'utf8')
  } catch {
    // It has ended since it was listed.
    return ''
  }
}

function describe(id: number): Process {
  const stat = readProc(id, 'stat')
  // The name comes first, in brackets, and may hold spaces.
  const fields = stat.slice(stat.lastIndexOf(')')).split(' ').map(Number)
  const { 2: parent = 0, 12: userTicks = 0, 13: systemTicks = 0 } = fields
  return { id, parent, ticks: userTicks + systemTicks }
}

/** A process and all its descendants. */
function familyOf(id: number | undefined): Process[] {
  const names = existsSync('/proc/self/stat') ? readdirSync('/proc') : []
  const all = names.map(Number).filter(Number.isInteger).map(describe)
  const family = all.filter((process) => process.id === id)
  for (const member of family) family.push(...all.filter(({ parent }) => parent === member.id))
  return family
}

function ticksOf(id: number | undefined): number {
  return familyOf(id).reduce((sum, { ticks }) => sum + ticks, 0)
}

export async function untilIdle(id: number | undefined): Promise<void> {
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += QUIET_MS) {
    const before = ticksOf(id)
    await delay(QUIET_MS)
    if (ticksOf(id) - before <= MOST_TICKS_WHEN_IDLE) return
  }
  throw new Error('The app never became idle.')
}

/** In bytes. PSS divides a shared page among its users, where a sum of RSS would repeat it. */
export function memoryOf(id: number | undefined): number | undefined {
  const sizes = familyOf(id).map((process) => {
    const kilobytes = readProc(process.id, 'smaps_rollup').match(/^Pss:\s+(\d+)/m)?.[1]
    return Number(kilobytes ?? 0) * 1024
  })
  return sizes.reduce((sum, size) => sum + size, 0) || undefined
}
