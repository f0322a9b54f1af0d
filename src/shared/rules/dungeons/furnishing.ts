import { timesDice } from '../combat/damage'
import { pluralOf, checkFoeNumber } from '../combat/foe-line'
import type { DiceSource } from '../dice/source'
import { attempt } from '../refusal'
import type { ConceptFacts, Sketch } from './stock/shapes'
import { STOCK } from './stock/stock'

/** What a room is for, which decides what it can be filled with. */
export type Purpose =
  | { type: 'hub' | 'filler' | 'deadEnd' }
  | { type: 'introduction' | 'echo'; concept: ConceptFacts }
  | { type: 'challenge'; concepts: ConceptFacts[] }

export interface NamedFoes {
  name: string
  number: string
}

export interface Contents extends Sketch {
  detail: string
  twist: string
  treasure: string
  foes: NamedFoes[]
}

export interface Larder {
  /** The names of monsters that need no introduction. */
  basics: readonly string[]
  /** The game's coin, and how many of it go with each face of a hoard's dice. */
  coin: string
  hoard: number
  /** Multiplies the dice for how many of a concept's monsters are in a challenge. */
  tier: number
}

const BARE = { twist: '', treasure: '', foes: [] }

/** Fills rooms from the stock, and uses nothing twice for as long as there is anything else. */
export class Furnisher {
  /** `used` is the text that is in the dungeon already. */
  constructor(
    private readonly dice: DiceSource,
    private readonly larder: Larder,
    private readonly used = new Set<string>(),
  ) {}

  /** The stock's lists are never empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.dice(items.length) - 1] as Item
  }

  chance(inSix: number): boolean {
    return this.dice(6) <= inSix
  }

  furnish(purpose: Purpose): Contents {
    switch (purpose.type) {
      case 'hub':
        return { ...BARE, ...this.draw(STOCK.hubs, ({ text }) => text) }
      case 'filler':
        return { ...BARE, ...this.draw(STOCK.fillers, ({ text }) => text) }
      case 'deadEnd':
        return { ...BARE, ...this.draw(STOCK.deadEnds, ({ text }) => text) }
      case 'challenge':
        return this.challenge(purpose.concepts)
      default:
        return this.introduction(purpose.concept)
    }
  }

  /** One that suits any room. */
  detail(): string {
    return this.draw(STOCK.details, String)
  }

  hoard(): string {
    const { coin, hoard } = this.larder
    return `${(this.dice(6) + this.dice(6)) * hoard} ${coin}\n${this.draw(STOCK.rewards, String)}`
  }

  crowd(): NamedFoes[] {
    const { basics } = this.larder
    return basics.length > 0
      ? [{ name: this.draw(basics, String), number: this.pick(['1d4', '1d4+1', '1d6']) }]
      : []
  }

  /** Half of it is no fight. A section's own monsters stay at home until they have been introduced. */
  wanderingTable(): string {
    const monsters = [1, 2, 3].flatMap(() => this.crowd().map(writeFoes))
    return [...monsters, ...[1, 2, 3].map(() => this.draw(STOCK.omens, String))].join('\n')
  }

  private draw<Item>(items: readonly Item[], textOf: (item: Item) => string): Item {
    const fresh = items.filter((item) => !this.used.has(textOf(item)))
    const item = this.pick(fresh.length > 0 ? fresh : items)
    this.used.add(textOf(item))
    return item
  }

  private introduction(concept: ConceptFacts): Contents {
    const written = concept.introductions.filter(({ text }) => text)
    const sign = {
      name: '',
      text: `A sign of ${concept.name}. ${concept.lesson}`.trim(),
      readAloud: '',
      detail: '',
      showsMonster: false,
    }
    const { showsMonster, ...room } = this.draw(
      written.length > 0 ? written : [sign],
      ({ text }) => text,
    )
    return {
      ...BARE,
      ...room,
      name: room.name || concept.name,
      detail: room.detail || this.detail(),
      foes: showsMonster && concept.monster ? [{ name: concept.monster, number: '1' }] : [],
    }
  }

  /** A concept's stronger or opposite version half the time, and otherwise a twist that suits any. */
  private twist(concepts: ConceptFacts[]): Pick<Contents, 'twist' | 'foes'> {
    const own = concepts
      .flatMap(({ stronger, opposite }) => [stronger, opposite])
      .filter((text) => text && !this.used.has(text))
    if (own.length > 0 && this.chance(3)) return { twist: this.draw(own, String), foes: [] }

    const { crowd, ...others } = STOCK.twists
    const [foes] = this.dice(4) === 1 ? this.crowd() : []
    if (!foes) return { twist: this.draw(Object.values(others).flat(), String), foes: [] }
    const text = this.draw(crowd, String)
    const number = text.includes('each of') ? timesDice(foes.number, 2) : foes.number
    return { twist: text.replace('{monsters}', writeFoes(foes)), foes: [{ ...foes, number }] }
  }

  private inStrength(number: string): string {
    const more = timesDice(number, this.larder.tier)
    return attempt(() => checkFoeNumber(more)).ok ? more : number
  }

  private challenge(concepts: ConceptFacts[]): Contents {
    const hosts = concepts.filter(({ arena }) => arena.text)
    const host = hosts.length > 0 ? this.draw(hosts, ({ arena }) => arena.text) : undefined
    const bites = concepts
      .toSorted((a, b) => Number(b === host) - Number(a === host))
      .map(({ name, bite }) => bite || `${name} is here in earnest.`)
    const { twist, foes } = this.twist(concepts)
    const own = concepts.flatMap(({ monster, number }) =>
      monster ? { name: monster, number: this.inStrength(number) } : [],
    )
    return {
      name: host?.arena.name || 'Challenge',
      text: [host?.arena.text, ...bites].filter(Boolean).join('\n'),
      readAloud: host?.arena.readAloud ?? '',
      detail: this.detail(),
      twist,
      treasure: this.hoard(),
      foes: [...own, ...foes],
    }
  }
}

/** In a sentence: "1d4 giant rats", from the Library's "Rat, Giant". */
function writeFoes({ name, number }: NamedFoes): string {
  const plain = name.split(', ').reverse().join(' ').toLowerCase()
  return `${number} ${pluralOf(plain)}`
}
