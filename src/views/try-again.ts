// Try again stores nothing: the options ride in the button's id, and the typed text is read back from the embed.
import type { APIEmbed } from 'discord.js';
import { MAX_WORD_LENGTH } from '../core/tiles/spelling.ts';
import { parseStart, printStart } from '../core/tiles/square-notation.ts';
import type { Start } from '../core/tiles/squares.ts';
import { isTileSetKey, type TileSetKey } from '../core/tiles/tile-sets.ts';
import { customId } from './custom-id.ts';
import { clip, escapeText, unescapeText } from './text.ts';
import { type Form, form, primary, type View } from './view.ts';
import { invalidInput, type WordProblem } from './word-problems.ts';

export interface ScoreOptions {
  /** Undefined for the server's own. */
  readonly tiles: TileSetKey | undefined;
  readonly start: Start | undefined;
  readonly private: boolean;
}

function idFor({ tiles, start, private: isPrivate }: ScoreOptions): string {
  return customId('score', 'retry', tiles ?? '', start ? printStart(start) : '', isPrivate ? 'private' : '');
}

export function optionsIn([tiles, at = '', visibility]: readonly string[]): ScoreOptions {
  const start = parseStart(at);
  return {
    tiles: isTileSetKey(tiles) ? tiles : undefined,
    start: start.ok ? start.value : undefined,
    private: visibility === 'private',
  };
}

export function tryAgainView(problem: WordProblem, typed: string, options: ScoreOptions): View {
  const view = invalidInput(problem);
  // The quotation marks keep Discord from trimming spaces.
  const fields = [{ name: 'You typed', value: `“${escapeText(clip(typed, MAX_WORD_LENGTH))}”` }];
  return { ...view, embed: { ...view.embed, fields }, buttons: [[primary('Try again', idFor(options))]] };
}

export function typedIn(embed: Pick<APIEmbed, 'fields'> | undefined): string {
  return unescapeText(embed?.fields?.[0]?.value.slice(1, -1) ?? '');
}

export function tryAgainForm(typed: string, options: ScoreOptions): Form {
  const hint = 'One word, in letters. [Z] is a blank played as Z.';
  return form({
    id: idFor(options),
    title: 'Score a word',
    input: 'word',
    label: 'Word',
    hint,
    maxLength: MAX_WORD_LENGTH,
    value: typed,
  });
}
