// The parts that a duel's round and the daily rack share.

import { type DealProblem, GOOD_WORD_TILES, MAX_DRAWS, type RackPlay } from '../core/rack.ts';
import { wordOf } from '../core/tiles/notation.ts';
import { MAX_WORD_LENGTH } from '../core/tiles/spelling.ts';
import { BLANK, RACK_SIZE, type Tile, type TileSet } from '../core/tiles/tile-sets.ts';
import { type Picture, rackFaces } from '../platform/picture/picture.ts';
import { lines, points, showWord } from './text.ts';
import { noListLine } from './verdict.ts';
import { type Form, form, refusal, type View } from './view.ts';

export function rackLine(rack: readonly Tile[]): string {
  return `Rack: ${rack.join(' ')}`;
}

export function rackBrief(set: TileSet, rack: readonly Tile[]): string {
  const blank = rack.includes(BLANK) ? ' A ? is a blank: any letter, for 0 points.' : '';
  return lines(`**${rackLine(rack)}**`, `Make the best word you can. All seven tiles earn ${set.bonus} more.${blank}`);
}

export function rackPicture(set: TileSet, rack: readonly Tile[]): Picture {
  return { rows: [{ faces: rackFaces(set, rack) }], alt: rackLine(rack) };
}

export function playForm(id: string, rack: readonly Tile[]): Form {
  const hint = 'Your word is final once you send it. Blanks are used where needed.';
  return form({ id, title: 'Play word', input: 'word', label: rackLine(rack), hint, maxLength: MAX_WORD_LENGTH });
}

export function playedWord(set: TileSet, play: RackPlay): string {
  return showWord(set, wordOf(play.tiles));
}

/** **ZEBRA**, 16 points */
export function playLine(set: TileSet, play: RackPlay | null, valid: boolean | null = true): string {
  if (!play) return `no word, ${points(0)}`;
  const word = `**${playedWord(set, play)}**`;
  if (!valid) return `${word} ❌ not valid, ${points(0)}`;
  const notes = [
    play.tiles.length === RACK_SIZE && `${set.bonus} for all seven tiles`,
    play.tiles.some(({ blank }) => blank) && '0 for a blank',
  ].filter(Boolean);
  return `${word}, ${points(play.points)}${notes.length > 0 ? ` (with ${notes.join(', and ')})` : ''}`;
}

export function dealRefusal({ code, set }: DealProblem): View {
  const noRack = `In ${MAX_DRAWS} draws, no rack made a word of ${GOOD_WORD_TILES} tiles or more from this server’s word list. A server manager can upload a longer list with \`/settings wordlist\`.`;
  return refusal('I cannot deal a rack', code === 'no-list' ? noListLine(set) : noRack);
}
