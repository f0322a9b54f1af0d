import { calendarOf } from '../../campaign/calendar/queries'
import { parseHitPoints, presentScoreOf, scoreOf } from '../../campaign/characters/queries'
import { CHARACTER_RANGES } from '../../campaign/characters/terms'
import { nowOf, type Passage } from '../../campaign/clock/queries'
import { membersOf } from '../../campaign/groups/queries'
import { holdersOf, itemsOf } from '../../campaign/inventory/queries'
import { xpForTreasure } from '../../campaign/ledger/queries'
import { setOf } from '../../campaign/magic/sets'
import type { DealDraft, NightDraft } from '../../campaign/morning/night'
import { gameOf } from '../../campaign/settings/queries'
import type { Day } from '../../rules/calendar/calendar'
import { addSpan, parseSpan } from '../../rules/calendar/span'
import type { GearDraft } from '../../rules/inventory/gear'
import { attempt, refuse } from '../../rules/refusal'
import { parseAdjusted, parseWholeNumber } from '../../rules/wording'
import { linesIn, readGearList, rollAmounts } from '../gear-list'
import { dungeonChosen, holderChosen, marketIdChosen, usualBuyerOf, type Setting } from './choices'
import { readDay } from './days'
import type { MorningDraft } from './draft'
import { splitAtCommas, withinLength } from './lines'
import { readMagic } from './magic'
import { readRoom, roomReadersOf } from './rooms'
import { readDeal, readUse, type Thing } from './things'

export interface MorningReading {
  /** All that could be read. */
  night: Omit<NightDraft, 'today'>
  /** By field: its name in the draft, then any character's id or visit's index, as in "day 0". */
  problems: Map<string, string>
  passage: Passage
  /** Of each visit. */
  days: (Day | undefined)[]
  /** Treasure that the Library does not know, and that has no stated worth. */
  unknown: string[]
}

/** Reads each line by itself, so that every one that matches nothing is named at once. */
class MorningReader {
  private readonly problems = new Map<string, Set<string>>()
  /** It grows with what is found and bought, which can then be sold and used. */
  private readonly things: Thing[]
  private unknown: string[] = []

  constructor(
    private readonly setting: Setting,
    private readonly draft: MorningDraft,
    private readonly catalogue: readonly GearDraft[],
  ) {
    const { campaign, group } = setting
    this.things = holdersOf(campaign, group).flatMap((holder) => itemsOf(campaign, holder))
  }

  read(): MorningReading {
    const { draft } = this
    const { campaign, group, session } = this.setting
    const from = nowOf(campaign)
    const to = this.field('span', draft.span, (text) =>
      addSpan(calendarOf(campaign), from, parseSpan(text)),
    )
    const passage = { from, to: to ?? from }
    const days = draft.visits.map(({ day }, index) =>
      this.attempt(`day ${index}`, () => readDay(campaign, passage, day)),
    )

    const health = this.health()
    const loot = this.loot()
    const visits = this.visits(days.map((day) => day && day.serial - from.day))
    const belongings = { holders: holdersOf(campaign, group), things: this.things }
    const used = this.list('used', draft.used, (line) => readUse(belongings, line))
    const magic = this.list('magic', draft.magic, (line) =>
      readMagic(campaign, membersOf(campaign, group), line),
    )
    const night = {
      sessionId: session?.id,
      groupId: group.id,
      span: to && draft.span,
      isCamping: draft.isCamping,
      roomIds: this.roomIds('rooms'),
      clearedIds: this.roomIds('cleared'),
      lootedIds: this.roomIds('looted'),
      health,
      used,
      areMealsCounted: used.some(({ isMeal }) => isMeal),
      visits,
      castings: magic.filter((line) => 'spellId' in line),
      rites: magic.filter((line) => 'riteId' in line),
      loot,
      endsAt: this.endsAt(),
      jots: draft.jots.split('\n').filter((line) => line.trim()),
    }
    const problems = new Map([...this.problems].map(([field, all]) => [field, [...all].join(' ')]))
    return { night, problems, passage, days, unknown: this.unknown }
  }

  private attempt<Value>(field: string, work: () => Value): Value | undefined {
    const reading = attempt(work)
    if (reading.ok) return reading.value
    this.problems.set(field, (this.problems.get(field) ?? new Set<string>()).add(reading.problem))
    return undefined
  }

  private field<Value>(
    field: string,
    text = '',
    parse: (text: string) => Value,
  ): Value | undefined {
    return text.trim() ? this.attempt(field, () => parse(text.trim())) : undefined
  }

  private linesIn(field: string, text: string): string[] {
    return linesIn(text).flatMap((line) => this.attempt(field, () => withinLength(line)) ?? [])
  }

  private lines<Value>(field: string, text: string, parse: (line: string) => Value): Value[] {
    return this.linesIn(field, text)
      .map((line) => this.field(field, line, parse))
      .filter((value) => value !== undefined)
  }

  /** A comma parts two things, unless the line is one thing as it stands: "Oil, flask". */
  private list<Value>(field: string, text: string, parse: (line: string) => Value): Value[] {
    const lines = this.linesIn(field, text).flatMap((line) =>
      attempt(() => parse(line)).ok ? line : splitAtCommas(line),
    )
    return this.lines(field, lines.join('\n'), parse)
  }

  private roomIds(box: 'rooms' | 'cleared' | 'looted'): string[] {
    const dungeon = dungeonChosen(this.setting, this.draft.dungeonId)
    return this.linesIn(box, this.draft[box])
      .flatMap((line) => roomReadersOf(this.setting.campaign, dungeon, line))
      .flatMap((read) => this.attempt(box, read) ?? [])
      .map(({ id }) => id)
  }

  private health(): NightDraft['health'] {
    return membersOf(this.setting.campaign, this.setting.group).flatMap((member) => {
      const { id } = member
      const { isDead = false, ...typed } = this.draft.health[id] ?? {}
      const hp = this.field(`hp ${id}`, typed.hp, (text) => parseHitPoints(text, member))
      const full = scoreOf(member, 'STR')
      const strengthLost = this.field(
        `strength ${id}`,
        typed.strength,
        (text) => full - parseAdjusted(text, presentScoreOf(member, 'STR'), { min: 0, max: full }),
      )
      const isUntouched = hp === undefined && strengthLost === undefined && !isDead
      return isUntouched ? [] : { characterId: id, hp, strengthLost, isDead }
    })
  }

  private loot(): NightDraft['loot'] {
    const { draft } = this
    const { campaign, session } = this.setting
    const game = gameOf(campaign)
    const found = this.field('treasure', draft.treasure, (text) =>
      readGearList(rollAmounts(text, session?.id ?? ''), game, this.catalogue),
    )
    const earned = this.field('xp', draft.xp, (text) =>
      parseWholeNumber(text.replace(/xp$/i, ''), CHARACTER_RANGES.xp),
    )
    if (!found && !earned) return undefined
    const holder = this.attempt(
      'treasure',
      () =>
        holderChosen(this.setting, draft.holderId) ?? refuse('The party has no one to take it.'),
    )
    if (!holder) return undefined

    const { stacks = [], coins = {} } = found ?? {}
    this.things.push(...stacks.map(({ gear }) => ({ ...gear, holderId: holder.id })))
    this.unknown = stacks.filter(({ isKnown }) => !isKnown).map(({ gear }) => gear.name)
    const forCoins =
      draft.isWorthXp && game.has.xpForTreasure ? xpForTreasure(campaign, coins, stacks) : 0
    return { holderId: holder.id, stacks, coins, xp: (earned ?? 0) + forCoins }
  }

  private noteBought(deal: DealDraft): DealDraft {
    if (deal.type === 'goods')
      this.things.push({ name: deal.name, type: deal.gear?.type, holderId: deal.holderId })
    if (deal.type === 'set') {
      const { name } = setOf(this.setting.campaign, deal.schoolId, deal.level)
      this.things.push({ name, holderId: deal.holderId })
    }
    return deal
  }

  private visits(days: (number | undefined)[]): NightDraft['visits'] {
    const { setting, draft, catalogue, things } = this
    const { campaign, group } = setting
    const fallenIds = Object.keys(draft.health).filter((id) => draft.health[id]?.isDead)
    const buyerId = usualBuyerOf(setting, fallenIds)?.id
    const shop = { campaign, catalogue, things, buyerId, holders: holdersOf(campaign, group) }
    return draft.visits.flatMap((visit, index) => {
      const day = days[index]
      const deals = this.lines(`deals ${index}`, visit.deals, (line) =>
        this.noteBought(readDeal(shop, line)),
      )
      const marketId = marketIdChosen(setting, visit.marketId)
      return day === undefined || deals.length === 0 ? [] : { day, marketId, deals }
    })
  }

  private endsAt(): NightDraft['endsAt'] {
    const { campaign } = this.setting
    const { endId, endRoom } = this.draft
    if (campaign.find('place', endId)) return { placeId: endId }
    const dungeon = campaign.find('dungeon', endId)
    return (
      dungeon &&
      this.attempt('endRoom', () => ({
        roomId: readRoom(
          campaign,
          dungeon,
          endRoom.trim() || refuse('Type the room that they are in.'),
        ).id,
      }))
    )
  }
}

export function readMorning(
  setting: Setting,
  draft: MorningDraft,
  catalogue: readonly GearDraft[],
): MorningReading {
  return new MorningReader(setting, draft, catalogue).read()
}
