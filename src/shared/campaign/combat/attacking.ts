import type { Edge } from '../../rules/combat/fight-rules'
import type { Action, Fighter } from '../../rules/combat/fighter'
import { readDuration } from '../../rules/combat/lasting'
import { hasLanded, stakeOf, strike, type Call, type Strike } from '../../rules/combat/strike'
import { writeOutcome, writeStrike } from '../../rules/combat/writing'
import { joinDetails } from '../../rules/wording'
import { secondsOf } from '../clock/queries'
import type { Bout } from './bout'
import { afflict, PLAIN_AFFLICTION, writeAfflictions } from './conditions'
import { suffer } from './harming'
import type { Affliction, Prompt } from './records'
import { DRAINED } from './terms'

/** Null for a duration with no length. */
export function secondsLasting(bout: Bout, text: string, level = 1): number | null {
  const span = readDuration(text, level, bout.rules.roundSeconds, bout.scene.dice)
  return span ? secondsOf(bout.campaign, span) : null
}

export function afflictionsOf(bout: Bout, byId: string, action: Action): Affliction[] {
  const { name: cause, inflicts, lasts, saveEnds, save, drain } = action
  const common = { ...PLAIN_AFFLICTION, cause, byId }
  const later =
    saveEnds && save
      ? ({
          against: save.against,
          dc: save.dc,
          when: 'turnEnd',
          onlyIf: '',
          isMagical: false,
        } as const)
      : null
  return [
    ...(inflicts
      ? [{ ...common, name: inflicts, seconds: secondsLasting(bout, lasts), save: later }]
      : []),
    ...(drain ? [{ ...common, name: DRAINED, drain }] : []),
  ]
}

type Threat = Omit<Prompt, 'rollerId'>

/** The save that an action calls for, with its damage rolled. */
export function threatOf(bout: Bout, action: Action, afflictions: Affliction[], real?: number[]) {
  const { name, save, origin, ignoresArmour } = action
  const parts = stakeOf(bout.table, action, real)
  const harms = parts.map(({ amount, type }) => ({ amount, type }))
  const threat: Threat = {
    type: 'threat',
    cause: `against ${name}`,
    edge: 0,
    hasFailed: false,
    conditionId: null,
    against: save?.against ?? '',
    dc: save?.dc ?? null,
    stake: { harms, origin, ignoresArmour, halves: save?.halves ?? false },
    afflictions,
  }
  return { threat, parts }
}

const VERBS = { miss: 'misses', glance: 'glances', hit: 'hits', critical: 'critically hits' }

function tellStrike(
  bout: Bout,
  attacker: Fighter,
  action: Action,
  target: Fighter,
  result: Strike,
) {
  const harm = result.parts.length > 0 ? ` for ${result.taken}` : ''
  bout.tell(
    `${attacker.name} ${VERBS[result.outcome]} ${target.name}${harm}`,
    joinDetails(action.name, writeStrike(bout.table.rules, target, result)),
    writeOutcome(result),
  )
}

interface Swing {
  attacker: Fighter
  action: Action
  targetId: string
  /** An edge that is left out goes by the conditions of the two. */
  call: Call
  afflictions: Affliction[]
}

export function swing(bout: Bout, { attacker, action, targetId, call, afflictions }: Swing): void {
  const { table } = bout
  const target = bout.fighter(targetId)
  const edge: Edge = call.edge ?? table.rules.edgeOf(attacker, target)
  const result = strike(table, action, target, { ...call, edge })
  tellStrike(bout, attacker, action, target, result)

  // Where every attack lands, it takes Critical Damage to do more than harm.
  const needsCritical = table.rules.woundsStrength && action.origin.by === 'weapon'
  suffer(bout, target, result, needsCritical ? afflictions : [])
  if (!hasLanded(result) || needsCritical || result.health.isDead) return

  if (action.save) {
    bout.ask({ ...threatOf(bout, action, afflictions).threat, rollerId: targetId })
    return
  }
  const names = writeAfflictions(bout, targetId, afflictions)
  if (names) bout.tell(`${target.name} is ${names}`, action.name)
  afflict(bout, targetId, afflictions)
}
