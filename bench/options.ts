import { resolve } from 'node:path'
import { parseArgs } from 'node:util'

export interface Options {
  seed: number
  runs: number
  /** Names of groups. */
  only: string[]
  /** Of the window's actions and the command line's verbs, only those whose names match. */
  matching: RegExp
  tenfold: boolean
  /** A folder in which the long campaigns are kept from run to run. */
  keep?: string
}

function wholeNumber(name: string, text: string, least: number): number {
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text)
  throw new Error(`--${name} must be a whole number, ${least} or more.`)
}

export function readOptions(groupNames: string[]): Options {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: '1247' },
      runs: { type: 'string', default: '5' },
      only: { type: 'string', multiple: true, default: groupNames },
      matching: { type: 'string', default: '' },
      tenfold: { type: 'boolean', default: false },
      keep: { type: 'string' },
    },
  })
  if (values.only.some((name) => !groupNames.includes(name))) {
    throw new Error(`--only must be one of: ${groupNames.join(', ')}.`)
  }
  return {
    seed: wholeNumber('seed', values.seed, 0),
    runs: wholeNumber('runs', values.runs, 1),
    only: values.only,
    matching: new RegExp(values.matching, 'i'),
    tenfold: values.tenfold,
    keep: values.keep && resolve(values.keep),
  }
}
