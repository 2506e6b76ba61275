// What only one player sees: their rack, their forms, and the preview of their play.
import { withEvent } from '../../../core/board/game.ts';
import { settleIfOver } from '../../../core/board/game-end.ts';
import { summarise } from '../../../core/board/game-summary.ts';
import type { ScoredPlay } from '../../../core/board/play.ts';
import { unseenTiles } from '../../../core/board/racks.ts';
import { wordOf } from '../../../core/tiles/notation.ts';
import { printStart } from '../../../core/tiles/square-notation.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import {
  COLORS,
  danger,
  type Form,
  notice,
  primary,
  success,
  type View,
  withButtons,
} from '../../../platform/discord/view.ts';
import type { Text } from '../../../platform/text/catalogue.ts';
import { showWord } from '../../../platform/text/member-text.ts';
import { lines, listOf, points } from '../../../platform/text/phrases.ts';
import { boardPicture, showMove } from '../../analysis/index.ts';
import { disputeWordsButton } from '../../cases/index.ts';
import { rackLine } from '../../racks/index.ts';
import type { RackPage } from '../aids.ts';
import { GAME, packWord } from '../controls.ts';
import { say } from '../messages.ts';
import type { Moved, Preview, Seated } from '../moves.ts';

const MAX_TYPED = 60;
const MOST_PLACES = 25;

export interface Typed {
  readonly word: string;
  readonly at?: string;
}

export function rackView({ seated, offersShortWords }: RackPage, rack = seated.rack): View {
  const { set, summary, player } = seated;
  return (locale) => {
    const t = say.in(locale);
    const isToMove = summary.toMove === player;
    return {
      embed: {
        description: lines(`**${rackLine(locale, rack)}**`, t(isToMove ? 'your-turn' : 'not-yet')),
        color: COLORS.wood,
      },
      picture: boardPicture(locale, set, summary.grid, summary.lastPlay?.play, rack),
      buttons: [
        [{ label: t('shuffle'), id: GAME.shuffle.id(seated) }, primary(t('play'), GAME.play.id(seated))],
        [
          { label: t('unseen-tiles'), id: GAME.unseen.id(seated) },
          offersShortWords && { label: t('short-words'), id: GAME.shortWords.id(seated) },
        ],
      ],
      private: true,
    };
  };
}

export function unseenView({ set, summary, rack }: Seated): View {
  const unseen = unseenTiles(set, summary.grid, rack);
  const counts = [...new Set(unseen)].map((tile) => `${tile}×${unseen.filter((other) => other === tile).length}`);
  return notice(
    (locale) => lines(say('unseen', { n: unseen.length, bag: summary.bag })(locale), counts.join(' ')),
    COLORS.wood,
  );
}

export function shortWordsView(words: readonly string[]): View {
  return notice((locale) => lines(say('short-words')(locale), words.join(' ')), COLORS.wood);
}

export function playForm(seated: Seated, typed?: Typed): Form {
  const optional = seated.game.challenge === 'void';
  return (locale) => {
    const t = say.in(locale);
    const inputs = [
      {
        id: 'word',
        label: rackLine(locale, seated.rack),
        hint: t('form.word-hint'),
        maxLength: MAX_TYPED,
        value: typed?.word,
      },
      {
        id: 'at',
        label: t('form.at'),
        hint: t(optional ? 'form.at-hint' : 'form.at-needed'),
        maxLength: 10,
        value: typed?.at,
        optional,
      },
    ];
    return { id: GAME.play.id(seated), title: t('play'), inputs };
  };
}

export function exchangeForm(seated: Seated, value?: string): Form {
  return (locale) => {
    const t = say.in(locale);
    return {
      id: GAME.exchange.id(seated),
      title: t('exchange'),
      inputs: [
        {
          id: 'tiles',
          label: rackLine(locale, seated.rack),
          hint: t('form.exchange-hint'),
          maxLength: MAX_TYPED,
          value,
        },
      ],
    };
  };
}

/** `at` is the place to draw, if it is not the best. */
export function previewView({ seated, word, places }: Preview, at?: string, isHint = false): View {
  const { set, summary } = seated;
  const chosen = places.find(({ play }) => printStart(play.start) === at) ?? (places[0] as ScoredPlay);
  const blanks = chosen.play.tiles.filter(({ blank, onBoard }) => blank && !onBoard).map(({ tile }) => tile);
  const turn = { id: seated.id, step: seated.step, word: packWord(set, word) };
  const wordsOf = ({ words }: ScoredPlay): string[] => words.map(({ score }) => showWord(set, wordOf(score.tiles)));
  return (locale) => {
    const t = say.in(locale);
    const { start } = chosen.play;
    const move = `${showMove(set, chosen.play)}: ${points(locale, chosen.total)}`;
    const description = lines(
      t('preview', { start: printStart(start), direction: start.direction }),
      chosen.play.tiles.some(({ onBoard }) => onBoard) && t('brackets'),
      ...wordsOf(chosen).map((formed, index) => `**${formed}** ${chosen.words[index]?.score.total}`),
      chosen.bonus > 0 && t('bonus', chosen),
      blanks.length > 0 && t('uses-blank', { n: blanks.length, tiles: listOf(locale, blanks) }),
      places.length > 1 && t('other-places', { n: places.length - 1 }),
    );
    const options = places.slice(0, MOST_PLACES).map((place) => ({
      label: `${printStart(place.play.start)}: ${points(locale, place.total)}`,
      description: t('place', { direction: place.play.start.direction, words: wordsOf(place).join(', ').slice(0, 80) }),
      value: printStart(place.play.start),
      default: place === chosen,
    }));
    return {
      embed: {
        title: isHint ? `💡 ${t('hint')} · ${move}` : move,
        description,
        color: COLORS.waiting,
      },
      picture: boardPicture(locale, set, summary.grid, chosen.play),
      menu: places.length > 1 && { id: GAME.place.id(turn), placeholder: t('pick-place'), options },
      buttons: [
        [
          success(t('confirm'), GAME.confirm.id({ ...turn, at: printStart(start) })),
          { label: t(isHint ? 'own-word' : 'another-word'), id: GAME.play.id(seated) },
        ],
      ],
      private: true,
    };
  };
}

export function hintView(hint: Preview): View {
  return previewView(hint, undefined, true);
}

function question(text: Text, confirmId: string, isGrave = false): View {
  return withButtons(notice(text, COLORS.waiting), (locale) => [
    (isGrave ? danger : primary)(say('confirm')(locale), confirmId),
  ]);
}

export function passQuestion(seated: Seated): View {
  const passed = withEvent(seated.game, seated.player, { kind: 'pass' });
  const isLast = summarise(settleIfOver(passed)).over;
  return question(say(isLast ? 'ask.last-pass' : 'ask.pass'), GAME.pass.id(seated), isLast);
}

export function resignQuestion(seated: Seated): View {
  return question(say('ask.resign'), GAME.resign.id(seated), true);
}

export function challengeQuestion(seated: Seated): View {
  const cost = seated.game.challenge === 'double' ? 'double' : 'five';
  return question(say(`ask.challenge.${cost}`), GAME.confirmChallenge.id(seated), true);
}

/** Confirm is the button that any other word's Dispute would be. */
export function disputeQuestion(set: TileSet, word: string): View {
  return withButtons(notice(say('ask.dispute', { word }), COLORS.waiting), (locale) => {
    const dispute = disputeWordsButton(locale, set, [word]);
    return [dispute && { ...dispute, label: say('confirm')(locale) }];
  });
}

export function movedView({ before, made, rack }: Moved): View {
  const drew = (made.kind === 'play' || made.kind === 'exchange') && rack.length > 0;
  return notice((locale) =>
    lines(
      say(`done.${made.kind}`, { move: made.kind === 'play' ? showMove(before.set, made.play) : '' })(locale),
      drew && rackLine(locale, rack),
    ),
  );
}
