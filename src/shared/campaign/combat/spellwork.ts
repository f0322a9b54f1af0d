import type { Fighter, Side } from '../../rules/combat/fighter'
import { spellcastingOf } from '../../rules/combat/spellcasting'
import type { SpellFacts } from '../../rules/magic/spell'
import { spellAction, type Power } from '../../rules/magic/spell-action'
import { verdictOn, type Complication } from '../../rules/magic/verdict'
import { figuresOf, levelOf, type Character } from '../characters/queries'
import type { CampaignView } from '../core/campaign'
import { castingOf } from '../magic/queries'
import type { Combatant, Creature } from './fighters'

/** A spell's DC is this and the bonus to hit with it. */
const BASE_DC = 8

/** By a class that has the spell on its list, if it has several. */
function characterPower(campaign: CampaignView, character: Character, { lists }: SpellFacts) {
  const { others } = figuresOf(campaign, character)
  const valueOf = (key: string) => others.find((figure) => figure.key === key)?.value
  const byList = lists.map((list) => valueOf(`dc.${list}`)).find((dc) => dc !== undefined)
  const dc = byList ?? others.find(({ key }) => key.startsWith('dc.'))?.value ?? null
  const toHit = dc === null ? (valueOf('attack') ?? 0) : dc - BASE_DC
  const modifier = dc === null ? 0 : toHit - (valueOf('proficiency') ?? 0)
  return { level: levelOf(character), dc, toHit, modifier }
}

function creaturePower({ monster }: Creature) {
  const { dc = null, toHit, level, modifier } = spellcastingOf(monster)
  return {
    level: level ?? (parseInt(monster.hitDice) || 1),
    dc,
    toHit: toHit ?? (dc === null ? 0 : dc - BASE_DC),
    modifier,
  }
}

/** What the GM has said of one casting. */
export interface Said {
  slotLevel: number
  /** In place of the caster's own. */
  dc: number | null
  /** By target. */
  complications: Record<string, Complication | undefined>
}

/** A spell in one caster's hands, for the tracker to show and the command to carry out. */
export function spellworkOf(
  campaign: CampaignView,
  caster: Combatant,
  side: Side,
  spell: SpellFacts,
  said: Said,
) {
  const usual =
    caster.kind === 'character' ? characterPower(campaign, caster, spell) : creaturePower(caster)
  const power: Power = {
    ...usual,
    dc: said.dc ?? usual.dc,
    slotLevel: Math.max(spell.level, said.slotLevel),
  }
  const casting = castingOf(campaign, spell)
  const { effect } = casting
  return {
    effect,
    power,
    action: spellAction(spell, effect, power),
    verdictOn: (target: Fighter) =>
      verdictOn(casting, target, {
        isFought: target.side !== side,
        complication: said.complications[target.id],
      }),
  }
}

export type Spellwork = ReturnType<typeof spellworkOf>
