import fc from 'fast-check'
import { expect } from 'vitest'
import { playing } from '../campaign/campaign.fixture'
import { attempt } from '../rules/refusal'
import { recognise } from './recognise'

const readJson = (json) => recognise('file', JSON.stringify(json), { game: 'old-school' })

export function importJson(json, gm = playing()) {
  const reading = readJson(json)
  gm.send('importDrafts', { drafts: reading.drafts })
  return { ...gm, ...reading }
}

export const ODD = [
  null,
  undefined,
  '',
  'x',
  '3',
  -1,
  0,
  1,
  2.5,
  999,
  1e9,
  -1e9,
  1e300,
  true,
  [],
  {},
  [[]],
]

export function slotsIn(value) {
  if (typeof value !== 'object' || value === null) return []
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])])
}

/** With a few of its values replaced, a file is refused, or else all that is read of it imports. */
export function expectToSurviveMangling(file, numRuns = 60) {
  const change = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...ODD))
  const property = fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
    const json = structuredClone(file)
    const slots = slotsIn(json)
    for (const [place, value] of changes) {
      const [owner, key] = slots[place % slots.length]
      owner[key] = value
    }
    const reading = attempt(() => readJson(json))
    if (!reading.ok) expect(reading.problem).toMatch(/\.$/)
    else playing().send('importDrafts', { drafts: reading.value.drafts })
  })
  fc.assert(property, { numRuns })
}
