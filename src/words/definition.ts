import type { PartOfSpeech } from './wordnet.ts';

export interface Definition {
  readonly text: string;
  readonly source: 'upload' | 'glossary' | 'wordnet' | 'webster';
  readonly part?: PartOfSpeech;
  /** The word that is defined, where the one asked for is an inflection, derivative or other spelling of it. */
  readonly root?: string;
  /** Webster's marked the sense so, in 1913. */
  readonly obsolete?: boolean;
}
