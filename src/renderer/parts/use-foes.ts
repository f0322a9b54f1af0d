import { computed } from 'vue'
import type { FoesDraft } from '@shared/campaign/combat/foes'
import { gameOf } from '@shared/campaign/settings/queries'
import { foldName } from '@shared/library/rows'
import { filterRows, searchRows } from '@shared/library/search'
import {
  mayBeStatBlock,
  readFoeLine,
  singularOf,
  spellingsOf,
  splitFoeLines,
} from '@shared/rules/combat/foe-line'
import type { Monster } from '@shared/rules/combat/monster'
import { capitalise } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import { useLibrary } from '@renderer/stores/library'

const MOST_WORDS = 7

/** The same for "giant rat" and "Rat, Giant". */
const wordsOf = (name: string): string => foldName(name).split(' ').sort().join(' ')

/** Turns typed lines into monsters, from the campaign, the Library or the line itself. */
export function useFoes() {
  const campaign = useCampaign()
  const library = useLibrary()

  const own = computed(() =>
    campaign.view
      .ofKind('monster')
      .map(({ id, name, hp }) => ({ id, name, brief: `${hp} hp · in this campaign` })),
  )

  /** With any hit points or defence that the line gives in place of its own. */
  function foesOf(monster: Monster | string, text: string): FoesDraft {
    const { number, hp, defence } = readFoeLine(text)
    if (hp === undefined && defence === undefined) return { number, monster }
    const facts = typeof monster === 'string' ? campaign.view.get('monster', monster) : monster
    const hitPoints = hp === undefined ? {} : { hp, hitDice: '' }
    return { number, monster: { ...facts, ...hitPoints, defence: defence ?? facts.defence } }
  }

  /** Undefined without hit points. */
  function madeUp(text: string): FoesDraft | undefined {
    const {
      number,
      name,
      hp,
      defence = gameOf(campaign.view).monsters.unarmoured,
    } = readFoeLine(text)
    const singular = number === '1' ? name : singularOf(name)
    return hp === undefined
      ? undefined
      : { number, monster: { name: capitalise(singular) || 'Foe', hp, defence } }
  }

  async function lookUp(text: string, isExact = false): Promise<FoesDraft | undefined> {
    const { name } = readFoeLine(text)
    const rows = [
      ...own.value.map(({ id, name }) => ({ id, foldedName: foldName(name), foldedFacets: '' })),
      ...filterRows(library.rows, { type: 'monster', game: campaign.view.get('settings').game }),
    ]
    const [row] = name ? searchRows(rows, ...spellingsOf(name)) : []
    const isIt =
      row && (!isExact || spellingsOf(name).map(wordsOf).includes(wordsOf(row.foldedName)))
    if (!isIt) return madeUp(text)
    if (campaign.view.find('monster', row.id)) return foesOf(row.id, text)
    const entry = await library.entry(row.id)
    return entry?.type === 'monster' ? foesOf(entry.facts, text) : undefined
  }

  /** Each of the kinds in a line, and the words that name none. */
  async function read(text: string): Promise<{ foes: FoesDraft[]; unknown: string[] }> {
    await library.load()
    const lines = splitFoeLines(text)
    const found = await Promise.all(lines.map((line) => lookUp(line)))
    return {
      foes: found.filter((foes) => foes !== undefined),
      unknown: lines.filter((_, index) => !found[index]),
    }
  }

  /** Undefined unless the line is a stat block. The parser is loaded only for one that may be. */
  async function pasted(text: string) {
    if (!mayBeStatBlock(text)) return undefined
    const { loadStatBlocks } = await import('./load-stat-blocks')
    const { readPastedFoes } = await loadStatBlocks()
    return readPastedFoes(text, campaign.view.get('settings').game)
  }

  /** The monsters that a table's entry opens with, as in "3 ghouls, out walking". */
  async function openingOf(text: string): Promise<FoesDraft[]> {
    await library.load()
    const found = await Promise.all(
      splitFoeLines(text).map(async (line) => {
        const words = line.split(/\s+/).slice(0, MOST_WORDS)
        const openings = words.map((_, dropped) =>
          words
            .slice(0, words.length - dropped)
            .join(' ')
            .replace(/[,.:;]$/, ''),
        )
        const named = openings.filter((opening) => readFoeLine(opening).name)
        return (
          (await Promise.all(named.map((opening) => lookUp(opening, true)))).find(Boolean) ?? []
        )
      }),
    )
    return found.flat()
  }

  return { openingOf, own, foesOf, madeUp, pasted, read }
}
