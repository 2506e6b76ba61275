import { createInterface } from 'node:readline';
import { OperatorError } from '../platform/ops/operator-error.ts';

export type Ask = (prompt: string) => Promise<string>;

/** Reads lines through one iterator: `readline.question` would lose piped lines that arrive between two prompts. */
export async function withPrompts(program: (ask: Ask) => Promise<void>): Promise<void> {
  const reader = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  // The reader of our output has gone, as with `| head`.
  process.stdout.on('error', () => process.exit(1));
  const lines = reader[Symbol.asyncIterator]();
  try {
    await program(async (prompt) => {
      process.stdout.write(prompt);
      const line = await lines.next();
      if (line.done) throw new OperatorError('The input ended before a word was given.');
      return line.value;
    });
  } finally {
    reader.close();
  }
}
