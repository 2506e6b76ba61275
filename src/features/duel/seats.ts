// Reads what /duel was given for its players.
import type { Level } from '../../core/engine/levels.ts';
import { mapPair } from '../../core/pairs.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { cleanText } from '../../core/tiles/spelling.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Picked } from '../../platform/discord/options.ts';
import type { Invitation } from './actions.ts';

export type SeatingProblem =
  'word-and-member' | 'one-word' | 'same-member' | 'role' | 'plain-name' | 'other-bot' | 'member-options';

type Seat = Invitation['seats'][0];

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

/** One player alone is challenged by whoever typed the command. */
export function seatsFor(
  actor: Actor,
  players: readonly (Picked | 'anyone')[],
  level: Level = 'medium',
): Result<Invitation['seats'], SeatingProblem> {
  if (players.some((player) => player !== 'anyone' && player.kind === 'other-bot')) return fail('other-bot');
  const { guildId, userId, name } = actor;
  const named = players.map((player): Seat => {
    if (player === 'anyone') return { kind: 'open' };
    return player.kind === 'this-bot' ? { kind: 'bot', level } : { guildId, userId: player.userId, name: player.name };
  });
  const seats = (named.length === 1 ? [{ guildId, userId, name }, ...named] : named) as [Seat, Seat];
  const [one, other] = mapPair(seats, (seat) => ('userId' in seat ? seat.userId : seat.kind));
  return one === other && one !== 'open' ? fail('same-member') : ok(seats);
}
