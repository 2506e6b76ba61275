// npm run bench [-- PART ...]. It fails if a target is missed. docs/performance.md has the method.
import { cpus } from 'node:os';
import { meetsTarget, printFigure } from './figures.ts';
import { lists } from './lists.ts';
import { heap, replies } from './replies.ts';
import { search } from './search.ts';
import { standings } from './standings.ts';

const PARTS = new Map(Object.entries({ search, replies, lists, standings, heap }));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : PARTS.keys()) {
  const part = PARTS.get(name);
  if (!part) throw new Error(`No such part: ${name}. There are ${[...PARTS.keys()].join(', ')}.`);
  console.log(name);
  for await (const figure of part()) {
    printFigure(figure);
    if (!meetsTarget(figure)) process.exitCode = 1;
  }
}
