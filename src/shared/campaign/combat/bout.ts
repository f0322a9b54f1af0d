import type { FightTable } from '../../rules/combat/fight-rules'
import type { Fighter } from '../../rules/combat/fighter'
import { refuse } from '../../rules/refusal'
import { joinDetails, shorten, writeList } from '../../rules/wording'
import type { Campaign } from '../core/campaign'
import type { Scene } from '../core/command'
import { log } from '../log/writing'
import type { RecordOf } from '../records'
import { fighterOf, findCombatant, type Combatant } from './fighters'
import { promptsOf } from './owed'
import { tableOf, type Fight } from './queries'
import type { PlaceInOrder, Prompt } from './records'

type NewPrompt = Pick<Prompt, 'type' | 'rollerId' | 'cause'> & Partial<Prompt>

const MOST_NEWS = 6

/** A fight while one command works on it. Its record is written once, at the end. */
export class Bout {
  readonly campaign: Campaign
  readonly table: FightTable
  readonly rules: RecordOf<'combatRules'>
  /** The clock as it will stand once this command's time has passed. */
  now: number
  private readonly news: { headline?: string; text: string; detail: string }[] = []

  constructor(
    readonly scene: Scene,
    public fight: Fight,
  ) {
    this.campaign = scene.campaign
    this.change({ prompts: promptsOf(scene.campaign, fight) })
    this.table = tableOf(scene.campaign, scene.dice)
    this.rules = scene.campaign.get('combatRules')
    this.now = scene.campaign.get('clock').elapsed
  }

  change(fields: Partial<Fight>): void {
    this.fight = { ...this.fight, ...fields }
  }

  findPlace(id: string | null): PlaceInOrder | undefined {
    return this.fight.order.find((place) => place.id === id)
  }

  place(id: string): PlaceInOrder {
    return this.findPlace(id) ?? refuse('That one is no longer in the fight.')
  }

  changePlace(id: string, fields: Partial<PlaceInOrder>): void {
    const order = this.fight.order.map((place) =>
      place.id === id ? { ...place, ...fields } : place,
    )
    this.change({ order })
  }

  combatant(id: string): Combatant {
    return findCombatant(this.campaign, this.place(id).id) ?? refuse('That one has been deleted.')
  }

  /** For a line of the log, or the name of a step. */
  namesOf(ids: readonly string[], length = 40): string {
    return shorten(writeList(ids.map((id) => this.combatant(id).name)), length)
  }

  fighter(id: string): Fighter {
    return fighterOf(this.campaign, this.combatant(id), this.place(id).side)
  }

  ask(prompt: NewPrompt): void {
    const blank = { against: '', dc: null, edge: 0, hasFailed: false, conditionId: null } as const
    const asked = { ...blank, stake: null, afflictions: [], ...prompt }
    this.change({ prompts: [...this.fight.prompts, asked] })
  }

  /** Goes in the log, and on the tracker. A headline stands there in place of the text. */
  tell(text: string, detail = '', headline?: string): void {
    log(this.campaign, { type: 'move', text, detail: detail || undefined })
    this.news.push({ headline, text, detail })
  }

  save(): void {
    const [first, ...others] = this.news
    if (first) {
      const more = others.slice(0, MOST_NEWS).map(({ text, detail }) => joinDetails(text, detail))
      if (others.length > MOST_NEWS) more.push('The rest is in the log.')
      const detail = [joinDetails(first.headline && first.text, first.detail), ...more].join('\n')
      this.change({ news: { headline: first.headline ?? first.text, detail: detail.trim() } })
    }
    this.campaign.put(this.fight)
  }
}
