import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureDependencies } from './dependencies.js'
import { exclusively } from './lock.js'
import { ROOT } from './paths.js'
import { runTool } from './run.js'

const INPUTS = [
  'src',
  'resources',
  'docs',
  'README.md',
  'electron.vite.config.ts',
  'scripts/lib/dialog-leak-plugin.js',
  'scripts/lib/srd-plugin.js',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
]
const TEST_FILE = /\.(test|fixture)\.ts$/

// Every other build empties out/main, the dev server's too, and so discards this record.
const BUILT_FROM = join(ROOT, 'out/main/.inputs')

/** Installs and builds whatever is missing or stale. Prints nothing on standard output. */
export function ensureBuild() {
  const isInstalledPackage = !existsSync(join(ROOT, 'src'))
  if (isInstalledPackage || isFresh()) return

  ensureDependencies()
  exclusively(() => {
    if (isFresh()) return
    console.error('Building Tallow...')
    build({ stdio: 'pipe' })
  })
}

/** @param {import('./run.js').RunOptions} [options] */
export function build(options) {
  // Listed first, so that an edit made during the build leaves it stale.
  const inputs = listInputs()
  runTool('electron-vite', ['build'], options)
  writeFileSync(BUILT_FROM, inputs)
}

function isFresh() {
  return existsSync(BUILT_FROM) && readFileSync(BUILT_FROM, 'utf8') === listInputs()
}

function listInputs() {
  return INPUTS.flatMap(describeFiles).join('\n')
}

/**
 * A line for each file at or under a path. No file is read, since this precedes every command.
 *
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false })
  if (!stats || TEST_FILE.test(path)) return []
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`]
  return readdirSync(join(ROOT, path)).flatMap((name) => describeFiles(join(path, name)))
}
