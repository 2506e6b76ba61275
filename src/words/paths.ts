import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import type { Language } from './languages/language.ts';

// Found from the package's root, which is the same whether this runs compiled or through tsx.
const ROOT = dirname(createRequire(import.meta.url).resolve('#package.json'));

export interface GraphFiles {
  readonly list: string;
  readonly everyday: string;
}

/** A file that the build packed. */
export function packedFile(name = ''): string {
  return join(ROOT, 'dist', 'word-lists', name);
}

/**
 * For lists that are packed on first use, since an installed package's own folder may be read-only.
 * It is named by the build's fingerprint of the lists' sources, so no release reads another's files.
 */
export function cacheFolder(): string {
  return join(envPaths('tripleword', { suffix: '' }).cache, readFileSync(packedFile('.built'), 'utf8'));
}

export function graphFiles(language: Language, folder: string): GraphFiles {
  const name = language.name.toLowerCase();
  return { list: join(folder, `${name}.graph`), everyday: join(folder, `${name}-everyday.graph`) };
}

export function dataFile(name: string): string {
  return join(ROOT, 'src', 'words', 'data', name);
}
