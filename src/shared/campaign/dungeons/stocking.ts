import { z } from 'zod'
import { monsterSchema, type Monster } from '../../rules/combat/monster'
import type { DiceSource } from '../../rules/dice/source'
import { tierOf } from '../../rules/dungeons/exploring-rules'
import { Furnisher, type Contents, type NamedFoes } from '../../rules/dungeons/furnishing'
import { copyIn } from '../combat/foes'
import type { Scene } from '../core/command'
import { gameOf } from '../settings/queries'
import type { Room } from './queries'
import { isWritten, markOf, type RolledField } from './rolled'

/** The Library's stat blocks for the monsters that might be wanted, since a handler cannot reach it. */
export const bestiarySchema = z.array(monsterSchema).max(500).default([])

/** Turns what the generator rolls into a room's fields. */
export class Stocker {
  readonly furnisher: Furnisher

  /** It repeats nothing that is in `rooms`, for as long as it has anything else. */
  constructor(
    private readonly scene: Scene,
    private readonly bestiary: Monster[],
    dice: DiceSource,
    rooms: readonly Room[],
    partyLevel: number,
  ) {
    const { exploring, standardCoin } = gameOf(scene.campaign)
    const tier = tierOf(exploring, partyLevel)
    const basics = (exploring.basicMonsters[tier - 1] ?? []).filter((name) =>
      this.findMonster(name),
    )
    const lines = rooms.flatMap(({ text, detail, twist, treasure }) => [
      text,
      detail,
      twist,
      treasure,
    ])
    const used = new Set(lines.flatMap((text) => text.split('\n')))
    this.furnisher = new Furnisher(
      dice,
      { basics, coin: standardCoin.symbol, hoard: exploring.hoard * tier, tier },
      used,
    )
  }

  /** Fills those of some fields that the GM has not written. */
  stock(room: Room, contents: Partial<Contents>, fields: readonly RolledField[]): Room {
    const free = fields.filter((field) => !isWritten(room, field))
    const values = free.map((field): [RolledField, Room[RolledField]] => [
      field,
      field === 'foes' ? this.foesOf(contents.foes ?? []) : (contents[field] ?? ''),
    ])
    const marks = values.map(([field, value]) => [field, markOf(value)])
    return {
      ...room,
      ...Object.fromEntries(values),
      rolled: { ...room.rolled, ...Object.fromEntries(marks) },
    }
  }

  private findMonster(name: string) {
    const isIt = (monster: Monster): boolean => monster.name === name
    return this.scene.campaign.ofKind('monster').find(isIt)?.id ?? this.bestiary.find(isIt)
  }

  /** A monster that neither the campaign nor the Library has is left out. */
  private foesOf(foes: NamedFoes[]): Room['foes'] {
    return foes.flatMap(({ name, number }) => {
      const monster = this.findMonster(name)
      return monster ? { monsterId: copyIn(this.scene, monster), number } : []
    })
  }
}
