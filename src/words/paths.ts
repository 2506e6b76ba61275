import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

// Found from the package's root, which is the same whether this runs compiled or through tsx.
const ROOT = dirname(require.resolve('#package.json'));

/** A file that the build packed. */
export function packedFile(name: string): string {
  return join(ROOT, 'dist', 'word-lists', name);
}

export function dataFile(name: string): string {
  return join(ROOT, 'src', 'words', 'data', name);
}
