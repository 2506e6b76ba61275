// What the bot needs on its own machine.
import { LAST_ARC, type WordGraph } from '../../core/graph/word-graph.ts';
import { TILE_SETS, type TileSet } from '../../core/tiles/tile-sets.ts';
import { MIGRATIONS } from '../../migrations/index.ts';
import { pendingMigrations } from '../../platform/db/inspect.ts';
import { describeDatabase } from '../../platform/db/open.ts';
import { messageOf } from '../../platform/ops/operator-error.ts';
import { borrowGraph, everydayGraph, hasBuiltInList } from '../../words/built-in.ts';
import { type Finding, failure, note, passed } from './finding.ts';

export async function checkDatabase(url: string): Promise<Finding> {
  const database = `The database ${describeDatabase(url)}`;
  try {
    const { length } = await pendingMigrations(url, MIGRATIONS);
    if (length === 0) return passed(`${database} is up to date, and can be written.`);
    return length === Object.keys(MIGRATIONS).length
      ? passed(`${database} is new. The bot sets it up when it starts.`)
      : note(`${database} is from an older release, and the bot upgrades it when it starts. Back it up first.`);
  } catch (error) {
    const reason = messageOf(error);
    if (reason.startsWith('Could not locate the bindings file'))
      return failure('The SQLite driver was not built. Allow its install script, and run: npm rebuild better-sqlite3');
    return failure(`${database} cannot be used: ${reason}. DATABASE_URL sets where it is.`);
  }
}

/** A graph's root is written last, so a file that was cut short has lost it. */
function isWhole(graph: WordGraph | undefined): boolean {
  return graph?.subarray(graph[0]).some((arc) => arc & LAST_ARC) ?? false;
}

function canReadList(set: TileSet): boolean {
  try {
    return isWhole(borrowGraph(set)) && isWhole(everydayGraph(set));
  } catch {
    return false;
  }
}

export function checkWordLists(): Finding {
  const sets = Object.values(TILE_SETS).filter(hasBuiltInList);
  const broken = sets.filter((set) => !canReadList(set)).map(({ key }) => key);
  return broken.length === 0
    ? passed(`The built-in word lists open, for ${sets.length} tile sets.`)
    : failure(
        `The word lists for ${broken.join(', ')} are missing or damaged. Install again; in a checkout, delete dist first.`,
      );
}
