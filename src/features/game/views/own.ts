// What only one player sees: their rack, their forms, and the preview of their play.
import type { ScoredPlay } from '../../../core/board/play.ts';
import { unseenTiles } from '../../../core/board/racks.ts';
import { wordOf } from '../../../core/tiles/notation.ts';
import { printStart } from '../../../core/tiles/square-notation.ts';
import {
  COLORS,
  danger,
  type Form,
  field,
  notice,
  primary,
  success,
  type View,
  withButtons,
} from '../../../platform/discord/view.ts';
import { showWord } from '../../../platform/text/member-text.ts';
import { lines, points } from '../../../platform/text/phrases.ts';
import { boardPicture, showMove } from '../../analysis/index.ts';
import { rackLine } from '../../racks/index.ts';
import { GAME, packWord } from '../controls.ts';
import { say } from '../messages/index.ts';
import type { Moved, Preview, Seated } from '../moves.ts';

export const MAX_TYPED = 60;
const MOST_PLACES = 25;

export interface Typed {
  readonly word: string;
  readonly at?: string;
}

export function rackView(seated: Seated, rack = seated.rack): View {
  const { set, summary, player } = seated;
  const unseen = unseenTiles(set, summary.grid, rack);
  const counts = [...new Set(unseen)].map((tile) => `${tile}×${unseen.filter((other) => other === tile).length}`);
  return (locale) => {
    const t = say.in(locale);
    return {
      embed: {
        description: lines(`**${rackLine(locale, rack)}**`, t(summary.toMove === player ? 'your-turn' : 'not-yet')),
        fields: field(t('unseen', { n: unseen.length, bag: summary.bag }), counts.join(' ')),
        color: COLORS.wood,
      },
      picture: boardPicture(locale, set, summary.grid, summary.lastPlay?.play, rack),
      buttons: [[{ label: t('shuffle'), id: GAME.shuffle.id(seated) }, primary(t('play'), GAME.play.id(seated))]],
      private: true,
    };
  };
}

export function playForm(seated: Seated, typed?: Typed): Form {
  const optional = seated.match.challenge === 'void';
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

export function exchangeForm(seated: Seated): Form {
  return (locale) => {
    const t = say.in(locale);
    return {
      id: GAME.exchange.id(seated),
      title: t('exchange'),
      inputs: [
        { id: 'tiles', label: rackLine(locale, seated.rack), hint: t('form.exchange-hint'), maxLength: MAX_TYPED },
      ],
    };
  };
}

/** `at` is the place to draw, if it is not the best. */
export function previewView({ seated, word, places }: Preview, at?: string): View {
  const { set, summary } = seated;
  const chosen = places.find(({ play }) => printStart(play.start) === at) ?? (places[0] as ScoredPlay);
  const turn = { id: seated.id, step: seated.step, word: packWord(set, word) };
  const wordsOf = ({ words }: ScoredPlay): string[] => words.map(({ score }) => showWord(set, wordOf(score.tiles)));
  return (locale) => {
    const t = say.in(locale);
    const { start } = chosen.play;
    const description = lines(
      t('preview', { start: printStart(start), direction: start.direction }),
      ...wordsOf(chosen).map((formed, index) => `**${formed}** ${chosen.words[index]?.score.total}`),
      chosen.bonus > 0 && t('bonus', chosen),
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
        title: `${showMove(set, chosen.play)}: ${points(locale, chosen.total)}`,
        description,
        color: COLORS.waiting,
      },
      picture: boardPicture(locale, set, summary.grid, chosen.play),
      menu: places.length > 1 && { id: GAME.place.id(turn), placeholder: t('pick-place'), options },
      buttons: [
        [
          success(t('confirm'), GAME.confirm.id({ ...turn, at: printStart(start) })),
          { label: t('another-word'), id: GAME.play.id(seated) },
        ],
      ],
      private: true,
    };
  };
}

export function questionView(seated: Seated, kind: 'pass' | 'resign'): View {
  return withButtons(notice(say(`ask.${kind}`), COLORS.waiting), (locale) => [
    (kind === 'pass' ? primary : danger)(say('confirm')(locale), GAME[kind].id(seated)),
  ]);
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
