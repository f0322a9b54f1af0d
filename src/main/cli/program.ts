import { resolve } from 'node:path'
import { Command, Option } from 'commander'
import { app } from 'electron'
import { PAPER_SIZES } from '@shared/campaign/paper/terms'
import { PRESET_IDS } from '@shared/rules/calendar/presets'
import { GAME_IDS } from '@shared/rules/games/games'
import { advance } from './advance'
import { check, create, exportCampaign, parseSeed, roll, salvageCampaign } from './verbs'

const absolute = (path: string): string => resolve(path)

/** Help goes to `write`. Mistakes are thrown, to be reported like any other failure. */
export function makeProgram(write: (text: string) => void): Command {
  const program = new Command('tallow')
    .description('Tallow, a campaign manager for game masters. With no command, it opens the app.')
    .version(app.getVersion())
    .exitOverride()
    .configureOutput({ writeOut: write, writeErr: write, outputError: () => {} })

  program
    .command('new')
    .description('make a campaign, never over an existing file')
    .argument('<file>', 'such as marches.tallow', absolute)
    .addOption(new Option('--game <game>', 'the base game').choices(GAME_IDS).default('old-school'))
    .addOption(
      new Option('--calendar <name>', 'the calendar')
        .choices(PRESET_IDS)
        .default('marches')
        .conflicts('sample'),
    )
    .option('--sample', 'fill it with the sample campaign')
    .option('--seed <number>', 'the seed of every roll that the calendar makes', parseSeed)
    .action(create)

  program
    .command('advance')
    .description('pass time, and print the digest')
    .argument('<file>', 'the campaign', absolute)
    .argument('<span...>', '10min, 3h, 9d, 2w, 1mo or 1y; 0d only reads the date')
    .option('--json', 'print the date and every test crossed, as JSON')
    // So that "-1d" is answered as a span, and not as an unknown option.
    .allowUnknownOption()
    .action((path, words: string[], options) => advance(path, words.join(' '), options))

  program
    .command('roll')
    .description('roll dice')
    .argument('<expression...>', 'such as 4d6kh3+2')
    .option('--json', 'print the total, minimum, maximum and mean, as JSON')
    .allowUnknownOption()
    .action(roll)

  program
    .command('import')
    .description('bring in a file, a folder or a zip')
    .argument('<file>', 'the campaign', absolute)
    .argument('<source>', 'what to bring in', absolute)
    .option('--dry-run', 'say what would come in, and change nothing')
    .option('--as-note', 'take a file as a note, whatever else it could be')
    .option('--json', 'print the format, the count and what was skipped, as JSON')
    .action(async (path, source, options) => {
      const { importSource } = await import('./import')
      return importSource(path, source, options)
    })

  program
    .command('export')
    .description('write the session packet, or the whole campaign')
    .argument('<file>', 'the campaign', absolute)
    .addOption(
      new Option('--pdf <out>', 'the session packet').argParser(absolute).conflicts('json'),
    )
    .option('--players', 'the players’ handout in its place')
    .addOption(new Option('--paper <size>', 'as in the app, if left out').choices(PAPER_SIZES))
    .addOption(
      new Option('--folder <dir>', 'the whole campaign, as a new Obsidian vault')
        .argParser(absolute)
        .conflicts(['json', 'pdf']),
    )
    .option('--json', 'the whole campaign, on standard output')
    .action(exportCampaign)

  program
    .command('check')
    .description('verify the file, every record and every reference')
    .argument('<file>', 'the campaign', absolute)
    .option('--json', 'print the number of records, as JSON')
    .action(check)

  program
    .command('salvage')
    .description('copy what can be read of a damaged campaign to a new file')
    .argument('<file>', 'the damaged campaign', absolute)
    .argument('<copy>', 'the file to make', absolute)
    .option('--json', 'print the number of records and the losses, as JSON')
    .action(salvageCampaign)

  return program
}
