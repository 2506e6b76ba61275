// The worker's side of worker.ts.
import { writeFileSync } from 'node:fs';

/** Requests and answers are copied between processes, so they are plain data: a tile set travels as its key. */
export type Tasks = Readonly<Record<string, (request: never) => unknown>>;

export function serve(tasks: Tasks): void {
  // Asks Linux to end this process rather than the bot when memory runs out.
  try {
    writeFileSync('/proc/self/oom_score_adj', '1000');
  } catch {
    // Other systems have no such file, and there the limit on the heap has to do.
  }
  // Ctrl-C and systemd signal every process at once, but the bot may need this one to finish a reply.
  process.on('SIGINT', () => {}).on('SIGTERM', () => {});
  process.on('message', ({ name, request }: { name: string; request: never }) => {
    try {
      process.send?.({ answer: tasks[name]?.(request) });
    } catch (error) {
      process.send?.({ error });
    }
  });
}
