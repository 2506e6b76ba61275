// A rack while it is being played.
import { wordOf } from '../../../core/tiles/notation.ts';
import { MAX_WORD_LENGTH } from '../../../core/tiles/spelling.ts';
import { premiumName } from '../../../core/tiles/squares.ts';
import { BLANK, TILE_SETS, type Tile } from '../../../core/tiles/tile-sets.ts';
import { pictureOf, premiumLabels, rackFaces } from '../../../pictures/picture.ts';
import { type Button, COLORS, type Form, type Picture, primary, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { lines, points, showDeadline } from '../../../platform/text/phrases.ts';
import { explain } from '../../lexicon/index.ts';
import type { Mistyped, OpenRack } from '../actions.ts';
import type { RackControls, RackRef } from '../controls.ts';
import { say } from '../messages.ts';
import { CHANCES } from '../rules/attempt.ts';
import { PREMIUMS, type Rack, type RackWord, type WordProblem } from '../rules/rack.ts';
import { facesOn, shownWord, workingLine } from './words.ts';

export function rackLine(locale: Locale, tiles: readonly Tile[]): string {
  return say('rack', { tiles: tiles.join(' ') })(locale);
}

/** Undefined where all are plain. */
function squaresLine(locale: Locale, { squares }: Rack): string | undefined {
  const [labels, premiums] = [premiumLabels(locale), squares.map((square) => PREMIUMS[square])];
  const row = premiums.map((premium) => (premium ? labels[premiumName(premium)] : '·'));
  return premiums.some(Boolean) ? say('squares', { row: row.join(' ') })(locale) : undefined;
}

export function rackBrief(locale: Locale, rack: Rack, dueAt: number): string {
  const t = say.in(locale);
  const squares = squaresLine(locale, rack);
  return lines(
    `**${rackLine(locale, rack.tiles)}**`,
    squares,
    squares && t('squares-help', premiumLabels(locale)),
    t('task', TILE_SETS[rack.setKey]),
    rack.tiles.includes(BLANK) && t('blank'),
    t('time-ends', { when: showDeadline(dueAt) }),
  );
}

export function rackPicture(locale: Locale, rack: Rack): Picture {
  const squares = squaresLine(locale, rack);
  const rows = [rackFaces(TILE_SETS[rack.setKey], rack.tiles), ...(squares ? [facesOn(locale, rack, null)] : [])];
  return pictureOf(
    rows.map((faces) => ({ faces })),
    lines(rackLine(locale, rack.tiles), squares),
  );
}

export function rackButtons(
  locale: Locale,
  controls: RackControls,
  ref: RackRef,
  play: 'play-word' | 'try-another' = 'play-word',
): Button[] {
  const t = say.in(locale);
  return [primary(t(play), controls.play.id(ref)), { label: t('shuffle'), id: controls.shuffle.id(ref) }];
}

function mistakeLine(locale: Locale, problem: WordProblem): string {
  return problem.code === 'not-on-rack'
    ? say(problem.code, problem)(locale)
    : explain(locale, problem, say('one-word'));
}

/** A player's private view of a rack. After a word that did not go in, `news` leads and the rack stays in sight. */
export function ownRackView(open: OpenRack, news?: 'second-chance' | Mistyped): View {
  const { rack, attempt, dueAt, controls } = open;
  const doubted = attempt.tried.at(-1);
  return (locale) => {
    const t = say.in(locale);
    const lead = lines(
      typeof news === 'object' && `❌ ${mistakeLine(locale, news.problem)}`,
      doubted && t('second-chance', { word: shownWord(rack, doubted), left: CHANCES - attempt.tried.length }),
    );
    const [play, shuffle] = rackButtons(locale, controls, open, news === 'second-chance' ? 'try-another' : 'play-word');
    const anyway = doubted && controls.playAnyway.id({ ...open, word: wordOf(doubted.tiles) });
    return {
      embed: {
        title: open.title(locale),
        description: (lead && `${lead}\n\n`) + rackBrief(locale, rack, dueAt),
        color: news ? COLORS.bad : COLORS.waiting,
      },
      picture: rackPicture(locale, rack),
      buttons: [[play, anyway ? { label: t('play-anyway'), id: anyway } : null, shuffle]],
      private: true,
    };
  };
}

export function playForm(open: OpenRack): Form {
  const { rack, controls } = open;
  return (locale) => {
    const t = say.in(locale);
    const hint = squaresLine(locale, rack) ?? t('one-word');
    return {
      id: controls.play.id(open),
      title: t('play-word'),
      inputs: [{ id: 'word', label: rackLine(locale, rack.tiles), hint, maxLength: MAX_WORD_LENGTH }],
    };
  };
}

/** `isRevealed` is for the word that was the last to come in, and so is no secret. */
export function sealedView(rack: Rack, word: RackWord, isValid: boolean, isRevealed = false): View {
  return (locale) => {
    const t = say.in(locale);
    const verdict = isValid ? (isRevealed ? 'sealed.last' : 'sealed.valid') : 'sealed.not-valid';
    return {
      embed: {
        title: t('sealed', { word: shownWord(rack, word) }),
        description: lines(t(verdict, { points: points(locale, word.points) }), workingLine(locale, rack, word)),
        color: isValid ? COLORS.good : COLORS.closed,
      },
      private: true,
    };
  };
}
