import type { Lexicon, Verdict, WordList } from '../core/graph/lexicon.ts';
import { judge } from '../core/graph/lexicon.ts';
import { tilesIn } from '../core/tiles/spelling.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { showText } from './text.ts';
import { COLORS } from './view.ts';

/** What a score may say about validity: nothing while the member has an open round, or while storage is down. */
export type Validity = Lexicon | 'hidden' | 'unavailable';

export function listName({ name, uploadId }: WordList): string {
  return uploadId ? `this server’s list “${showText(name, undefined, 60)}”` : `the built-in ${name} list`;
}

export function noListLine(set: TileSet): string {
  return `There is no word list for ${set.name} tiles, so I cannot tell what is a word. A server manager can upload one with \`/settings wordlist\`.`;
}

export function verdictLine(set: TileSet, verdict: Verdict): string {
  if (verdict.source === 'none') return `❔ ${noListLine(set)}`;
  if (verdict.source === 'ruling') {
    return verdict.valid
      ? '✅ Valid: allowed by a ruling in this server.'
      : '❌ Not valid: rejected by a ruling in this server.';
  }
  return verdict.valid ? `✅ Valid: in ${listName(verdict.list)}.` : `❌ Not valid: not in ${listName(verdict.list)}.`;
}

export function validityLine(validity: Validity, word: string): string {
  return typeof validity === 'string'
    ? withheldLine(validity)
    : verdictLine(validity.set, judge(validity, tilesIn(validity.set, word)));
}

export function withheldLine(why: Exclude<Validity, Lexicon>): string {
  return why === 'hidden'
    ? '🔒 No word check while you have a round open.'
    : '❔ This server’s word list and settings are out of reach just now, so I cannot tell whether this is a word.';
}

export function sourcesLine({ list, rulings }: Lexicon): string {
  const sources = [list && listName(list), rulings.size > 0 && 'this server’s rulings'].filter(Boolean);
  return `Source: ${sources.join(' and ')}.`;
}

export function colorOf(valid: boolean | undefined): number {
  if (valid === undefined) return COLORS.closed;
  return valid ? COLORS.good : COLORS.bad;
}
