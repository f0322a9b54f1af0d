import type { FoesDraft } from '@shared/campaign/combat/foes'
import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import type { Send } from '@shared/campaign/run-command'
import { gameOf } from '@shared/campaign/settings/queries'
import type { Monster } from '@shared/rules/combat/monster'
import { refuse } from '@shared/rules/refusal'
import { flavourOf, type Foes } from './quickbog-flavours'

interface Prepared {
  name: string
  foes: Foes
  loot?: string
  notes: string
}

export function foesFrom(monsters: Monster[], foes: Foes): FoesDraft[] {
  return Object.entries(foes).map(([name, number]) => ({
    number,
    monster: monsters.find((facts) => facts.name === name) ?? refuse(`The Library has no ${name}.`),
  }))
}

function addEncounter(send: Send, monsters: Monster[], { foes, ...fields }: Prepared): void {
  const holderId = send('create', { kind: 'encounter', fields }).madeId ?? ''
  send('addFoes', { holderId, foes: foesFrom(monsters, foes) })
}

export function addEncounters(campaign: WorkingCopy, send: Send, monsters: Monster[]): void {
  const coin = gameOf(campaign).standardCoin.symbol
  const { toll, choir, lair } = flavourOf(campaign)
  const encounters: Prepared[] = [
    { name: 'Causeway toll', loot: `85 ${coin}\nlantern\nthe toll book`, ...toll },
    {
      name: 'Ghouls out walking',
      foes: { 'Civilised Ghoul': '1d4+1' },
      notes: 'They fight only if someone is rude about their hats.',
    },
    { name: 'The Choir comes singing', loot: `12 ${coin}\nwaterproof hymn book`, ...choir },
    lair,
  ]
  for (const encounter of encounters) addEncounter(send, monsters, encounter)
}
