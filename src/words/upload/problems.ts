export const MAX_LIST_BYTES = 64 * 2 ** 20;
export const MAX_LIST_WORDS = 4_000_000;
export const MAX_IMPORT_BYTES = 8 * 2 ** 20;
export const MAX_IMPORT_RULINGS = 10_000;

export type DecodeProblem = 'empty' | 'binary' | 'archive' | 'broken-gzip' | 'too-big';
export type ReadProblem = DecodeProblem | 'broken-json' | 'hunspell' | 'not-words' | 'other-letters' | 'too-many-words';
export type FileProblem = ReadProblem | 'not-from-discord' | 'download-failed' | 'ruling-export' | 'too-complex';

export const SKIP_REASONS = ['heading', 'phrase', 'not-a-word', 'other-letters', 'too-short', 'too-long'] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];
