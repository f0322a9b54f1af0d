import { hash } from 'node:crypto'
import { afterAll, expect, test, vi } from 'vitest'
import { LoadedRecords } from '@renderer/stores/loaded-records'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { ALL_KINDS } from '@shared/campaign/core/reflection'
import { ARGS } from '@shared/campaign/random-gm.fixture'
import { ODD, slotsIn } from '@shared/formats/mangled-json.fixture'
import { diceFor } from '@shared/rules/dice/source'
import { GAME_IDS } from '@shared/rules/games/games'
import { attempt } from '@shared/rules/refusal'
import { checkCampaignFile } from './check'
import { IS_LONG, sampleOnDisk, SEED } from './files.fixture'
import { requestOf, runsOfEveryCommand } from './runs.fixture'
import { updateOf } from './update'

const CAMPAIGNS = IS_LONG ? 100 : 1
const COMMANDS_EACH = IS_LONG ? 1_000 : 300
const NAMES = Object.keys(ARGS)
/** Screens load these for one owner at a time. */
const OWNED = { item: 'character', room: 'dungeon', noteText: 'note' }
const WHOLE = ALL_KINDS.filter((kind) => !(kind in OWNED))
const OPENINGS = IS_LONG ? runsOfEveryCommand() : []

const counts = { done: 0, refused: 0, idle: 0, turns: 0, reopenings: 0, checks: 0 }
const succeeded = new Set()
const overTheBridge = (value) => JSON.parse(JSON.stringify(value))

/** A campaign's file, a window's store, and what the file held at each step of its history. */
class Play {
  digests = []
  depth = 0

  constructor(disk) {
    this.disk = disk
    vi.stubGlobal('window', { tallow: { request: (_, payload) => this.answerBelonging(payload) } })
    this.open()
  }

  open() {
    this.file = this.disk.open()
    this.store = new LoadedRecords()
    const records = this.file.read((saved) => WHOLE.flatMap((kind) => saved.ofKind(kind)))
    this.store.add(WHOLE, overTheBridge(records))
  }

  async answerBelonging(payload) {
    const { kind, ids } = JSON.parse(payload)
    const value = this.file.read((saved) => ids.map((id) => saved.belongingTo(kind, id)))
    return JSON.stringify({ ok: true, value })
  }

  /** Straight from the tables, past the cache. */
  rows(sql, ...values) {
    const sum = `SELECT ifnull(group_concat(text), '') AS text FROM (${sql})`
    return this.file.connection.get(sum, ...values).text
  }

  /** At one step of the history the file is always the same, however play came back to it. */
  expectAsBefore() {
    const records = this.rows('SELECT json AS text FROM records ORDER BY id')
    const digest = hash('sha1', records + this.rows('SELECT target || source AS text FROM refs'))
    expect(digest).toBe((this.digests[this.depth] ??= digest))
  }

  async expectWindowToAgree() {
    const expectSame = (shown, saved) => {
      if (JSON.stringify(shown) !== `[${saved}]`) expect(shown).toEqual(JSON.parse(`[${saved}]`))
    }
    const live = 'SELECT json AS text FROM records WHERE kind = ? AND NOT trashed'
    const owned = `${live} AND id IN (SELECT source FROM refs WHERE target = ?) ORDER BY id`
    for (const kind of WHOLE)
      expectSame(this.store.ofKind(kind), this.rows(`${live} ORDER BY id`, kind))
    for (const [kind, ownerKind] of Object.entries(OWNED)) {
      const ids = this.store.ofKind(ownerKind).map(({ id }) => id)
      await this.store.fetchBelonging(kind, ids)
      for (const id of ids) expectSame(this.store.belongingTo(kind, id), this.rows(owned, kind, id))
    }
  }

  expectSound() {
    expect(checkCampaignFile(this.disk.path).problems).toEqual([])
    counts.checks++
  }

  send(request, dice) {
    const result = attempt(() => this.file.run(overTheBridge(request), dice))
    if (!result.ok) return counts.refused++
    if (result.value.changes.length === 0) return counts.idle++
    this.show(result.value)
    this.digests.length = ++this.depth
    succeeded.add(request.name)
    return counts.done++
  }

  turn(direction, steps) {
    this.expectAsBefore()
    for (let step = 0; step < steps && this.file.history[direction]; step++) {
      this.show(this.file.turn(direction))
      this.depth += direction === 'undo' ? -1 : 1
      if (this.digests[this.depth]) this.expectAsBefore()
      counts.turns++
    }
  }

  show(outcome) {
    this.store.apply(overTheBridge(updateOf(outcome, {}).changes))
  }

  reopen() {
    this.expectAsBefore()
    this.file.close()
    this.expectSound()
    this.open()
    this.expectAsBefore()
    counts.reopenings++
  }
}

/** One in five has a value replaced by nonsense, or by the id of some other record. */
function randomRequest(campaign, dice) {
  const pick = (list) => list[dice(list.length) - 1]
  const request = overTheBridge(requestOf(campaign, [pick(NAMES), dice(5_000)]))
  const slots = slotsIn(request.args)
  if (slots.length === 0 || dice(5) > 1) return request
  const [owner, key] = pick(slots)
  owner[key] = dice(2) === 1 ? pick(ODD) : campaign.lastIdOf(pick(ALL_KINDS))
  return request
}

test.each(Array.from({ length: CAMPAIGNS }, (_, number) => number))(
  'random GM %i: the file stays sound, the window agrees with it, and undo is exact',
  async (number) => {
    const opening = OPENINGS[number] ?? []
    const game = GAME_IDS[(SEED + number) % GAME_IDS.length]
    const sample = opening.length > 0 ? undefined : await sampleCampaign(game, SEED + number)
    const play = new Play(sampleOnDisk(sample))
    const dice = diceFor('random GM', SEED, number)
    play.expectAsBefore()

    for (let count = 0; count < COMMANDS_EACH; count++) {
      const request = play.file.read((saved) =>
        opening[count] ? requestOf(saved, opening[count]) : randomRequest(saved, dice),
      )
      try {
        play.send(request, opening[count] ? diceFor(count) : dice)
        if (opening[count]) continue
        if (dice(10) === 1) play.expectAsBefore()
        if (dice(25) === 1) await play.expectWindowToAgree()
        if (dice(40) === 1) {
          play.turn('undo', dice(12))
          if (dice(10) === 1) play.reopen()
          play.turn('redo', dice(12))
        }
      } catch (cause) {
        throw new Error(`At command ${count} in ${game}: ${JSON.stringify(request)}`, { cause })
      }
    }

    await play.expectWindowToAgree()
    play.reopen()
    const reached = play.depth
    play.turn('undo', 100)
    expect(play.depth).toBe(Math.max(0, reached - 100))
    await play.expectWindowToAgree()
    play.expectSound()
  },
)

test.runIf(IS_LONG)('every kind of command has succeeded', () => {
  expect(NAMES.filter((name) => !succeeded.has(name))).toEqual([])
})

afterAll(() => {
  vi.unstubAllGlobals()
  if (IS_LONG) console.log({ ...counts, kinds: succeeded.size })
})
