import { expect, test } from 'vitest'
import { writeFigure } from '../../rules/characters/figures'
import { playing } from '../campaign.fixture'
import { figuresOf } from '../characters/queries'
import { schoolsOf } from '../magic/queries'
import { checkOf } from '../skills/queries'
import { decisiveOf, isOn } from './queries'

const PARTS = ['rituals', 'markets', 'skills', 'mapping', 'rites', 'dungeons']

test.each([
  ['old-school', [1, 2, 3, 4, 5, 6], 10, 'Alteration'],
  ['5e', [1, 2, 4, 5, 6, 7, 8], 6, 'Transmutation'],
  ['odd', [4, 5, 6], 10, 'Alteration'],
])('%s starts with the modules %j, rounds of %i s and %s', (game, modules, seconds, school) => {
  const { campaign } = playing({ game })
  const { decisiveMagic, roundSeconds } = campaign.get('combatRules')
  const on = [
    ...PARTS.map((part) => isOn(campaign, part)),
    decisiveOf(campaign) === 'full',
    decisiveMagic === 'full',
  ]
  expect([on.flatMap((isInUse, index) => (isInUse ? index + 1 : [])), roundSeconds]).toEqual([
    modules,
    seconds,
  ])
  expect(schoolsOf(campaign)).toHaveLength(8)
  expect(campaign.get('school', 'alteration').name).toBe(school)
})

test.each([
  [19, 9],
  [20, 10],
])('counting down from %i, no armour is AC %i', (descendsFrom, descending) => {
  const { campaign, send, hero, person } = playing()
  send('edit', { id: 'partyRules', fields: { descendsFrom } })
  const { defence } = figuresOf(campaign, person(hero('Pell', 'fighter', 1, { abilities: {} })))
  expect(writeFigure(defence)).toBe(`10 [${descending}]`)
})

test('a class of the GM’s own starts as the fighter, and has its own class skills', () => {
  const { campaign, send, hero, person } = playing()
  const id = send('addClass', { name: 'Tinker' }).madeId
  send('edit', { id, fields: { skillIds: ['locks'] } })
  expect(campaign.get('class', id).levels).toEqual(campaign.get('class', 'fighter').levels)
  expect(checkOf(campaign, person(hero('Pell', id, 4)), 'skill.locks.', 'challenging').needs).toBe(
    11,
  )
})
