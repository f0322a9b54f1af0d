import type { DiceSource } from '../../rules/dice/source'
import type { Passage } from '../clock/queries'
import type { Remark } from '../log/records'
import type { Campaign, Change } from './campaign'

export interface Happening extends Remark {
  /** The GM has to deal with it, so the clock stops there if the command lets it. */
  halts?: boolean
}

/** Something that will happen by itself, and may change what happens after it. */
export interface Due {
  /** On the clock, in elapsed seconds. */
  at: number
  /** The record that it concerns. It breaks ties, seeds the dice and gets one line of the digest. */
  id: string
  /**
   * The clock stands at its moment. It must leave itself no longer due then. What it gives back
   * replaces anything said earlier in this passage for the same id.
   */
  happen(dice: DiceSource): Happening | undefined
}

/** A subject's part in one passage of time. */
export interface Watch {
  /** Asked again after everything that happens. */
  dues?(): Due[]
  /** For work that is steady between happenings, and so is counted a stretch at a time. */
  keepUp?(fromElapsed: number, toElapsed: number): void
  /**
   * For work that changes nothing else, and so can wait for the end, and for summing up. It is
   * given the time that really passed, which a halt makes less than was asked for.
   */
  finish?(passed: Passage): Remark[]
}

/** The time that is about to pass, and what the command said of it. */
interface Passing {
  passage: Passage
  mayHalt: boolean
  countedIds: readonly string[]
}

/** What a subject does by itself, inside the command that caused it. */
export interface Subject {
  name: string
  watch?(campaign: Campaign, passing: Passing): Watch
  /** Sees each change that a handler made, so that no handler needs to know who else cares. */
  respond?(campaign: Campaign, change: Change): void
}
