import { expect, test } from 'vitest'
import { entrySchema } from './entry'
import { inRowOrder, rowOf, type Standing } from './rows'
import { filterRows, searchRows, valuesOf, type Filter } from './search'

function row(type: string, facts: object, standing: Standing = 'plain', game = '5e') {
  return rowOf(entrySchema.parse({ id: 'id', pack: 'srd', game, type, facts }), standing)
}

const ROWS = inRowOrder([
  row('spell', { name: 'Wall of Fire', level: 4, schools: ['Evocation'], lists: ['Druid'] }),
  row('spell', { name: 'Fire Bolt', level: 0, schools: ['evocation'] }, 'edited'),
  row('spell', { name: 'Hunter’s Mark', level: 1, schools: ['Divination'] }),
  row('spell', { name: 'Wish', level: 9 }, 'deleted'),
  row('gear', { name: 'Balefire lamp' }),
  row('gear', { name: 'Épée', type: 'weapon' }, 'plain', 'odd'),
])

test.each([
  ['FIRE', ['Fire Bolt', 'Wall of Fire', 'Balefire lamp']],
  ['fire wall', ['Wall of Fire']],
  ['epee', ['Épée']],
  ['wïsh', ['Wish']],
  ["hunter's", ['Hunter’s Mark']],
  ['druid fire', ['Wall of Fire']],
  ['frost', []],
  [' ', ROWS.map(({ name }) => name)],
])('"%s" finds %j', (text, names) => {
  expect(searchRows(ROWS, text).map(({ name }) => name)).toEqual(names)
})

test.each<[Filter, string[]]>([
  [{ type: 'spell' }, ['Fire Bolt', 'Hunter’s Mark', 'Wall of Fire']],
  [{ game: 'odd' }, ['Épée']],
  [{ facets: { school: 'Evocation', level: 'Cantrip' } }, ['Fire Bolt']],
  [{ facets: { gearType: 'Weapon' } }, ['Épée']],
  [{ source: 'edited' }, ['Fire Bolt']],
  [{ source: 'deleted' }, ['Wish']],
  [{ source: 'own' }, []],
])('%j leaves %j', (filter, names) => {
  expect(filterRows(ROWS, filter).map(({ name }) => name)).toEqual(names)
})

test('a filter offers each value once', () => {
  expect(valuesOf(ROWS, 'school')).toEqual(['Divination', 'Evocation'])
})

test('challenges are offered from the least to the greatest', () => {
  const rising = ['0', '1/8', '1/4', '1/2', '1', '2', '10']
  const rows = rising.toReversed().map((challenge) => row('monster', { name: 'Imp', challenge }))
  expect(valuesOf(rows, 'rank')).toEqual(rising.map((challenge) => `Challenge ${challenge}`))
})

test('gear is listed with the cost and weight of a bundle', () => {
  const arrows = row('gear', { name: 'Arrow', cost: 100, bundle: 20, weight: 50 })
  expect(arrows.brief).toBe('1 gp for 20 · 1 lb')
})
