import type { APIEmbedField } from 'discord.js';
import type { People } from '../../../platform/db/members.ts';
import { COLORS, field, refusal, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { escapeText } from '../../../platform/text/member-text.ts';
import { lines, showPerson, signed } from '../../../platform/text/phrases.ts';
import { showReason } from '../../../platform/text/reasons.ts';
import { say } from '../messages.ts';
import type { Voiding } from '../store/voids.ts';
import type { Entry, Listing } from '../types.ts';
import type { VoidProblem } from '../voids.ts';

/** What a finished contest did to ratings, or why it did nothing. `entries` are in the order of the seats. */
export function ratingsField(
  locale: Locale,
  entries: readonly Entry[],
  people: People,
  voiding: Voiding | undefined,
  whyUnrated?: string | null,
): APIEmbedField[] {
  const t = say.in(locale);
  if (voiding) return field(t('state.void'), voidLines(locale, voiding));
  const changes = entries.map(({ memberId, ratingBefore: before, ratingChange: change }) =>
    before === null
      ? undefined
      : `${showPerson(locale, people.get(memberId))}: ${before} → **${before + change}** (${signed(change)})`,
  );
  return field(t('ratings'), whyUnrated ?? lines(...changes));
}

function voidLines(locale: Locale, { by, reason, names }: Voiding): string {
  return lines(
    say('voided-by', { name: showPerson(locale, by) })(locale),
    reason && showReason(locale, reason, names, undefined, 600),
  );
}

export function voidedView(voided: Listing & Voiding): View {
  return (locale) => ({
    embed: {
      title: say('state.void')(locale),
      description: lines(`**${escapeText(voided.title(locale))}**`, voidLines(locale, voided)),
      color: COLORS.closed,
    },
  });
}

export function voidRefusal({ code }: VoidProblem): View {
  return refusal(say(code));
}
