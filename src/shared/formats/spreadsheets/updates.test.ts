import { expect, test } from 'vitest'
import { OLD_SCHOOL_GEAR } from '@resources/content/old-school-gear'
import { playing } from '../../campaign/campaign.fixture'
import { recognise } from '../recognise'

function importing() {
  const gm = playing()
  const context = { game: 'old-school', catalogue: OLD_SCHOOL_GEAR }
  const named = (kind, name) => gm.campaign.ofKind(kind).find((each) => each.name === name)
  return {
    ...gm,
    named,
    bring: (text) => gm.send('importDrafts', { drafts: recognise('Sheet', text, context).drafts }),
    edit(kind, name, changes) {
      gm.campaign.put({ ...named(kind, name), ...changes })
      return named(kind, name)
    },
  }
}

const EDITS = { type: 'treasure', weight: 7, bonus: 2, damage: '2d6', charges: 3, notes: 'Hums.' }

test('an item keeps what its row has no cell for', () => {
  const { bring, edit, named } = importing()
  bring('Name,Cost\nRod,10')
  const rod = edit('item', 'Rod', EDITS)
  bring('Name,Cost,Weight,Damage,Charges\nRod,20,,1d4,0')
  expect(named('item', 'Rod')).toEqual({ ...rod, cost: 2_000, damage: '1d4', charges: 0 })
})

test('other columns join the notes, and a Notes cell replaces them', () => {
  const { bring, edit, named } = importing()
  bring('Name,Cost\nRod,10')
  edit('item', 'Rod', EDITS)
  bring('Name,Cost,Rarity\nRod,10,rare')
  bring('Name,Cost,Rarity\nRod,10,common')
  expect(named('item', 'Rod').notes).toBe('Hums.\nRarity: common')
  bring('Name,Cost,Notes\nRod,10,Silent.')
  expect(named('item', 'Rod').notes).toBe('Silent.')
})

test('a character’s other columns join the notes too, however long those are', () => {
  const { bring, edit, named } = importing()
  const story = 'She owes the guild. '.repeat(2_000)
  bring('Name,Class\nAda,Fighter')
  edit('character', 'Ada', { notes: story })
  bring('Name,Class,Eyes\nAda,Fighter,grey')
  bring('Name,Class,Eyes\nAda,Fighter,one')
  expect(named('character', 'Ada').notes).toBe(`${story}\nEyes: one`)
  bring('Name,Class,Notes,Eyes\nAda,Fighter,Paid up.,one')
  expect(named('character', 'Ada').notes).toBe('Paid up.\n\nEyes: one')
})

test('a Gear cell changes only what it says of a thing', () => {
  const { bring, edit, named } = importing()
  bring('Name,Class,Gear\nAda,Fighter,sword; idol; opal worth 5 gp')
  const [sword, idol, opal] = ['Sword', 'Idol', 'Opal'].map((name) => edit('item', name, EDITS))
  bring('Name,Class,Gear\nAda,Fighter,2 swords; idol; opal worth 9 gp')
  expect(named('item', 'Sword')).toEqual({ ...sword, quantity: 2 })
  expect(named('item', 'Idol')).toEqual(idol)
  expect(named('item', 'Opal')).toEqual({ ...opal, cost: 900 })
})

test('four characters without ids and two wolves are six combatants, each of three times', () => {
  const { campaign, send, bring } = importing()
  const sizes = [1, 2, 3].map(() => {
    bring('Name,Class,Level\nAda,fighter,1\nBo,thief,1\nCy,cleric,1\nDee,elf,1')
    send('startFight', { groupId: 'party', foes: [{ monster: 'wolf', number: '2' }] })
    const { length } = campaign.ofKind('fight')[0].order
    send('endFight', {})
    return length
  })
  expect(sizes).toEqual([6, 6, 6])
})

test('a monster keeps what its row has no cell for', () => {
  const { bring, edit, named } = importing()
  bring('Name,AAC,HD,Attacks,Morale,XP\nOgre,13,4+1,club (1d10),10,125')
  const ogre = edit('monster', 'Ogre', { saves: { Death: 3, Wands: 4 }, notes: 'Snores.' })
  bring('Name,AC,HP\nOgre,14,25')
  expect(named('monster', 'Ogre')).toEqual({ ...ogre, defence: 14, hp: 25 })
  bring('Name,HD,Wands\nOgre,4+1,9')
  const saves = { Death: 3, Wands: 9 }
  expect(named('monster', 'Ogre')).toEqual({ ...ogre, defence: 14, hp: 25, saves })
  bring('Name,HD\nOgre,8')
  expect(named('monster', 'Ogre')).toMatchObject({ hitDice: '8d8', hp: 36, saves })
})

test.each([
  ['Large giant, chaotic evil', 'Size', 'Huge', 'Huge giant, chaotic evil'],
  ['Large giant, chaotic evil', 'Alignment', 'neutral', 'Large giant, neutral'],
  ['Large giant, chaotic evil', 'Size,Alignment', 'Huge,N', 'Huge giant, N'],
  ['Large giant, chaotic evil', 'Type', 'fey', 'fey'],
  ['Big, slow and hungry', 'Alignment', 'Chaotic', 'Big, slow and hungry, Chaotic'],
])('a monster that is "%s", given the %s %s, is "%s"', (before, headings, cells, after) => {
  const { bring, edit, named } = importing()
  bring('Name,AAC,HD\nOgre,13,4+1')
  edit('monster', 'Ogre', { nature: before })
  bring(`Name,HD,${headings}\nOgre,4+1,${cells}`)
  expect(named('monster', 'Ogre').nature).toBe(after)
})

test('a monster keeps what a stat block leaves out', () => {
  const { bring, named } = importing()
  bring('Name,AAC,HD,Morale,XP\nOgre,13,4+1,10,125')
  bring('Ogre: AC 4 [15], HD 2 (9hp), Att 1 × club (1d10)')
  expect(named('monster', 'Ogre')).toMatchObject({ defence: 15, hp: 9, morale: 10, xp: 20 })
})

test('a player’s row leaves an NPC of that name alone, and the reverse', () => {
  const { bring, campaign, hero, named } = importing()
  const npcId = hero('Orm', undefined, 1, { role: 'npc' })
  const npc = campaign.get('character', npcId)
  bring('Name,Player,Class,HP\nOrm,Sam,Fighter,7')
  bring('Name,Player,Class,HP\nOrm,Sam,Fighter,8')
  expect(campaign.get('character', npcId)).toEqual(npc)
  bring('Name,Role,HP\nOrm,NPC,3')
  const orms = campaign.ofKind('character').filter(({ name }) => name === 'Orm')
  expect(orms.find(({ id }) => id === npcId).hp).toBe(3)
  expect(orms.filter(({ id }) => id !== npcId)).toMatchObject([{ hp: 8, groupId: 'party' }])
  bring('Name,Holder,Cost\nRod,Orm,1')
  expect(campaign.get('character', named('item', 'Rod').holderId).player).toBe('Sam')
})
