// Try again stores nothing: the options ride in the button's id, and the typed texts are read back from the embed.
import type { APIEmbed } from 'discord.js';
import { z } from 'zod';
import { printPlay } from '../../../core/tiles/notation.ts';
import { MAX_WORD_LENGTH } from '../../../core/tiles/spelling.ts';
import { printStart } from '../../../core/tiles/square-notation.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { arg, control } from '../../../platform/discord/controls.ts';
import { type Form, primary, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { clip, escapeText, maskTiles, showText, unescapeText } from '../../../platform/text/member-text.ts';
import { explain, invalidInput } from '../../lexicon/index.ts';
import type { ScoreProblem, TypedPlay } from '../actions.ts';
import { say } from '../messages.ts';

export const MAX_SQUARE_LENGTH = 20;
export const MAX_CROSS_LENGTH = 300;

export const RETRY = control('score:retry', {
  tiles: arg.tiles.optional().catch(undefined),
  // An empty place, which the buttons on older messages have too.
  unused: z.literal(''),
  visibility: z.enum(['', 'private']),
});

type Retry = NonNullable<ReturnType<typeof RETRY.parse>>;

const INPUTS = [
  ['word', MAX_WORD_LENGTH],
  ['at', MAX_SQUARE_LENGTH],
  ['cross', MAX_CROSS_LENGTH],
] as const;

function why(locale: Locale, set: TileSet, problem: ScoreProblem): string {
  const t = say.in(locale);
  const word = 'word' in problem ? printPlay(maskTiles(set, problem.word)) : '';
  switch (problem.code) {
    case 'cross-needs-square':
    case 'no-such-multiplier':
    case 'multiplier-with-square':
    case 'one-letter':
    case 'too-many-cross-words':
      return t(problem.code);
    case 'bad-cross-word':
      return t(problem.code, {
        text: showText(problem.text, set, 40),
        why: explain(locale, problem.problem, say('cross-help')),
      });
    case 'bad-cross-square':
      return explain(locale, problem.problem, say('cross-help'));
    case 'square-without-word':
      return `${t(problem.code, { text: showText(problem.text, set, 40) })} ${t('cross-help')}`;
    case 'needs-one-new-tile':
    case 'crosses-nothing':
    case 'cross-off-board':
      return `${t(problem.code, { word })} ${t('cross-help')}`;
    case 'tile-not-placed':
    case 'tile-crossed-twice':
      return `${t(problem.code, { word, tile: problem.tile })} ${t('cross-help')}`;
    case 'wrong-square':
    case 'which-square':
      return t(problem.code, {
        word,
        options: problem.starts.map((start) => `\`${printStart(start)} ${word}\``).join(', '),
      });
    default:
      return explain(locale, problem, say('advice'));
  }
}

export function tryAgainView(
  problem: ScoreProblem & { readonly set: TileSet },
  typed: TypedPlay,
  retry: Omit<Retry, 'unused'>,
): View {
  return (locale) => {
    const t = say.in(locale);
    const message = invalidInput(() => why(locale, problem.set, problem))(locale);
    const given = INPUTS.slice(0, INPUTS.findLastIndex(([id]) => id === 'word' || typed[id]) + 1);
    // The quotation marks keep Discord from trimming spaces.
    const fields = given.map(([id, most]) => ({
      name: t(`typed.${id}`),
      value: `“${escapeText(clip(typed[id] ?? '', most))}”`,
      inline: true,
    }));
    return {
      ...message,
      embed: { ...message.embed, fields },
      buttons: [[primary(t('try-again'), RETRY.id({ ...retry, unused: '' }))]],
    };
  };
}

export function typedIn(embed: Pick<APIEmbed, 'fields'> | undefined): TypedPlay {
  const [word = '', at, cross] = embed?.fields?.map(({ value }) => unescapeText(value.slice(1, -1))) ?? [];
  return { word, at, cross };
}

export function tryAgainForm(typed: TypedPlay, retry: Retry): Form {
  return (locale) => {
    const t = say.in(locale);
    const inputs = INPUTS.map(([id, maxLength]) => ({
      id,
      maxLength,
      label: t(`form.${id}`),
      hint: t(`form.${id}-hint`),
      value: typed[id],
      optional: id !== 'word',
    }));
    return { id: RETRY.id(retry), title: t('form.title'), inputs };
  };
}
