import type { CampaignView } from '@shared/campaign/core/campaign'
import type { GameId } from '@shared/rules/games/games'
import type { GearDraft } from '@shared/rules/inventory/gear'

/** How many of each monster. */
export type Foes = Record<string, string>

/** What makes the one adventure belong to its base game. */
interface Flavour {
  /** How to run it, for the note that the GM reads first. */
  advice: string
  harrowgate: string
  vell: string
  /** In the ghouls' shrine, beside the skull. */
  offering: string
  toll: { foes: Foes; notes: string }
  choir: { foes: Foes; notes: string }
  /** Someone with a job to offer, and the fight that it leads to. */
  patron: { name: string; about: string; notes: string }
  job: { name: string; reward: string; notes: string }
  lair: { name: string; foes: Foes; loot: string; notes: string }
  /** In the party's cache, and not yet identified. */
  curio: { gear: GearDraft; trueName: string; trueNature: string }
  rumour: string
}

const TOLL_GATE = 'They have set up a gate where the causeway is narrowest, and charge by the leg.'

const OLD_SCHOOL: Flavour = {
  advice:
    'Gold is experience, and nothing in the garden has to be fought. Roll for reaction, check morale, and count the torches: there are three. No blade hurts a wraith, but any flame drives one back.',
  harrowgate:
    'A walled town on the last dry hill. Adventurers are let in after they have been hosed down, and everything that they bring out of the fen is weighed at the gate.',
  vell: 'A city of eleven bridges and one working drain. The Lantern Guild sells to its members through a hatch, and has never been seen to buy.',
  offering: 'silver fish knives worth 150 gp',
  toll: { foes: { Orc: '2d4', Ogre: '1' }, notes: `${TOLL_GATE} The ogre cannot count past four.` },
  choir: {
    foes: { Acolyte: '1d2+1', Zombie: '1' },
    notes: 'The zombie carries the hymn books. The singers scatter if they lose the tune.',
  },
  patron: {
    name: 'Aldous Crake',
    about: 'A moneylender with a wooden ear',
    notes:
      'Wants his strongbox back from [[The tithe barn]], unopened. Pays by weight, and brings his own scales. %%It holds the reeve’s debts, and he means to own the town by spring.%%',
  },
  job: {
    name: 'Fetch Crake’s strongbox',
    reward: '300 gp, or whatever is in it',
    notes: 'Lizard men took it off his barge, and keep it in [[The tithe barn]].',
  },
  lair: {
    name: 'The tithe barn',
    foes: { 'Lizard Man': '1d3+1' },
    loot: '640 gp\njade frog worth 200 gp\nbundle of promissory notes',
    notes:
      'It is flooded to the rafters, and they lie just under the duckweed. They take the box for an egg, and would swap it for anything more likely to hatch.',
  },
  curio: {
    gear: { name: 'Blackened poker', weight: 3000, charges: 3 },
    trueName: 'Sexton’s poker',
    trueNature: 'For a charge it glows white for a turn. It is then a flame, and burns for 1d8.',
  },
  rumour: 'The lizard men have been sitting on a strongbox for a month',
}

const FIFTH_EDITION: Flavour = {
  advice:
    'These four are the only heroes that the Marches have, and people tell them so. Let them take a long rest first. Weapons pass through the wraiths, but bright light drives them back, so _Light_ is the best spell that they know. Attacks glance or hit, with no roll for damage.',
  harrowgate:
    'A walled town on the last dry hill. Since the affair of the ghouls’ silver, children follow the party about, and the baker has named a bun after Brannoc.',
  vell: 'A city of bright banners, whose knights have sworn to defend the Marches and have mislaid the map. The Lantern Guild keeps a light burning for each member who is abroad.',
  offering: 'potion of healing, labelled POISON',
  toll: { foes: { Orc: '1d2', Ogre: '1' }, notes: `${TOLL_GATE} The ogre cannot count past four.` },
  choir: {
    foes: { Cultist: '1d4+1', Zombie: '2' },
    notes:
      'They are somebody’s sons and aunts. A DC 13 Persuasion or Performance check brings one to their senses.',
  },
  patron: {
    name: 'Dame Orrery Voss',
    about: 'The last knight of the causeway, aged seventy-four',
    notes:
      'Wants her squire back alive, and will go alone at dawn if no one else does. %%She can no longer lift her sword, and the squire has been covering for her.%%',
  },
  job: {
    name: 'Rescue the squire',
    reward: 'Her sword, and the freedom of Harrowgate',
    notes: 'He followed a voice into the reeds, and is now in [[The hag’s eel trap]].',
  },
  lair: {
    name: 'The hag’s eel trap',
    foes: { 'Sea Hag': '1', Crocodile: '1' },
    loot: '120 gp\npearl worth 100 gp\njar of borrowed voices',
    notes:
      'The squire hangs in a wicker trap that sinks a foot each round, and is under water on the fifth. It takes an action and a DC 13 Athletics check to haul it up.',
  },
  curio: {
    gear: { name: 'Tarnished gorget', weight: 1000, charges: 3 },
    trueName: 'Gorget of the Dawn Watch',
    trueNature: 'For a charge and a shouted oath, it sheds bright light for 20 feet for a minute.',
  },
  rumour: 'A voice in the reeds calls people by their childhood names',
}

const ODD: Flavour = {
  advice:
    'Every attack hits, and these three have very few hit points, so tell them plainly what is dangerous and let them be clever. Each monster wants something. No weapon hurts a wraith, but any flame drives one back. Isaude’s Echo Jar would silence a gong, a choir or a bell.',
  harrowgate:
    'The end of the line. The gasworks has leaked into the marsh for so long that the frogs are lit from within, and the town council has been one organism since the spring.',
  vell: 'The only city that counts: nine million chimneys, and a borough for every mistake. It is advancing on the Marches at a street a year, and sends its bailiffs ahead.',
  offering: 'Coroner’s Spoon',
  toll: {
    foes: { 'Bailiff Crab': '2' },
    notes: `${TOLL_GATE} They have eight each, and have run up a debt to themselves.`,
  },
  choir: {
    foes: { 'Marrow Organist': '1', 'Bell Calf': '1' },
    notes:
      'The singers stand well back, in diving helmets, and leave it to their accompanist and his pet.',
  },
  patron: {
    name: 'Mrs Ottoline Grist',
    about: 'An assessor of Arcana, who is delivered each morning in a crate',
    notes:
      'Wants every Arcanum in the Marches numbered and stamped, and has bought up the party’s debts to get it done. %%She is one herself, and dreads reaching the end of the list.%%',
  },
  job: {
    name: 'Stamp the Slow Bell',
    reward: 'One guilder off what they owe',
    notes: 'It was left behind on [[The last omnibus]], which has not stopped since.',
  },
  lair: {
    name: 'The last omnibus',
    foes: { 'Eel Omnibus': '1' },
    loot: 'Slow Bell\n30 s\npocket watch',
    notes:
      'It passes under the causeway at ten past midnight. The lost property is at the back, beyond the second stomach, and the passengers will not move their bags.',
  },
  curio: {
    gear: { name: 'Warm doorknob', type: 'arcanum', weight: 1000, charges: 3 },
    trueName: 'Tenant’s Knob',
    trueNature: 'Pressed to any creature, it opens a small door. There is always a stove inside.',
  },
  rumour: 'The moon over the fen is a different one, and is on hire',
}

const FLAVOURS: Record<GameId, Flavour> = {
  'old-school': OLD_SCHOOL,
  '5e': FIFTH_EDITION,
  odd: ODD,
}

export function flavourOf(campaign: CampaignView): Flavour {
  return FLAVOURS[campaign.get('settings').game]
}
