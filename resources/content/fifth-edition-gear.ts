// Magic items of the SRD, summed up in our own words, and what the rites call for.
import type { GearDraft } from '@shared/rules/inventory/gear'
import { item, riteGear, TINY } from './gear-rows'

const GP = 100

/** The SRD gives no prices, so these are ours, in gold. */
const PRICES = { Uncommon: 400, Rare: 4_000, 'Very rare': 40_000 }
type Rarity = keyof typeof PRICES

const ATTUNED = 'It needs attunement.'
const WAND = 'It regains 1d6+1 charges at dawn, and may crumble if the last is spent.'

function magic(
  name: string,
  rarity: Rarity,
  weight: number,
  notes: string,
  more: Partial<GearDraft> = {},
): GearDraft {
  return item(name, PRICES[rarity] * GP, weight, { notes: `${rarity}. ${notes}`, ...more })
}

function potion(of: string, rarity: Rarity, notes: string): GearDraft {
  return magic(`Potion of ${of}`, rarity, 0.5, notes, { ...TINY, cost: (PRICES[rarity] * GP) / 2 })
}

const ring = (of: string, rarity: Rarity, notes: string, more = {}) =>
  magic(`Ring of ${of}`, rarity, 0, notes, { ...TINY, ...more })

const wand = (of: string, rarity: Rarity, notes: string) =>
  magic(`Wand of ${of}`, rarity, 1, `${notes} ${WAND}`, { charges: 7 })

const LONGSWORD = { type: 'weapon', damage: '1d8', damageType: 'slashing' } as const

const MAGIC_ITEMS = [
  potion(
    'animal friendship',
    'Uncommon',
    'For an hour the drinker casts animal friendship at will, DC 13.',
  ),
  potion(
    'flying',
    'Very rare',
    'For an hour the drinker flies at their walking speed, and can hover.',
  ),
  potion('gaseous form', 'Rare', 'An hour of gaseous form, with no concentration.'),
  potion('greater healing', 'Uncommon', 'It heals 4d4+4.'),
  potion('superior healing', 'Rare', 'It heals 8d4+8.'),
  potion('supreme healing', 'Very rare', 'It heals 10d4+20.'),
  potion('growth', 'Uncommon', 'The drinker is enlarged for 1d4 hours.'),
  potion('heroism', 'Rare', 'An hour of bless, and of 10 temporary hit points.'),
  potion('hill giant strength', 'Uncommon', 'STR is 21 for an hour.'),
  potion(
    'invisibility',
    'Very rare',
    'An hour unseen, or until the drinker attacks or casts a spell.',
  ),
  potion('resistance', 'Uncommon', 'An hour of resistance to one type of damage.'),
  potion('speed', 'Very rare', 'A minute of haste, with no concentration.'),
  potion('water breathing', 'Uncommon', 'The drinker breathes water for an hour.'),

  ring('feather falling', 'Rare', `The wearer falls 60 ft a round, and lands unhurt. ${ATTUNED}`),
  ring('protection', 'Rare', `+1 to AC, and to saves. ${ATTUNED}`, { bonus: 1 }),
  ring(
    'regeneration',
    'Very rare',
    `It heals 1d6 every ten minutes, above 0 hp, and regrows limbs. ${ATTUNED}`,
  ),
  ring(
    'spell storing',
    'Rare',
    `It holds up to five levels of spells, for the wearer to cast. ${ATTUNED}`,
  ),
  ring('swimming', 'Uncommon', 'The wearer swims 40 ft a round.'),
  ring('water walking', 'Uncommon', 'Any liquid bears the wearer like solid ground.'),

  wand(
    'fireballs',
    'Rare',
    `A charge casts fireball, DC 15, and each further one adds a level. ${ATTUNED}`,
  ),
  wand(
    'lightning bolts',
    'Rare',
    `A charge casts lightning bolt, DC 15, and each further one adds a level. ${ATTUNED}`,
  ),
  wand(
    'magic missiles',
    'Uncommon',
    'A charge casts magic missile, and each further one adds a level.',
  ),
  wand('web', 'Uncommon', `A charge casts web, DC 15. ${ATTUNED}`),

  magic(
    'Dagger of venom',
    'Rare',
    1,
    'Once a day it can be envenomed: a DC 15 CON save, or 2d10 poison and a minute poisoned.',
    { type: 'weapon', damage: '1d4', damageType: 'piercing', handling: 'finesse', bonus: 1 },
  ),
  magic('Dragon slayer', 'Rare', 3, 'It does 3d6 more to dragons.', { ...LONGSWORD, bonus: 1 }),
  magic(
    'Giant slayer',
    'Rare',
    3,
    'It does 2d6 more to a giant, which makes a DC 15 STR save or falls prone.',
    { ...LONGSWORD, bonus: 1 },
  ),
  magic(
    'Sun blade',
    'Rare',
    3,
    `A hilt with a blade of sunlight, which does 1d8 more to undead. ${ATTUNED}`,
    { ...LONGSWORD, damageType: 'radiant', handling: 'finesse', bonus: 2 },
  ),
  magic('Elven chain', 'Rare', 20, 'A chain shirt +1 that anyone can wear untrained.', {
    type: 'armour',
    bonus: 4,
    dexCap: 2,
  }),
  magic(
    'Dwarven plate',
    'Very rare',
    65,
    'Plate +2. As a reaction, the wearer is pushed up to 10 ft less.',
    { type: 'armour', bonus: 10, dexCap: 0 },
  ),

  magic('Amulet of health', 'Rare', 1, `The wearer’s CON is 19, unless it is higher. ${ATTUNED}`),
  magic(
    'Bag of holding',
    'Uncommon',
    15,
    'It holds 500 lb, and weighs no more for it. Keep its contents in a stash, so that they do not count as load.',
  ),
  magic(
    'Boots of elvenkind',
    'Uncommon',
    1,
    'Steps make no sound, which gives advantage on moving silently.',
  ),
  magic(
    'Boots of speed',
    'Rare',
    1,
    `They double walking speed, for ten minutes in all between long rests. ${ATTUNED}`,
  ),
  magic(
    'Bracers of defence',
    'Rare',
    1,
    `+2 to AC, so long as no armour or shield is used. ${ATTUNED}`,
    { bonus: 2 },
  ),
  magic(
    'Cloak of elvenkind',
    'Uncommon',
    1,
    `With the hood up, advantage on hiding, and disadvantage for those who look. ${ATTUNED}`,
  ),
  magic('Cloak of protection', 'Uncommon', 1, `+1 to AC, and to saves. ${ATTUNED}`, { bonus: 1 }),
  magic(
    'Decanter of endless water',
    'Uncommon',
    2,
    'At a word it pours 1, 5 or 30 gallons, fresh or salt.',
  ),
  magic(
    'Gauntlets of ogre power',
    'Uncommon',
    2,
    `The wearer’s STR is 19, unless it is higher. ${ATTUNED}`,
  ),
  magic('Goggles of night', 'Uncommon', 0, 'They give 60 ft of darkvision, or 60 ft more.', TINY),
  magic('Hat of disguise', 'Uncommon', 0, `The wearer casts disguise self at will. ${ATTUNED}`),
  magic(
    'Headband of intellect',
    'Uncommon',
    0,
    `The wearer’s INT is 19, unless it is higher. ${ATTUNED}`,
    TINY,
  ),
  magic('Immovable rod', 'Uncommon', 2, 'Its button fixes it in the air, where it bears 8,000 lb.'),
  magic(
    'Pearl of power',
    'Uncommon',
    0,
    `Once a day it brings back a spent slot of up to level 3. ${ATTUNED}`,
    { ...TINY, charges: 1 },
  ),
  magic(
    'Rope of climbing',
    'Uncommon',
    3,
    'Sixty feet of silk that climbs, knots and fastens itself at a word.',
  ),
  magic(
    'Slippers of spider climbing',
    'Uncommon',
    1,
    `The wearer walks on walls and ceilings, with hands free. ${ATTUNED}`,
  ),
  magic(
    'Winged boots',
    'Uncommon',
    1,
    `Four hours of flight at walking speed, of which two come back in twelve unused. ${ATTUNED}`,
  ),
]

/** The SRD has its own of these. */
const IN_THE_SRD = ['Candle', 'Pick']

export const FIFTH_EDITION_GEAR: GearDraft[] = [
  ...MAGIC_ITEMS,
  ...riteGear(GP).filter(({ name }) => !IN_THE_SRD.includes(name)),
]
