// Reads single lines of big files, which keeps megabytes out of memory.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

function withFile<T>(path: string, read: (file: number) => T): T {
  const file = openSync(path, 'r');
  try {
    return read(file);
  } finally {
    closeSync(file);
  }
}

const CHUNK = 512;

function textAt(file: number, position: number, length: number): string {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.toString('latin1', 0, readSync(file, bytes, 0, length, position));
}

/** The line in which a position lies, from there on, or one of the lines after it. */
function lineAt(file: number, position: number, linesToSkip = 0): string {
  for (let length = CHUNK; ; length *= 4) {
    const text = textAt(file, position, length);
    const lines = text.split('\n', linesToSkip + 2);
    if (lines.length > linesToSkip + 1 || text.length < length) return lines[linesToSkip] ?? '';
  }
}

/** The rest of the line that begins with a key and a space, in a sorted file. Found by halving. */
export function findLine(path: string, key: string): string | undefined {
  return withFile(path, (file) => {
    const lineFrom = (position: number): string => (position === 0 ? lineAt(file, 0) : lineAt(file, position - 1, 1));
    let [low, high] = [0, fstatSync(file).size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const line = lineFrom(middle);
      if (line && line < `${key} `) low = middle + 1;
      else high = middle;
    }
    const line = lineFrom(low);
    return line.startsWith(`${key} `) ? line.slice(key.length).trim() : undefined;
  });
}
