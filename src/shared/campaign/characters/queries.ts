import {
  featuresOf,
  rowOf,
  totalLevelOf,
  USUAL_SCORE,
  type ClassLevels,
  type Figures,
  type Settle,
  type WornGear,
} from '../../rules/characters/figures'
import { damageFeatsIn } from '../../rules/combat/damage-feats'
import { parseAdjusted } from '../../rules/wording'
import type { CampaignView } from '../core/campaign'
import { itemsOf, loadOf } from '../inventory/queries'
import type { RecordOf } from '../records'
import { gameOf } from '../settings/queries'
import { CHARACTER_RANGES, ROLE_NAMES } from './terms'

export type Character = RecordOf<'character'>

export function classesOf(campaign: CampaignView, character: Character): ClassLevels[] {
  return character.classes.flatMap(({ classId, level }) => {
    const rules = campaign.find('class', classId)
    return rules ? { rules, level } : []
  })
}

export function levelOf(character: Character): number {
  return totalLevelOf(character.classes)
}

export function scoreOf(character: Character, ability: string): number {
  return character.abilities[ability] ?? USUAL_SCORE
}

export function presentScoreOf(character: Character, ability: string): number {
  return Math.max(0, scoreOf(character, ability) - (character.abilitiesLost[ability] ?? 0))
}

export function settlerFor({ overrides }: Character): Settle {
  return ({ style = 'plain', ...figure }) => {
    const override = overrides[figure.key] ?? null
    return override === null
      ? { ...figure, style }
      : { ...figure, style, value: override, byTheRules: figure.value }
  }
}

/** With `inHand`, as if it wielded those too. */
export function figuresOf(
  campaign: CampaignView,
  character: Character,
  inHand: WornGear[] = [],
): Figures {
  const { training } = character
  const abilities = Object.fromEntries(
    gameOf(campaign).abilities.map((name) => [name, presentScoreOf(character, name)]),
  )
  const makeup = {
    abilities,
    training,
    classes: classesOf(campaign, character),
    worn: [...itemsOf(campaign, character).filter((item) => item.worn), ...inHand],
    descendsFrom: campaign.get('partyRules').descendsFrom,
  }
  return gameOf(campaign).figuresOf(makeup, settlerFor(character))
}

/** None in a game that does not measure movement. */
export function movementOf(campaign: CampaignView, character: Character) {
  const { speed } = loadOf(campaign, character)
  return speed === null
    ? undefined
    : settlerFor(character)({ key: 'move', label: 'Move, ft', value: speed, how: 'by load' })
}

/** Undefined at the top of the table. With several classes it goes by the total level. */
export function xpForNextLevel(campaign: CampaignView, character: Character): number | undefined {
  return classesOf(campaign, character)[0]?.rules.levels[levelOf(character)]?.xp
}

export function isDueALevel(campaign: CampaignView, character: Character): boolean {
  const needed = xpForNextLevel(campaign, character)
  return Boolean(needed) && character.xp >= (needed ?? 0)
}

/** "Fighter 3 / Wizard 1", or the role of someone with no class. */
export function writeClasses(campaign: CampaignView, character: Character): string {
  const classes = classesOf(campaign, character).map(({ rules, level }) => `${rules.name} ${level}`)
  return classes.join(' / ') || ROLE_NAMES[character.role]
}

export function writeHitDice({ rules, level }: ClassLevels): string {
  const fixed = Array.from(
    { length: level },
    (_, index) => rowOf({ rules, level: index + 1 })?.fixedHp ?? null,
  )
  const extra = fixed.reduce<number>((sum, points) => sum + (points ?? 0), 0)
  return `${fixed.filter((points) => points === null).length}d${rules.hitDie}${extra ? `+${extra}` : ''}`
}

/** Those that Decisive Combat leaves with nothing to work on. An empty ruling is still to be made. */
export function damageFeatsOf(campaign: CampaignView, character: Character) {
  const lines = [
    ...character.feats.split('\n'),
    ...classesOf(campaign, character).flatMap(featuresOf),
  ]
  return damageFeatsIn(lines).map((name) => ({
    name,
    ruling: character.featRulings.find((ruled) => ruled.name === name)?.ruling ?? '',
  }))
}

type HitPoints = Pick<Character, 'hp' | 'maxHp'>

/** Someone who was unhurt stays so when the maximum changes, and no one is left over it. */
export function withMaxHp({ hp, maxHp: before }: HitPoints, maxHp: number) {
  return { maxHp, hp: hp === before ? maxHp : Math.min(hp, maxHp) }
}

/** Healing stops at the maximum. A plain number is the GM's word, and does not. */
export function parseHitPoints(text: string, { hp, maxHp }: HitPoints): number {
  const typed = parseAdjusted(text, hp, CHARACTER_RANGES.hp)
  return text.trim().startsWith('+') ? Math.min(typed, Math.max(hp, maxHp)) : typed
}

/** A class of the GM's own starts as a copy of another, or else of the plainest one. */
export function modelClassOf(campaign: CampaignView, likeId = 'fighter') {
  return campaign.find('class', likeId) ?? campaign.ofKind('class')[0]
}
