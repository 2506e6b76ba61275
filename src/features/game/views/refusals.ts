import type { APIEmbed } from 'discord.js';
import { squareName } from '../../../core/tiles/squares.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { primary, refusal, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { escapeText, showWord, unescapeText } from '../../../platform/text/member-text.ts';
import { lines, listOf } from '../../../platform/text/phrases.ts';
import { explainPlay } from '../../analysis/index.ts';
import { disputeWordsButton } from '../../cases/index.ts';
import { explain, noListLine } from '../../lexicon/index.ts';
import { rackLine } from '../../racks/index.ts';
import { GAME } from '../controls.ts';
import { type InvitationProblem, MAX_GAMES } from '../invitations.ts';
import type { FindProblem } from '../lists.ts';
import { say } from '../messages/index.ts';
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
export function wordRefusal(seated: Seated, problem: WordRefusal, { word, at = '' }: Typed): View {
  return (locale) => {
    const t = say.in(locale);
    const message = refusal(() =>
      lines(t('not-played'), why(locale, seated.set, problem), rackLine(locale, seated.rack)),
    )(locale);
    // The quotation marks keep Discord from trimming spaces.
    const typed = [['typed', word] as const, ...(at ? [['form.at', at] as const] : [])];
    const fields = typed.map(([name, value]) => ({ name: t(name), value: `“${escapeText(value)}”`, inline: true }));
    const dispute = problem.code === 'not-valid' && disputeWordsButton(locale, seated.set, [problem.word.join('')]);
    return {
      ...message,
      embed: { ...message.embed, fields },
      buttons: [[primary(t('try-again'), GAME.retry.id(seated)), dispute]],
    };
  };
}

export function typedIn(embed: Pick<APIEmbed, 'fields'> | undefined): Typed {
  const [word = '', at] = embed?.fields?.map(({ value }) => unescapeText(value.slice(1, -1))) ?? [];
  return { word, at };
}

export function gameRefusal(problem: InvitationProblem | FindProblem | Refused): View {
  switch (problem.code) {
    case 'no-list':
      return refusal((locale) => say('no-list', { why: noListLine(locale, problem.set) })(locale));
    case 'too-many-games':
    case 'opponent-full':
    case 'too-many-invitations':
      return refusal(say(problem.code, { most: MAX_GAMES }));
    case 'bag-too-small':
      return refusal(say(problem.code, { n: problem.bag }));
    case 'nothing-to-challenge':
    case 'nothing-to-accept':
    case 'nothing-exchanged':
      return refusal(say('refused.moved-on'));
    case 'same-player':
    case 'other-bot':
    case 'level-without-me':
    case 'moved-on':
    case 'not-invited':
    case 'not-host':
    case 'already-accepted':
    case 'not-a-player':
    case 'opponent-gone':
    case 'no-such-game':
    case 'not-begun':
    case 'game-over':
    case 'not-playing':
    case 'not-your-turn':
    case 'challenge-or-accept':
      return refusal(say(`refused.${problem.code}`));
    default: {
      const { set, rack } = problem.seated as Seated;
      return refusal((locale) => lines(say('not-played')(locale), why(locale, set, problem), rackLine(locale, rack)));
    }
  }
}
