import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Found from the package's root, which is the same whether this runs compiled or through tsx.
const ROOT = dirname(createRequire(import.meta.url).resolve('#package.json'));

/** A file that the build packed. */
export function packedFile(name = ''): string {
  return join(ROOT, 'dist', 'word-lists', name);
}
