export const MAX_LIST_BYTES = 64 * 2 ** 20;
export const MAX_LIST_WORDS = 4_000_000;
export const MAX_IMPORT_BYTES = 8 * 2 ** 20;
export const MAX_IMPORT_RULINGS = 10_000;

export type DecodeProblem = 'empty' | 'binary' | 'archive' | 'broken-gzip' | 'too-big';
export type ReadProblem = DecodeProblem | 'broken-json' | 'hunspell' | 'not-words' | 'other-letters';
type DownloadProblem = 'not-from-discord' | 'download-failed';
export type FileProblem = ReadProblem | DownloadProblem | 'ruling-export' | 'too-many-words' | 'too-complex';

export type SkipReason = 'heading' | 'phrase' | 'not-a-word' | 'other-letters' | 'too-short' | 'too-long';
