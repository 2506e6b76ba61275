import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { fail, type Result } from '../../core/result.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import type { PackedList } from './pack-list.ts';
import type { PackRequest } from './pack-process.ts';
import type { FileProblem } from './problems.ts';
import type { ImportDefaults, ImportProblem, RulingImport } from './read-rulings.ts';

const EXTENSION = extname(import.meta.url);
const NODE_OPTIONS = ['--max-old-space-size=512', ...(EXTENSION === '.ts' ? ['--import', 'tsx'] : [])];
const TIME_LIMIT_MS = 5 * 60_000;

/** A process of its own, not a thread: if a file exhausts its heap, only that process dies. */
function inBackground<Answer>(request: PackRequest, ifKilled: Answer): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const child = fork(new URL(`./pack-process${EXTENSION}`, import.meta.url), {
      execArgv: NODE_OPTIONS,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      timeout: TIME_LIMIT_MS,
    });
    child.once('message', (answer: Answer) => {
      resolve(answer);
      child.disconnect();
    });
    child.on('error', reject);
    child.once('exit', (code, signal) => {
      // Node aborts when its heap is full: with a signal, or on Windows with code 134.
      if (signal || code === 134) resolve(ifKilled);
      else reject(new Error(`The packing process ended with code ${code}`));
    });
    child.send(request);
  });
}

export function packInBackground(set: TileSet, file: Buffer): Promise<Result<PackedList, FileProblem>> {
  return inBackground({ job: 'list', tiles: set.key, file }, fail('too-complex'));
}

export function readRulingsInBackground(
  file: Buffer,
  { set, verdict }: ImportDefaults,
): Promise<Result<RulingImport, ImportProblem>> {
  return inBackground({ job: 'rulings', tiles: set.key, file, verdict }, fail({ code: 'too-big' }));
}
