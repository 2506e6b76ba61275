// npm run bench [-- PART ...]. It fails if a target is missed. docs/performance.md has the method.
import { cpus } from 'node:os';
import { analysis } from './analysis.ts';
import { boardPicture } from './board-picture.ts';
import { accepts, deadlines, invitations, writeLock } from './duels.ts';
import { type Figure, meetsTarget, printFigure } from './figures.ts';
import { experts, turn } from './games.ts';
import { lists, uploadQueue } from './lists.ts';
import { moves } from './moves.ts';
import { outage } from './outage.ts';
import { rackGame } from './rack-game.ts';
import { heap, replies } from './replies.ts';
import { round } from './round.ts';
import { privacy, rulings } from './rulings.ts';
import { search } from './search.ts';
import { standings } from './standings.ts';
import { strength } from './strength.ts';
import { tournament } from './tournament.ts';

const PARTS = new Map<string, () => AsyncGenerator<Figure>>([
  ['search', search],
  ['moves', moves],
  ['board-picture', boardPicture],
  ['replies', replies],
  ['lists', lists],
  ['upload-queue', uploadQueue],
  ['analysis', analysis],
  ['write-lock', writeLock],
  ['deadlines', deadlines],
  ['outage', outage],
  ['invitations', invitations],
  ['accepts', accepts],
  ['rulings', rulings],
  ['privacy', privacy],
  ['rack-game', rackGame],
  ['round', round],
  ['standings', standings],
  ['tournament', tournament],
  ['turn', turn],
  ['experts', experts],
  ['heap', heap],
  ['strength', strength],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const unknown = names.find((name) => !PARTS.has(name));
if (unknown !== undefined) throw new Error(`No such part: ${unknown}. There are ${[...PARTS.keys()].join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  console.log(name);
  const started = performance.now();
  for await (const figure of PARTS.get(name)?.() ?? []) {
    printFigure(figure);
    if (!meetsTarget(figure)) process.exitCode = 1;
  }
  console.log(`  (${Math.round((performance.now() - started) / 1000)} s)`);
}
