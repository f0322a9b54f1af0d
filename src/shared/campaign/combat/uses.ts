// What a monster has spent of whatever it can do only so often.
import type { Creature } from './fighters'

export function timesUsed({ used }: Creature, name: string): number {
  return used.find((use) => use.name === name)?.times ?? 0
}

export function withUse(creature: Creature, name: string): Creature {
  const others = creature.used.filter((use) => use.name !== name)
  return { ...creature, used: [...others, { name, times: timesUsed(creature, name) + 1 }] }
}
