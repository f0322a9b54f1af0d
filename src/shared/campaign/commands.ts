import type { z } from 'zod'
import * as calendar from './calendar/commands'
import * as characters from './characters/commands/characters'
import * as rest from './characters/commands/rest'
import * as clock from './clock/commands'
import * as answers from './combat/commands/answers'
import * as attacks from './combat/commands/attacks'
import * as casting from './combat/commands/casting'
import * as conditions from './combat/commands/conditions'
import * as encounters from './combat/commands/encounters'
import * as ending from './combat/commands/ending'
import * as fights from './combat/commands/fights'
import * as hitPoints from './combat/commands/hit-points'
import * as nerve from './combat/commands/nerve'
import * as turns from './combat/commands/turns'
import * as editing from './core/editing'
import * as trash from './core/trash'
import * as exploring from './dungeons/commands/exploring'
import * as generating from './dungeons/commands/generating'
import * as lights from './dungeons/commands/lights'
import * as mapping from './dungeons/commands/mapping'
import * as moving from './dungeons/commands/moving'
import * as rerolling from './dungeons/commands/rerolling'
import * as goods from './goods/commands'
import * as groups from './groups/commands'
import * as importing from './importing/commands'
import * as items from './inventory/commands/items'
import * as trade from './inventory/commands/trade'
import * as coins from './ledger/commands/coins'
import * as reversing from './ledger/commands/reversing'
import * as log from './log/commands'
import * as magic from './magic/commands'
import * as maps from './maps/commands'
import * as shopping from './markets/commands/shopping'
import * as stocking from './markets/commands/stocking'
import * as morning from './morning/commands'
import * as notes from './notes/commands'
import * as rites from './rites/commands'
import * as sessions from './sessions/commands'
import * as skills from './skills/commands'
import * as tables from './tables/commands'
import * as weather from './weather/commands'
import * as world from './world/commands'

/** Everything that can change a campaign. A file of commands exports nothing else. */
export const COMMANDS = {
  ...answers,
  ...attacks,
  ...calendar,
  ...casting,
  ...characters,
  ...clock,
  ...coins,
  ...conditions,
  ...editing,
  ...encounters,
  ...ending,
  ...exploring,
  ...fights,
  ...generating,
  ...goods,
  ...groups,
  ...hitPoints,
  ...importing,
  ...items,
  ...lights,
  ...log,
  ...magic,
  ...mapping,
  ...maps,
  ...morning,
  ...moving,
  ...nerve,
  ...notes,
  ...rerolling,
  ...rest,
  ...reversing,
  ...rites,
  ...sessions,
  ...shopping,
  ...skills,
  ...stocking,
  ...tables,
  ...trade,
  ...trash,
  ...turns,
  ...weather,
  ...world,
}

export type CommandName = keyof typeof COMMANDS
export type ArgsOf<Name extends CommandName> = z.input<(typeof COMMANDS)[Name]['args']>
