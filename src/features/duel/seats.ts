import { fail, ok, type Result } from '../../core/result.ts';
import { cleanText } from '../../core/tiles/spelling.ts';
import type { Picked } from '../../platform/discord/options.ts';

export type SeatingProblem = 'word-and-member' | 'role' | 'plain-name' | 'member-options';

export function namesSomeone(typed: string): boolean {
  return /^[@＠]|<@[!&]?\d+>/.test(cleanText(typed));
}

/** `resolve` says who a mention is. */
export function readSeat(
  typed: string,
  resolve: (userId: string) => Picked,
): Result<Picked | 'anyone', SeatingProblem> {
  const text = cleanText(typed);
  if (text.toLowerCase() === '@here') return ok('anyone');
  if (/<@&\d+>/.test(text)) return fail('role');
  const userId = /^<@!?(\d{1,20})>$/.exec(text)?.[1];
  return userId ? ok(resolve(userId)) : fail(namesSomeone(text) ? 'plain-name' : 'word-and-member');
}
