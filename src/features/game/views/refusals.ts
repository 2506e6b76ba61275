import type { APIEmbed } from 'discord.js';
import { squareName } from '../../../core/tiles/squares.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { type Button, primary, refusal, type View } from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { Text } from '../../../platform/text/catalogue.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { escapeText, showWord, unescapeText } from '../../../platform/text/member-text.ts';
import { lines, listOf } from '../../../platform/text/phrases.ts';
import { explainPlay } from '../../analysis/index.ts';
import { disputeWordsButton } from '../../cases/index.ts';
import { explain, noListLine } from '../../lexicon/index.ts';
import { rackLine } from '../../racks/index.ts';
import { GAME } from '../controls.ts';
import type { FindProblem } from '../lists.ts';
import { say } from '../messages.ts';
import type { Refused, Seated, WordRefusal } from '../moves.ts';
import type { Typed } from './own.ts';

function why(locale: Locale, set: TileSet, problem: WordRefusal): string {
  const t = say.in(locale);
  switch (problem.code) {
    case 'not-valid': {
      const word = showWord(set, problem.word.join(''));
      const line =
        problem.main || !problem.start
          ? t('not-valid', { word })
          : t('also-makes', { word, direction: problem.start.direction, square: squareName(problem.start) });
      return lines(line, problem.isSetAside && t('own-ruling'));
    }
    case 'not-on-rack':
      return t(problem.code, { tiles: listOf(locale, problem.missing) });
    case 'not-a-blank':
      return t(problem.code, { tile: problem.tile, square: squareName(problem.square) });
    case 'no-place':
    case 'needs-at':
      return t(problem.code);
    case 'one-letter':
    case 'square-taken':
    case 'square-empty':
    case 'runs-on':
    case 'off-centre':
    case 'touches-nothing':
      return explainPlay(locale, set, problem, say('advice'));
    default:
      return explain(locale, problem, say('advice'));
  }
}

/** Try again stores nothing: what was typed is read back from the embed. */
function withRetry(
  text: Text,
  retryId: string,
  { word, at = '' }: Typed,
  more?: (locale: Locale) => Button | undefined,
): View {
  return (locale) => {
    const t = say.in(locale);
    const message = refusal(text)(locale);
    // The quotation marks keep Discord from trimming spaces.
    const typed = [['typed', word] as const, ...(at ? [['form.at', at] as const] : [])];
    const fields = typed.map(([name, value]) => ({ name: t(name), value: `“${escapeText(value)}”`, inline: true }));
    return {
      ...message,
      embed: { ...message.embed, fields },
      buttons: [[primary(t('try-again'), retryId), more?.(locale)]],
    };
  };
}

export function wordRefusal(seated: Seated, problem: WordRefusal, typed: Typed): View {
  const { set, rack } = seated;
  const text: Text = (locale) => lines(say('not-played')(locale), why(locale, set, problem), rackLine(locale, rack));
  return withRetry(text, GAME.retry.id(seated), typed, (locale) => {
    const word = problem.code === 'not-valid' && problem.word.join('');
    const dispute = word && disputeWordsButton(locale, set, [word]);
    return dispute ? { label: dispute.label, id: GAME.askDispute.id({ tiles: set.key, word }) } : undefined;
  });
}

/** A mistake in the tiles can be mended. Any other refusal is the usual one. */
export function exchangeRefusal(problem: Refused, typed: string): View {
  const { seated } = problem;
  if (!seated || isAboutTheGame(problem)) return gameRefusal(problem);
  const text: Text = (locale) => {
    const t = say.in(locale);
    const cause =
      problem.code === 'not-on-rack'
        ? t('not-on-rack', { tiles: listOf(locale, problem.missing) })
        : t('exchange-advice', { example: seated.rack.slice(0, 2).join('') });
    return lines(t('not-exchanged'), cause, rackLine(locale, seated.rack));
  };
  return withRetry(text, GAME.retryExchange.id(seated), { word: typed });
}

export function noListRefusal(set: TileSet): View {
  return refusal((locale) => say('no-list', { why: noListLine(locale, set) })(locale));
}

export function typedIn(embed: Pick<APIEmbed, 'fields'> | undefined): Typed {
  const [word = '', at] = embed?.fields?.map(({ value }) => unescapeText(value.slice(1, -1))) ?? [];
  return { word, at };
}

function isAboutTheGame({ code }: Refused): boolean {
  return ['bag-too-small', 'not-your-turn', 'challenge-or-accept'].includes(code);
}

export function gameRefusal(problem: FindProblem | Refused): View {
  switch (problem.code) {
    case 'bag-too-small':
      return refusal(say(problem.code, { n: problem.bag }));
    case 'nothing-to-challenge':
    case 'nothing-to-accept':
    case 'nothing-exchanged':
      return refusal(say('refused.moved-on'));
    case 'moved-on':
    case 'not-your-turn':
      return refusal((locale) => {
        const link = 'board' in problem && linkTo(problem.board, say('see-board')(locale));
        return lines(say(`refused.${problem.code}`)(locale), link);
      });
    case 'not-a-player':
    case 'no-such-game':
    case 'not-begun':
    case 'game-over':
    case 'not-playing':
    case 'too-late':
    case 'no-hint':
    case 'no-short-words':
    case 'no-look-ups':
    case 'challenge-or-accept':
      return refusal(say(`refused.${problem.code}`));
    default: {
      const { set, rack } = problem.seated as Seated;
      return refusal((locale) => lines(say('not-played')(locale), why(locale, set, problem), rackLine(locale, rack)));
    }
  }
}
