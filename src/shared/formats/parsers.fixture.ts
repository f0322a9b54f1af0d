import { OLD_SCHOOL_GEAR } from '@resources/content/old-school-gear'
import { startCampaign } from '@resources/content/start-campaign'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { Restoring } from '../../main/importing/restoring'
import { FORMAT } from '../../main/save/format'
import { parseHitPoints } from '../campaign/characters/queries'
import { readWare } from '../campaign/goods/queries'
import { nextSessionOf } from '../campaign/sessions/queries'
import { calendarFrom } from '../rules/calendar/calendar'
import { testCalendar } from '../rules/calendar/calendar.fixture'
import { parseTime } from '../rules/calendar/moment'
import { parseDate } from '../rules/calendar/parse-date'
import { parseWait } from '../rules/calendar/parse-moment'
import { parseLength, parseSpan } from '../rules/calendar/span'
import { parseYear } from '../rules/calendar/writing'
import { parseYearRule } from '../rules/calendar/year-rule'
import { parseFigure } from '../rules/characters/figures'
import { readCallLine } from '../rules/combat/call-line'
import { mayBeStatBlock, readFoeLine, splitFoeLines } from '../rules/combat/foe-line'
import { parseLasting, readDuration } from '../rules/combat/lasting'
import { parseDice } from '../rules/dice/notation'
import { diceFor } from '../rules/dice/source'
import { isRoll, parseRoll } from '../rules/dice/typed-line'
import { parseCoins, parsePrice, parseWeight } from '../rules/games/amounts'
import { GAMES } from '../rules/games/games'
import { parseAmount, parseD100 } from '../rules/markets/availability'
import { linksIn, readLink, tagsIn } from '../rules/notes/marks'
import { secretsIn } from '../rules/notes/secrets'
import { refuse } from '../rules/refusal'
import { parseAskedDraw, parseRealRoll } from '../rules/tables/asking'
import { readTable } from '../rules/tables/table'
import { parseAdjusted, parseWholeNumber } from '../rules/wording'
import { playersTextOf } from '../sheets/players/text'
import { writeCampaignJson } from './campaign-json'
import { readGearList, rollAmounts } from './gear-list'
import { markdownOf } from './html'
import { NEWT, SPELL_NOTE, WIGHT } from './monsters/monsters.fixture'
import { readPastedFoes } from './monsters/pasted-foes'
import { BLANK_MORNING, BLANK_VISIT } from './morning/draft'
import { readMorning } from './morning/reading'
import { readFrontMatter } from './notes/front-matter'
import { recognise } from './recognise'

const GAME = GAMES['old-school']
const RANGE = { min: -100, max: 10_000 }
const calendar = calendarFrom(testCalendar())
const campaign = await sampleCampaign('old-school', 7)
const setting = {
  campaign,
  group: campaign.get('group', 'party'),
  session: nextSessionOf(campaign),
}
const GEAR = OLD_SCHOOL_GEAR.filter(({ name }) => /^(Torch|Rope|Sword|Ration|Oil)/.test(name))
const NOTE =
  '# Mill\nSee [[Old Tom#Debts|Tom]], `[[code]]` #fen %%He lies.%%\n\n> [!secret]\n> ![map](a.png)'

function morningWith(fields) {
  const { night, problems } = readMorning(setting, { ...BLANK_MORNING, ...fields }, GEAR)
  const [problem] = problems.values()
  return problem ? refuse(problem) : night
}

function exported() {
  const fresh = startCampaign({ name: 'Fen', game: 'old-school', calendar: 'gregorian' }, 7)
  const records = fresh.changes().map(({ after }) => after)
  return [...writeCampaignJson(FORMAT, records, () => ({ images: [] }))].join('')
}

function restore(text) {
  const gathering = { texts: [{ path: '', text }], images: [], skipped: [], isLone: true }
  const restoring = Restoring.of(gathering)
  return restoring && [restoring.campaign.changes(), restoring.preview()]
}

/** Each reader of typed or pasted text: its name, how to call it, and texts that it accepts. */
export const PARSERS = [
  ['parseDice', parseDice, ['2d6+1', '(4d6kh3 - 1) x 1,000', 'd%!']],
  ['parseRoll', parseRoll, ['2d6+1: 3 5', '2d6 = 9 for reaction', 'd66: 34']],
  ['isRoll', isRoll, ['2d6+1: 3 5', '2d4 goblins']],
  ['parseAmount', parseAmount, ['1d4+1', '3']],
  ['parseSpan', parseSpan, ['1y 2mo', 'a week and 1,200 days', '+3 turns']],
  ['parseLength', parseLength, ['9d', '1h 30min']],
  [
    'parseLasting',
    (text) => parseLasting(text, 10, diceFor('a')),
    ['3', '2d4 + 1 rounds', '1 hour'],
  ],
  [
    'readDuration',
    (text) => readDuration(text, 3, 10, diceFor('a')),
    ['6 turns + 1 per level', '1 turn per level', 'Concentration, up to 1d6 rounds'],
  ],
  [
    'parseDate',
    (text) => parseDate({ calendar, today: 400 }, text),
    ['17th of Reap, 1247', '1247-3-17', '17/3/1247', '+3w', '2 days ago', 'next W3'],
  ],
  [
    'parseWait',
    (text) => parseWait(calendar, { day: 400, second: 0 }, text),
    ['until dusk', 'tomorrow at 2:15 pm'],
  ],
  ['parseTime', (text) => parseTime(calendar, text), ['09:30', '2.15 pm', 'noon']],
  ['parseYear', (text) => parseYear(calendar, text), ['1,247', '-40']],
  ['parseYearRule', parseYearRule, ['400, not 100, 4', '19+3, 19-6']],
  [
    'readGearList',
    (text) => readGearList(text, GAME, GEAR),
    ['- 3 torches\nsword +1; 12 gp', 'gem (worth 500 gp) x2\n2 weeks rations\nEye: it sees'],
  ],
  ['rollAmounts', (text) => rollAmounts(text, 'a'), ['2d6 x 1,000 gp\n- d4+1 gems; 1d6 arrows']],
  ['readWare', (text) => readWare(GAME, text), ['Lantern, 10 gp', 'Rope, 50 ft (1 gp 5 sp)']],
  ['parsePrice', (text) => parsePrice(GAME, text), ['1,200.5 gp', '2 gold pieces and 5 sp']],
  ['parseCoins', (text) => parseCoins(GAME, text), ['12 gp, 5 sp', '300']],
  ['parseWeight', (text) => parseWeight(GAME, text), ['2.5 lb', '10']],
  ['readFoeLine', readFoeLine, ['2d4 orcs', '3 guards 12 hp ac 14', 'wolf x3', '12']],
  ['splitFoeLines', splitFoeLines, ['2 orcs, 1d4+1 ogres and a wolf']],
  ['mayBeStatBlock', mayBeStatBlock, ['Wolf 6 hp, bite (d8)']],
  ['readCallLine', readCallLine, ['12+5 7', '* 9', '-2d6 fire', '+5 temp']],
  ['parseAskedDraw', parseAskedDraw, ['3 x rumour', 'rumour = 14']],
  ['parseRealRoll', parseRealRoll, ['14', '00']],
  ['parseD100', parseD100, ['37', '00']],
  [
    'parseFigure',
    (text) => parseFigure(text, { descendsFrom: 19 }, RANGE),
    ['16 [3]', '[3]', '35%', '2 in 6'],
  ],
  ['parseHitPoints', (text) => parseHitPoints(text, { hp: 4, maxHp: 9 }), ['+3', '- 2', '7']],
  ['parseWholeNumber', (text) => parseWholeNumber(text, RANGE), ['1,200', '−4']],
  ['parseAdjusted', (text) => parseAdjusted(text, 5, RANGE), ['+ 3', '1,200']],
  [
    'readTable',
    readTable,
    [
      'd6\tSmell\n1-2\tSmoke\n3–5\t"Wet dog"\n6\tRoses',
      '| 2d6 | Foe |\n|---|---|\n| 2-7 | {a|b} |\n| 8-12 | [[Rats|rats]] |',
      '1. Rats 2. Bats 3. Mould',
      '# Finds\n- Key ^3\n- Bone (weight 2)',
    ],
  ],
  ['readMorning: span', (span) => morningWith({ span }), ['9d 3h']],
  ['readMorning: rooms', (rooms) => morningWith({ rooms }), ['1-5, 7', 'garden: 3 to 1 and 6']],
  ['readMorning: used', (used) => morningWith({ used }), ['3 torches', 'Wat: 2 oil, club']],
  ['readMorning: magic', (magic) => morningWith({ magic }), ['Sleep x2', 'Isaude cast Sleep']],
  ['readMorning: treasure', (treasure) => morningWith({ treasure }), ['2d6 x 100 gp; gem (50 gp)']],
  ['readMorning: xp', (xp) => morningWith({ xp }), ['1,200 xp']],
  [
    'readMorning: day',
    (day) => morningWith({ span: '9d', visits: [{ ...BLANK_VISIT, day }] }),
    ['day 2', '12 reap'],
  ],
  [
    'readMorning: deals',
    (deals) => morningWith({ visits: [{ ...BLANK_VISIT, deals }] }),
    ['2 sets of div 3', 'sold: sling for 1 gp 5 sp', '3 eels, 2 sp'],
  ],
  ['linksIn', linksIn, [NOTE]],
  ['tagsIn', tagsIn, [NOTE]],
  ['readLink', readLink, ['[[Old Tom#Debts|Tom]]']],
  ['secretsIn', secretsIn, [NOTE]],
  ['playersTextOf', playersTextOf, [NOTE]],
  [
    'markdownOf',
    markdownOf,
    ['<p>A <b>wet</b> &amp; dark hall</p><ol start="3"><li>Rats</li></ol>'],
  ],
  [
    'readFrontMatter',
    (text) => readFrontMatter(text, String),
    ['---\naliases: [Tom]\nage: 61\n---\nA miller.'],
  ],
  ['readPastedFoes', (text) => readPastedFoes(text, 'old-school'), [WIGHT]],
  [
    'recognise',
    (text) => recognise('', text, { game: 'old-school' }),
    [NEWT, SPELL_NOTE, 'Name,Cost,Weight\nRope,1 gp,5', '1. Rats\n2. Bats\n3. Mould'],
  ],
  ['an exported campaign', restore, [exported()]],
]
