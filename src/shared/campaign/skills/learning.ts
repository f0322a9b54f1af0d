import { refuse } from '../../rules/refusal'
import { diceForRows } from '../../rules/tables/faces'
import type { Character } from '../characters/queries'
import type { Scene } from '../core/command'
import { log } from '../log/writing'

type Learned = Character['skills'][number]
type Which = Pick<Learned, 'skillId' | 'trade'>

export function isSame(a: Which, b: Which): boolean {
  return a.skillId === b.skillId && a.trade.toLowerCase() === b.trade.toLowerCase()
}

export function withSkill(
  character: Character,
  which: Which,
  change: (learned: Learned) => Partial<Learned>,
): Character {
  const before = character.skills.find((entry) => isSame(entry, which)) ?? {
    ...which,
    points: 0,
    secondary: false,
  }
  const after = { ...before, ...change(before) }
  const others = character.skills.filter((entry) => entry !== before)
  return { ...character, skills: after.points > 0 || after.secondary ? [...others, after] : others }
}

function rolledPast({ campaign, dice }: Scene) {
  const pasts = campaign
    .get('skillRules')
    .pasts.filter(({ skillId }) => campaign.find('skill', skillId))
  return pasts.length > 0 ? pasts[dice(pasts.length) - 1] : undefined
}

function pastShown({ campaign }: Scene, real: number) {
  const { pasts } = campaign.get('skillRules')
  const { notation, faces } = diceForRows(pasts.length)
  const row = pasts[faces.indexOf(real)] ?? refuse(`${notation} cannot show ${real}.`)
  return campaign.find('skill', row.skillId) ? row : refuse('That row’s skill has been deleted.')
}

/** Rolls on the table of secondary skills, in place of any that the character had. */
export function withRolledPast(scene: Scene, character: Character, real?: number): Character {
  const { campaign } = scene
  const row = real === undefined ? rolledPast(scene) : pastShown(scene, real)
  if (!row) return character
  const { past, skillId, trade } = row

  const without = character.skills.reduce(
    (rest, entry) => withSkill(rest, entry, () => ({ secondary: false })),
    character,
  )
  const detail = `Secondary skill: ${campaign.get('skill', skillId).name}${trade && ` (${trade})`}`
  log(campaign, {
    text: `${character.name}’s past: ${past}`,
    detail,
    about: { kind: 'character', id: character.id },
  })
  return withSkill(without, { skillId, trade }, () => ({ secondary: true }))
}
