import { expect, test } from 'vitest'
import { chanceToPass, checkFor } from '../../rules/skills/checks'
import { playing } from '../campaign.fixture'
import { checkOf, pointsLeftOf, standingsOf } from './queries'

function learner(classId, level, game = 'old-school') {
  const play = playing({ game })
  const characterId = play.hero('Pell', classId, level)
  const point = (skillId, change = 1) => ({ characterId, skillId, change })
  function odds(key, difficulty) {
    const check = checkOf(play.campaign, play.person(characterId), key, difficulty)
    return [check.needs, chanceToPass(check)]
  }
  return {
    ...play,
    characterId,
    point,
    odds,
    left: () => pointsLeftOf(play.campaign, play.person(characterId)),
  }
}

test('a level 4 thief’s class skill passes a challenging task on 11', () => {
  expect(learner('thief', 4).odds('skill.stealth.', 'challenging')).toEqual([11, 0.5])
})

test('a secondary skill passes a regular task on 7, or 6 with the first point, past the cap', () => {
  const { send, dare, characterId, point, odds } = learner('fighter', 1)
  send('markSecondary', { characterId, skillId: 'locks', secondary: true })
  expect(odds('skill.locks.', 'regular')).toEqual([7, 0.7])
  dare('spendSkillPoint', point('locks'))
  send('spendSkillPoint', point('locks'))
  expect(odds('skill.locks.', 'regular')).toEqual([6, 0.75])
})

test.each([
  [0, false, 0],
  [0, true, 0.05],
  [-1, false, 0],
  [-1, true, 0],
  [5, true, 0.05],
  [6, true, 0.1],
  [30, true, 1],
])(
  'bonus %d against 25, with the repeating 20 %s, has a chance of %d',
  (value, repeating, chance) => {
    expect(chanceToPass(checkFor({ value, style: 'bonus' }, 25, repeating ? 6 : 1))).toBe(chance)
  },
)

test('the repeating 20 is a house rule, and so is how often it stands', () => {
  const { send, odds } = learner('fighter', 1)
  const needs = [{}, { repeating20: true }, { times20Stands: 3 }].map((fields) => {
    send('edit', { id: 'skillRules', fields })
    return odds('skill.locks.', 'impossible')[0]
  })
  expect(needs).toEqual([25, 20, 23])
})

test('a past from the table takes the place of the secondary skill', () => {
  const { campaign, send, characterId, person } = learner('fighter', 1)
  send('markSecondary', { characterId, skillId: 'locks', secondary: true })
  const { pasts } = campaign.get('skillRules')
  const onlyPast = pasts.find(({ skillId }) => skillId === 'education')
  send('edit', { id: 'skillRules', fields: { pasts: [onlyPast] } })
  send('rollPast', { characterId })
  expect(person(characterId).skills).toMatchObject([{ skillId: 'education', secondary: true }])
  expect(campaign.ofKind('skill')).toHaveLength(20)
})

test('a real die picks its row of the table of pasts', () => {
  const { send, characterId, person } = learner('fighter', 1)
  const pasts = ['locks', 'education', 'stealth'].map((skillId) => ({ past: skillId, skillId }))
  send('edit', { id: 'skillRules', fields: { pasts } })
  for (const [index, { skillId }] of pasts.entries()) {
    send('rollPast', { characterId, real: index + 1 })
    expect(person(characterId).skills).toMatchObject([{ skillId, secondary: true }])
  }
  expect(() => send('rollPast', { characterId, real: 4 })).toThrow('1d3 cannot show 4')
})

test('our 36 pasts are read from a real d66', () => {
  const { campaign, send, characterId, person } = learner('fighter', 1)
  const { pasts } = campaign.get('skillRules')
  for (const [real, row] of [
    [11, 1],
    [16, 6],
    [21, 7],
    [66, 36],
  ]) {
    send('rollPast', { characterId, real })
    expect(person(characterId).skills).toMatchObject([{ skillId: pasts[row - 1].skillId }])
  }
  expect(() => send('rollPast', { characterId, real: 17 })).toThrow('1d66 cannot show 17')
})

test('a level 3 character has 3 points, and cannot raise another skill to 4', () => {
  const { send, dare, point, left } = learner('fighter', 3)
  expect(left()).toBe(3)
  for (let spent = 0; spent < 3; spent++) send('spendSkillPoint', point('locks'))
  expect(() => dare('spendSkillPoint', point('locks'))).toThrow(
    /no skill points left.*cannot be higher/,
  )
})

test('a class skill takes no points and returns those spent, and lost levels only flag', () => {
  const { campaign, send, characterId, point, left, person } = learner('fighter', 3)
  for (let spent = 0; spent < 3; spent++) send('spendSkillPoint', point('locks'))
  const become = (classId, level) =>
    send('edit', { id: characterId, fields: { classes: [{ classId, level }] } })

  become('fighter', 2)
  const locks = standingsOf(campaign, person(characterId)).find(
    ({ skillId }) => skillId === 'locks',
  )
  expect([left(), locks.isOverCap, locks.figure.value]).toEqual([-1, true, 3])
  send('edit', { id: 'fighter', fields: { skillIds: ['locks'] } })
  expect(left()).toBe(2)
  expect(() => send('spendSkillPoint', point('locks'))).toThrow('is a class skill')
})

test('each trade is a skill of its own', () => {
  const { send, point, odds } = learner('fighter', 3)
  for (const trade of ['Brewing', 'brewing', 'Smithing'])
    send('spendSkillPoint', { ...point('tradecraft'), trade })
  expect(
    ['brewing', 'smithing', 'jewellery'].map(
      (trade) => odds(`skill.tradecraft.${trade}`, 'regular')[0],
    ),
  ).toEqual([8, 9, 10])
})

test('a check for the party uses real dice, and equal succeeds', () => {
  const { send, hero, characterId, lastLine } = learner('thief', 4)
  const tries = [
    { characterId, face: 11 },
    { characterId: hero('Brannoc', 'cleric', 4), face: 14 },
  ]
  send('checkSkill', { key: 'skill.stealth.', difficulty: 'challenging', tries })
  expect(lastLine()).toMatchObject({
    text: 'Stealth, challenging: 1 of 2 succeed',
    summaries: [
      { text: 'Pell succeeds', detail: 'd20 11, needs 11 or more (15 − 4)' },
      { text: 'Brannoc fails' },
    ],
  })
})

test('with the module off, the base game’s own skills apply', () => {
  const thief = learner('thief', 1)
  thief.send('edit', { id: 'settings', fields: { modules: { skills: false } } })
  expect(thief.odds('own.Open doors', 'regular')).toEqual([2, 2 / 6])
  expect(learner('rogue', 1, '5e').odds('own.Stealth', 'challenging')).toEqual([15, 0.3])
  expect(learner('explorer', 1, 'odd').odds('save.DEX', 'regular')).toEqual([10, 0.5])
})
