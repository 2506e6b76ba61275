#!/usr/bin/env node
// The `tripleword` program. Each subcommand loads only what it needs, so that `score` starts at once.
import { Command, InvalidArgumentError, Option } from 'commander';
import { TILE_SET_KEYS, TILE_SETS, type TileSetKey } from '../core/tiles/tile-sets.ts';
import { OperatorError } from '../platform/ops/operator-error.ts';
import type { DoctorOptions } from './doctor.ts';
import { withPrompts } from './prompt.ts';
import type { RegisterOptions } from './register.ts';
import { duel, score, scoreStrictly } from './scoring.ts';

interface TileOptions {
  readonly tiles: TileSetKey;
  readonly strict?: boolean;
}

const tilesOption = (): Option => new Option('--tiles <set>', 'the tile set').choices(TILE_SET_KEYS).default('en');

const fileTilesOption = (): Option =>
  new Option('--tiles <set>', 'the tile set (default: the one that the input names, else en)').choices(TILE_SET_KEYS);
const wordlistOption = (): Option => new Option('--wordlist <file>', 'a word list, in place of the built-in one');
const jsonOption = (): Option => new Option('--json', 'print one line of JSON for each input');

function wholeNumber(text: string): number {
  if (!/^0*[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, from 1.');
  return Number(text);
}

function discordId(text: string): string {
  if (!/^\d{17,20}$/.test(text))
    throw new InvalidArgumentError('Give its id: with Developer Mode on, right-click it and pick Copy Channel ID.');
  return text;
}

/** PowerShell can swallow the `--` of `npm run register -- --dry-run`. npm then keeps the flag, as a setting of its own. */
function npmKept(flag: 'dry_run' | 'global'): boolean {
  return process.env[`npm_config_${flag}`] === 'true';
}

const program = new Command('tripleword').description('Scores Scrabble words, in a terminal and as a Discord bot.');

program
  .command('score')
  .description('score a word')
  .argument('[word...]', 'asked for if left out')
  .option('--strict', 'take letters only, and ask until the word is valid')
  .addOption(tilesOption())
  .action((words: string[], { tiles, strict }: TileOptions) =>
    withPrompts((ask) =>
      (strict ? scoreStrictly : score)(TILE_SETS[tiles], words.length > 0 ? words.join(' ') : undefined, ask),
    ),
  );

program
  .command('duel')
  .description('say which of two words scores more')
  .argument('[first]', 'asked for if left out')
  .argument('[second]', 'asked for if left out')
  .addOption(tilesOption())
  .action((first: string | undefined, second: string | undefined, { tiles }: TileOptions) =>
    withPrompts((ask) => duel(TILE_SETS[tiles], [first, second], ask)),
  );

program
  .command('wordlist')
  .description('print the words that an upload of a file would hold')
  .argument('<file>')
  .addOption(tilesOption())
  .action(async (file: string, { tiles }: TileOptions) =>
    (await import('./wordlist.ts')).wordlist(TILE_SETS[tiles], file),
  );

program
  .command('solve')
  .description('list the best moves of a position')
  .argument('[position...]', 'in CGP, or a rack; if left out, one a line from standard input')
  .option('--top <count>', 'how many moves', wholeNumber, 10)
  .addOption(new Option('--by <measure>', 'what to rank by').choices(['score', 'equity']).default('equity'))
  .addOption(fileTilesOption())
  .addOption(wordlistOption())
  .addOption(jsonOption())
  .action(async (fields: string[], options) => (await import('./solve.ts')).solvePositions(fields, options));

program
  .command('replay')
  .description('score each play of a recorded game again')
  .argument('<file...>', 'in GCG')
  .addOption(fileTilesOption())
  .addOption(jsonOption())
  .action(async (files: string[], options) => (await import('./replay.ts')).replayFiles(files, options));

program
  .command('review')
  .description('compare each turn of a recorded game with the best move')
  .argument('<file...>', 'in GCG')
  .addOption(fileTilesOption())
  .addOption(wordlistOption())
  .addOption(jsonOption())
  .action(async (files: string[], options) => (await import('./review.ts')).reviewFiles(files, options));

program
  .command('start')
  .description('run the bot')
  .action(async () => (await import('./start.ts')).start());

program
  .command('register')
  .description('deploy the commands: to DISCORD_GUILD_ID if it is set, else globally')
  .option('--global', 'deploy globally, and clear the copies in DISCORD_GUILD_ID')
  .option('--dry-run', 'print the commands and send nothing')
  .action(async (options: RegisterOptions) => {
    const { parseConfig, readEnvironment } = await import('../platform/ops/config.ts');
    const wanted = { global: options.global || npmKept('global'), dryRun: options.dryRun || npmKept('dry_run') };
    await (await import('./register.ts')).register(parseConfig(readEnvironment()), wanted, console.log);
  });

program
  .command('doctor')
  .description('check the token, the app, its commands and permissions, the database and the word lists')
  .option('--channel <id>', 'also post a picture there, edit it and make a thread', discordId)
  .action(async (options: DoctorOptions) => {
    const { readEnvironment } = await import('../platform/ops/config.ts');
    const isHealthy = await (await import('./doctor.ts')).doctor(readEnvironment(), options, console.log);
    process.exitCode = isHealthy ? 0 : 1;
  });

program
  .command('backup')
  .description('copy the SQLite database at DATABASE_URL, even while the bot runs')
  .argument('<file>')
  .action(async (file: string) => {
    const { parseDatabaseUrl, readEnvironment } = await import('../platform/ops/config.ts');
    await (await import('../platform/db/backup.ts')).backUp(parseDatabaseUrl(readEnvironment()), file);
    console.log(`Backed up to ${file}`);
  });

program
  .command('copy-database')
  .description('migrate a SQLite database, and copy it into an empty PostgreSQL one')
  .argument('<from>', 'a SQLite file')
  .argument('<to>', 'a postgres:// URL')
  .action(async (from: string, to: string) => {
    const { MIGRATIONS } = await import('../migrations/index.ts');
    console.table(await (await import('../platform/db/copy.ts')).copyDatabase(from, to, MIGRATIONS));
    console.log('Copied. The row counts match.');
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(error.message);
  process.exit(1);
}
