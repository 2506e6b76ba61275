import { packedFile } from './paths.ts';
import { findLine } from './sorted-file.ts';

export interface WebsterSense {
  readonly text: string;
  /** As of 1913. */
  readonly obsolete?: boolean;
  /** The headword that holds the sense, where the entry was a cross-reference. */
  readonly root?: string;
}

export function websterSensesOf(headword: string): WebsterSense[] {
  return JSON.parse(findLine(packedFile('webster.txt'), headword) ?? '[]');
}
