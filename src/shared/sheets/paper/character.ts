import {
  figuresOf,
  movementOf,
  presentScoreOf,
  writeClasses,
  writeHitDice,
  classesOf,
  xpForNextLevel,
  type Character,
} from '../../campaign/characters/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import {
  itemRowsOf,
  itemsOf,
  loadOf,
  writeLoad,
  writeStack,
} from '../../campaign/inventory/queries'
import { spellsKnownBy } from '../../campaign/magic/queries'
import { slotsLeftOf } from '../../campaign/magic/slots'
import { decisiveOf, gameOf } from '../../campaign/settings/queries'
import { skillsAmong } from '../../campaign/skills/queries'
import { featuresOf, writeFigure, type Attack } from '../../rules/characters/figures'
import { writeDamage } from '../../rules/combat/stat-block'
import { writeWeight } from '../../rules/games/amounts'
import { writeCoins } from '../../rules/inventory/money'
import { joinDetails, writeNumber } from '../../rules/wording'
import { flow, linesOf, table, type Block, type Cell, type Line } from './blocks'

// A character's sheet is its player's. It has none of the GM's notes, nor any item's true nature.

function damageOf(campaign: CampaignView, { toHit, damage }: Attack): string {
  return writeDamage(
    { toHit: toHit?.value ?? null, damage },
    gameOf(campaign),
    decisiveOf(campaign),
  )
}

/** "Sword +3, 4/11", once however many such swords there are. */
export function writeAttacks(campaign: CampaignView, character: Character): string[] {
  const lines = figuresOf(campaign, character).attacks.map((attack) => {
    const toHit = attack.toHit ? ` ${writeFigure(attack.toHit)},` : ''
    return `${attack.name}${toHit} ${damageOf(campaign, attack)}`
  })
  return [...new Set(lines)]
}

/** "Sleep" for each that is memorised, or else the slots by level: "slots 4/2". */
export function writeMagicLeft(campaign: CampaignView, character: Character): string[] {
  if (gameOf(campaign).has.memorisedSpells) {
    return spellsKnownBy(campaign, character).flatMap(({ spell, prepared, spent }) =>
      prepared > spent ? writeStack(spell.name, prepared - spent) : [],
    )
  }
  const left = figuresOf(campaign, character).slots.map((slot) => slotsLeftOf(character, slot))
  return left.length > 0 ? [`slots ${left.join('/')}`] : []
}

export const figure = (heading: string, width = 16) => ({ heading, width, isFigure: true })

export function attackColumnsOf(campaign: CampaignView) {
  const damage = figure(decisiveOf(campaign) === 'off' ? 'Damage' : 'Glance/Hit', 20)
  return gameOf(campaign).fighting.rollsToHit
    ? ['Attack', figure('To hit'), damage]
    : ['Attack', damage]
}

/** The figures that stand in boxes at the top. */
export function vitalsOf(campaign: CampaignView, character: Character): Line[][] {
  const { modifiers, defence, saves, others } = figuresOf(campaign, character)
  const abilities = gameOf(campaign).abilities.map((name): Line => {
    const modifier = modifiers[name]
    return [
      name,
      `${presentScoreOf(character, name)}${modifier ? ` (${writeFigure(modifier)})` : ''}`,
    ]
  })
  const move = movementOf(campaign, character)
  const numbers = [defence, ...(move ? [move] : []), ...others].map((each): Line => [
    each.label,
    writeFigure(each),
  ])
  return [
    abilities,
    [['Hit points', `${character.hp}/${character.maxHp}`] as Line, ...numbers],
    // Where a save is a roll under the score, the scores say it all.
    saves
      .filter(({ style }) => style !== 'under')
      .map((save): Line => [`${save.label} save`, writeFigure(save)]),
  ].filter((row) => row.length > 0)
}

function magicOf(campaign: CampaignView, character: Character): Block[] {
  const slots = figuresOf(campaign, character).slots.map((slot): Cell[] => [
    slot.label,
    '',
    { text: '', boxes: slotsLeftOf(character, slot) },
  ])
  const counters = character.counters.map(({ name, max, used }): Cell[] => [
    name,
    '',
    { text: '', boxes: Math.max(0, max - used) },
  ])
  const { memorisedSpells } = gameOf(campaign).has
  const spells = spellsKnownBy(campaign, character).map(({ spell, prepared, spent }): Cell[] => [
    { text: spell.name, aside: joinDetails(spell.range, spell.duration) },
    String(spell.level),
    memorisedSpells
      ? { text: '', boxes: Math.max(0, prepared - spent) }
      : prepared > 0
        ? 'prepared'
        : '',
  ])
  return table(
    ['Spells and powers', figure('Level', 11), { heading: 'Left', width: 20 }],
    [...spells, ...(memorisedSpells ? [] : slots), ...counters],
  )
}

function gearOf(campaign: CampaignView, character: Character): Block[] {
  const rows = itemRowsOf(itemsOf(campaign, character)).map(({ item, depth, weight }): Cell[] => [
    {
      text: `${'· '.repeat(depth)}${writeStack(item.name, item.quantity)}`,
      aside: joinDetails(
        item.worn && 'worn',
        item.charges > 0 && `${item.charges - item.chargesUsed} charges`,
      ),
    },
    weight > 0 ? writeWeight(gameOf(campaign), weight) : '',
  ])
  return table(['Gear', figure('Weight', 18)], rows)
}

export function characterSheetOf(campaign: CampaignView, character: Character): Block[] {
  const classes = classesOf(campaign, character)
  const next = xpForNextLevel(campaign, character)
  const facts = [
    character.ancestry,
    writeClasses(campaign, character),
    classes.map(writeHitDice).join(' + '),
    `${writeNumber(character.xp)} XP${next ? ` of ${writeNumber(next)}` : ''}`,
    character.player && `played by ${character.player}`,
  ]
  const attacks = figuresOf(campaign, character).attacks.map((attack): Cell[] => [
    attack.name,
    ...(attack.toHit ? [writeFigure(attack.toHit)] : []),
    damageOf(campaign, attack),
  ])
  const known = skillsAmong(campaign, [character])
    .map((skill) => skill.figure)
    .filter(({ style }) => style !== 'under')
  const trained = known.filter(({ style, value }) => style !== 'bonus' || value !== 0)
  const skills = [
    ...trained.map((skill) => [skill.label, writeFigure(skill)]),
    ...(trained.length < known.length ? [['Any other', '+0']] : []),
  ]
  const [portrait] = campaign.belongingTo('portrait', character.id)
  const rites = character.riteIds.flatMap((id) => campaign.find('rite', id)?.name ?? [])
  const lines = linesOf({
    Languages: character.languages,
    Proficiencies: character.proficiencies,
    Features: classes.flatMap(featuresOf).filter(Boolean).join('; '),
    Feats: character.feats,
    Rites: rites.join(', '),
    Coins: writeCoins(gameOf(campaign), character.coins),
    Load: writeLoad(campaign, loadOf(campaign, character)),
  })
  return [
    {
      type: 'title',
      over: '',
      text: character.name,
      facts: facts.filter(Boolean),
      portrait: portrait?.image,
    },
    { type: 'vitals', rows: vitalsOf(campaign, character) },
    ...flow([
      ...table(attackColumnsOf(campaign), attacks),
      ...table(['Skill', figure('Bonus')], skills),
      ...lines.map((line): Block => ({ type: 'entry', title: '', lines: [line] })),
      ...magicOf(campaign, character),
      ...gearOf(campaign, character),
    ]),
    {
      type: 'across',
      stacks: [
        [
          { type: 'heading', text: 'Found and spent', isMinor: true },
          { type: 'ruled', count: 12 },
        ],
        [
          { type: 'heading', text: 'Notes', isMinor: true },
          { type: 'ruled', count: 12 },
        ],
      ],
    },
  ]
}
