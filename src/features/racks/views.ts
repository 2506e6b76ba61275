import { wordOf } from '../../core/tiles/notation.ts';
import { MAX_WORD_LENGTH } from '../../core/tiles/spelling.ts';
import { BLANK, RACK_SIZE, type Tile, type TileSet } from '../../core/tiles/tile-sets.ts';
import { pictureOf, rackFaces } from '../../pictures/picture.ts';
import {
  type Button,
  type Form,
  notice,
  type Picture,
  primary,
  refusal,
  type View,
} from '../../platform/discord/view.ts';
import { linkTo } from '../../platform/posts/outbox.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { showWord } from '../../platform/text/member-text.ts';
import { lines, points, showDeadline } from '../../platform/text/phrases.ts';
import { type DisputeStatus, disputeNote } from '../cases/index.ts';
import { explain, noListLine } from '../lexicon/index.ts';
import type { RackOpen, SearchProblem } from './clocks.ts';
import { say } from './messages/index.ts';
import { type DealProblem, GOOD_WORD_TILES, MAX_DRAWS, type RackPlay, type RackProblem } from './rules.ts';

export function rackLine(locale: Locale, rack: readonly Tile[]): string {
  return say('rack', { tiles: rack.join(' ') })(locale);
}

export function rackBrief(locale: Locale, set: TileSet, rack: readonly Tile[], dueAt: number): string {
  const t = say.in(locale);
  const task = [t('task', set), rack.includes(BLANK) && t('blank')].filter(Boolean).join(' ');
  return lines(`**${rackLine(locale, rack)}**`, task, t('time-ends', { when: showDeadline(dueAt) }));
}

export function rackPicture(locale: Locale, set: TileSet, rack: readonly Tile[]): Picture {
  return pictureOf([{ faces: rackFaces(set, rack) }], rackLine(locale, rack));
}

export function playButton(locale: Locale, id: string): Button {
  return primary(say('play-word')(locale), id);
}

export function playForm(id: string, rack: readonly Tile[]): Form {
  return (locale) => {
    const t = say.in(locale);
    return {
      id,
      title: t('play-word'),
      inputs: [{ id: 'word', label: rackLine(locale, rack), hint: t('form-hint'), maxLength: MAX_WORD_LENGTH }],
    };
  };
}

export function playedWord(set: TileSet, play: RackPlay): string {
  return showWord(set, wordOf(play.tiles));
}

/** **ZEBRA**, 16 points */
export function playLine(
  locale: Locale,
  set: TileSet,
  play: (RackPlay & { valid?: boolean | null }) | null,
  standing?: DisputeStatus,
): string {
  const t = say.in(locale);
  if (!play) return t('no-word');
  const { tiles, valid = true } = play;
  const word = `**${playedWord(set, play)}**`;
  const notes = [
    valid && tiles.length === RACK_SIZE && t('with-bonus', set),
    valid && tiles.some(({ blank }) => blank) && t('with-blank'),
    disputeNote(locale, standing, valid),
  ].filter(Boolean);
  const line = valid ? `${word}, ${points(locale, play.points)}` : t('not-valid', { word });
  return notes.length > 0 ? `${line} (${notes.join('; ')})` : line;
}

export function bestLine(locale: Locale, set: TileSet, best: RackPlay | null): string | null {
  return best && `${bestLabel(locale)}: ${playLine(locale, set, best)}`;
}

export function bestLabel(locale: Locale): string {
  return say('best-word')(locale);
}

export function sealedLine(locale: Locale, set: TileSet, play: RackPlay): string {
  return say('sealed', { word: playedWord(set, play), points: points(locale, play.points) })(locale);
}

export function sealedView(set: TileSet, play: RackPlay): View {
  return notice((locale) => sealedLine(locale, set, play));
}

export function searchRefusal({ code }: SearchProblem): View {
  return refusal(say(code));
}

export function rackRefusal(problem: DealProblem | RackProblem | RackOpen | { readonly code: 'already-sealed' }): View {
  return refusal((locale) => {
    const t = say.in(locale);
    switch (problem.code) {
      case 'no-list':
        return t('cannot-deal', { why: noListLine(locale, problem.set) });
      case 'no-rack':
        return t('cannot-deal', {
          why: t('no-rack', { draws: MAX_DRAWS, tiles: GOOD_WORD_TILES, key: problem.set.key }),
        });
      case 'rack-open':
        return lines(
          t('rack-open', { when: showDeadline(problem.until) }),
          problem.post?.messageId && linkTo(problem.post, t('go-to-it')),
        );
      case 'already-sealed':
        return t(problem.code);
      case 'not-on-rack':
        return t('not-played', { why: t(problem.code, { tile: problem.tile, rack: problem.rack.join(' ') }) });
      default:
        return t('not-played', { why: explain(locale, problem, say('advice')) });
    }
  });
}
