import { linkTo } from '../../../platform/posts/outbox.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { listOf, points, showPerson } from '../../../platform/text/phrases.ts';
import type { Subject } from '../../lexicon/index.ts';
import type { Consequences, PlayWithPlayer } from '../consequences.ts';
import { say } from '../messages.ts';
import { ruledWord } from './ruling-lines.ts';

const WORDS_SHOWN = 30;

export function caseNumbers(locale: Locale, numbers: readonly number[]): string {
  return listOf(
    locale,
    numbers.slice(0, 20).map((number) => `#${number}`),
  );
}

export function playerOf(locale: Locale, { by }: PlayWithPlayer): string {
  return by ? showPerson(locale, by) : say('the-bot')(locale);
}

/** What a play can turn: its game's result, or just the lead while that is still being played. */
export function prizeOf({ play, isUnderWay }: PlayWithPlayer): string {
  return isUnderWay ? 'lead' : play.game;
}

export function withPlayLink(locale: Locale, line: string, { post }: PlayWithPlayer): string {
  return post?.messageId ? `${line} · ${linkTo(post, say('see-play')(locale))}` : line;
}

/** The results that rulings changed, and why they left others as they were. */
export function consequenceLines(
  locale: Locale,
  { effects, effectsNotShown, leftOpen }: Consequences,
): (string | false)[] {
  const t = say.in(locale);
  const effectLines = effects.map((effect) => {
    const { kind, play } = effect;
    const [before, after] = play.valid ? [play.points, 0] : [0, play.points];
    const line = t(`effect.${kind}`, {
      play: `**${ruledWord(play, 15)}** (${playerOf(locale, effect)})`,
      points: points(locale, kind === 'turned' || kind === 'rescored' ? after : before),
      game: prizeOf(effect),
    });
    return withPlayLink(locale, line, effect);
  });
  return [
    ...effectLines,
    effectsNotShown > 0 && t('effect.more', { n: effectsNotShown }),
    leftOpen.length > 0 && t('left-open', { cases: caseNumbers(locale, leftOpen) }),
  ];
}

/** The words that were passed over because they have a ruling. */
export function leftAloneLine(locale: Locale, subjects: readonly Subject[]): string | false {
  const words = subjects.slice(0, WORDS_SHOWN).map((subject) => ruledWord(subject, 15));
  const more = subjects.length > WORDS_SHOWN ? ', …' : '';
  return words.length > 0 && say('left-alone', { n: subjects.length, words: words.join(', ') + more })(locale);
}
