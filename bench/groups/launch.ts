import { launchTimingsOf } from '../app/launch-timings'
import { emptyWindow, RunningApp, tallowWith, type App } from '../app/running-app'
import { tiddlyWikiWith } from '../app/tiddlywiki'
import { CAMPAIGN_NAMES, copyOf } from '../campaigns'
import { TIMES_THE_EMPTY_WINDOW } from '../goals'
import { inTurns, median } from '../sampling'
import { judgeRatio, writeMegabytes, writeMilliseconds } from '../table'
import type { Group } from './group'

/** Chromium caches a script's compiled code only when it meets the script again. */
const WARM_UPS = 2

type Launch = Awaited<ReturnType<typeof measureLaunch>>

interface Figure {
  name: string
  key: keyof Launch
  write(value: number): string
  /** The most that the long campaign may take, as a multiple of each. */
  goals: { empty?: number; peer?: number }
}

const FIGURES: Figure[] = [
  { name: 'Page requested', key: 'requested', write: writeMilliseconds, goals: {} },
  { name: 'Page loaded', key: 'loaded', write: writeMilliseconds, goals: {} },
  {
    name: 'Painted and usable',
    key: 'painted',
    write: writeMilliseconds,
    goals: { empty: TIMES_THE_EMPTY_WINDOW, peer: 0.5 },
  },
  {
    name: 'Memory (PSS)',
    key: 'memory',
    write: writeMegabytes,
    goals: { empty: TIMES_THE_EMPTY_WINDOW },
  },
]

async function warmUp(app: App): Promise<void> {
  await using running = new RunningApp(app)
  await running.attach()
  await running.untilIdle()
}

async function measureLaunch(app: App) {
  await using running = new RunningApp(app)
  await running.settle()
  // Read first, because attaching costs memory.
  const memory = running.memory() ?? NaN
  const { requested, loaded, painted } = await launchTimingsOf(await running.attach())
  return {
    requested: requested - running.spawnedAt,
    loaded: loaded - running.spawnedAt,
    painted: painted - running.spawnedAt,
    memory,
  }
}

function rowOf({ name, key, write, goals }: Figure, byApp: Launch[][]): string[] {
  const medians = byApp.map((launches) => median(launches.map((launch) => launch[key])))
  const [empty = NaN, peer = NaN, , long = NaN] = medians
  if (Number.isNaN(empty)) return [name, 'not measured']
  return [
    name,
    ...medians.map(write),
    judgeRatio(long / empty, goals.empty),
    judgeRatio(long / peer, goals.peer),
  ]
}

export const launch: Group = {
  name: 'launch',
  title: 'time since spawn, and the memory of all processes once idle',

  async measure({ long, all }, { runs }) {
    const apps = [emptyWindow(), tiddlyWikiWith(long), ...all.map(copyOf).map(tallowWith)]
    await inTurns(apps, WARM_UPS, warmUp)
    const byApp = await inTurns(apps, runs, measureLaunch)
    const names = CAMPAIGN_NAMES.slice(0, all.length)
    return [
      ['', 'Empty window', 'TiddlyWiki', ...names, 'Long / empty', 'Long / TiddlyWiki'],
      ...FIGURES.map((figure) => rowOf(figure, byApp)),
    ]
  },
}
