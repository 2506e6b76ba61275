// npx tsx scripts/learn-leaves.ts SET [--graph FILE] [--games N].
import { readFileSync, writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { learnLeaves } from '../src/core/engine/learn.ts';
import { seededRandom } from '../src/core/engine/seeded.ts';
import { graphFromBytes } from '../src/core/graph/word-graph.ts';
import { TILE_SET_KEYS, TILE_SETS, type TileSetKey } from '../src/core/tiles/tile-sets.ts';
import { builtInList } from '../src/words/built-in.ts';
import { dataFile } from '../src/words/paths.ts';

const SEED = 1;

program
  .addArgument(new Argument('<set>').choices(TILE_SET_KEYS))
  .option('--graph <file>', 'a packed word graph, in place of the built-in list')
  .option('--games <count>', 'how many games to play', '2000')
  .action((key: TileSetKey, options: { graph?: string; games: string }) => {
    const set = TILE_SETS[key];
    const games = Number(options.games);
    if (!Number.isInteger(games) || games < 1) return program.error('--games takes a whole number, from 1.');
    const graph = options.graph ? graphFromBytes(readFileSync(options.graph)) : builtInList(set)?.graph;
    if (!graph) return program.error(`${set.name} has no built-in list. Name one with --graph.`);

    const leaves = learnLeaves(set, graph, games, seededRandom(SEED));
    const file = dataFile(`leaves/${key}.json`);
    writeFileSync(file, JSON.stringify({ games, ...leaves }));
    console.log(`Wrote ${file}. Now run: npm run format`);
  })
  .parse();
