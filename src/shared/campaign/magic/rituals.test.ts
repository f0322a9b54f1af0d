import { expect, test } from 'vitest'
import { serves } from '../../rules/magic/ritual'
import { playing } from '../campaign.fixture'
import { schoolIdsOf } from './queries'
import { ritualFor, setOf } from './sets'

function caster(spell, game = 'old-school') {
  const play = playing({ game })
  const characterId = play.hero('Isaude')
  const spellId = play.send('learnSpell', {
    characterId,
    spell: { name: 'Blast', schools: ['Evocation'], ...spell },
  }).madeId
  return {
    ...play,
    casting: { characterId, spellId },
    needs: () =>
      ritualFor(play.campaign, play.person(characterId), play.campaign.get('spell', spellId)),
    addSet: (level, holderId = characterId) =>
      play.send('addSet', { holderId, schoolId: 'evocation', level }),
    sets: () =>
      play.campaign
        .ofKind('item')
        .map(({ name }) => name)
        .sort(),
  }
}

test.each([
  [1, '1 round', 10, 5, 100],
  [2, '1 round', 20, 10, 400],
  [3, '10 minutes', 60, 15, 900],
  [3, '1 turn', 60, 15, 900],
  [5, '1 hour', 360, 25, 2500],
  [9, '1 round', 90, 45, 8100],
  [0, '1 action', 10, 5, 100],
])(
  'level %d, cast in %s, takes %d minutes, %d sq ft and %d gp',
  (level, castingTime, minutes, squareFeet, gold) => {
    const { campaign, needs } = caster({ level, castingTime })
    expect(needs()).toMatchObject({ seconds: minutes * 60, squareFeet })
    expect(setOf(campaign, 'evocation', needs().level).cost).toBe(gold * 100)
  },
)

test.each([
  ['evocation', 1, true],
  ['evocation', 3, true],
  ['evocation', 4, false],
  ['necromancy', 1, false],
])('a level 3 Evocation set serves %s %d: %s', (school, level, expected) => {
  expect(serves({ schoolId: 'evocation', level: 3 }, [school], level)).toBe(expected)
})

test.each([
  ['old-school', 2, 40],
  ['5e', 2, 8],
  ['old-school', 4, 160],
])('in %s a level %d set weighs %d lb', (game, level, pounds) => {
  expect(setOf(playing({ game }).campaign, 'illusion', level).weight).toBe(pounds * 1000)
})

test.each([
  ['Transmutation', ['alteration']],
  ['invocation', ['evocation']],
  ['Conjuration/Summoning', ['conjuration']],
  ['Charm', ['enchantment']],
  ['Phantasm, Necromantic', ['illusion', 'necromancy']],
  ['Chronomancy', []],
])('%s is %j', (name, ids) => {
  expect(schoolIdsOf(playing().campaign, { schools: [name] })).toEqual(ids)
})

test('a ritual spends the cheapest set that serves, from anyone in the party', () => {
  const { campaign, send, hero, casting, addSet, sets, lastLine } = caster({ level: 2 })
  for (const level of [1, 5]) addSet(level)
  addSet(3, hero('Mule'))
  addSet(2, hero('Stranger', undefined, 1, { groupId: null }))
  send('performRitual', casting)
  expect(sets()).toEqual(['Evocation 1 set', 'Evocation 2 set', 'Evocation 5 set'])
  expect([campaign.get('clock').elapsed, lastLine().summaries[0].text]).toEqual([
    1200,
    'Isaude’s Blast took effect',
  ])
})

test('the set goes at the start, and an interrupted ritual never takes effect', () => {
  const { send, dare, advance, casting, addSet, sets, lastLine } = caster({ level: 2 })
  addSet(2)
  const ritualId = send('performRitual', { ...casting, passTime: false }).madeId
  expect(() => dare('performRitual', casting)).toThrow(
    /in the middle of a ritual.*no set that serves/,
  )
  advance('19min')
  send('interruptRitual', { ritualId })
  advance('1h')
  expect([sets(), lastLine().summaries]).toEqual([[], []])
})

test('5e’s own ritual tag takes ten minutes more and no set', () => {
  const { campaign, send, casting, addSet, sets } = caster(
    { level: 3, castingTime: '1 minute', ritualTag: true },
    '5e',
  )
  addSet(3)
  send('performRitual', { ...casting, byTag: true })
  expect([campaign.get('clock').elapsed, sets()]).toEqual([660, ['Evocation 3 set']])
})

test('an unfit spell warns, and one with no school asks for it', () => {
  const { send, dare, casting, addSet } = caster({ level: 1 })
  addSet(1)
  send('edit', { id: casting.spellId, fields: { unfitForRitual: true } })
  expect(() => dare('performRitual', casting)).toThrow('unfit')
  send('edit', { id: casting.spellId, fields: { schools: [] } })
  expect(() => send('performRitual', casting)).toThrow('Choose a school')
})

test('any school of a spell will do, and a helper who knows it changes nothing', () => {
  const { campaign, send, dare, hero, casting, addSet, sets } = caster({
    level: 1,
    schools: ['Necromancy', 'Evocation'],
  })
  const helperIds = [hero('Oake')]
  addSet(1)
  expect(() => dare('performRitual', { ...casting, helperIds })).toThrow('Oake does not know')
  send('learnSpell', { characterId: helperIds[0], spell: { name: 'Blast', level: 1 } })
  campaign.apply(dare('performRitual', { ...casting, helperIds }).changes)
  expect([campaign.get('clock').elapsed, sets()]).toEqual([600, []])
})

test('the numbers of a ritual are house rules', () => {
  const { send, needs } = caster({ level: 2 })
  send('edit', { id: 'ritualRules', fields: { minutesPerLevel: 30, squareFeetPerLevel: 8 } })
  expect(needs()).toMatchObject({ seconds: 3_600, squareFeet: 16 })
})
