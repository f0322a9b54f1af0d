// V8 shrinks a page's heap when it is idle, but not main's, which would stay as large as its largest job.
import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

const QUIET_MS = 3_000
/** Collecting takes a few frames, which less than this is not worth. */
const LEAST_GROWTH = 12_000_000

let sizeAtRest = 0

function giveBack(): void {
  if (getHeapStatistics().total_heap_size < sizeAtRest + LEAST_GROWTH) return
  setFlagsFromString('--expose-gc')
  runInNewContext('gc({ type: "major", flavor: "last-resort" })')
  sizeAtRest = getHeapStatistics().total_heap_size
}

const quiet = setTimeout(giveBack, QUIET_MS).unref()

export function giveMemoryBackWhenQuiet(): void {
  quiet.refresh()
}
