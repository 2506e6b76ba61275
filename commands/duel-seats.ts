// Reads what /duel was given for its two players.
import type { ChatInputCommandInteraction } from 'discord.js';
import type { Invitation } from '../src/actions/duels.ts';
import { LEVELS } from '../src/core/opponent.ts';
import { fail, ok, type Result } from '../src/core/result.ts';
import { cleanText } from '../src/core/tiles/spelling.ts';
import { mapPair, type Pair } from '../src/core/word-duel.ts';
import type { SeatingProblem } from '../src/views/duel-problems.ts';
import { actorOf, memberOf } from './shared/members.ts';

type Seat = Invitation['seats'][0];

export function namesSomeone(typed: string): boolean {
  return /^[@＠]|<@[!&]?\d+>/.test(cleanText(typed));
}

function seatFor(interaction: ChatInputCommandInteraction, typed: string): Result<Seat, SeatingProblem> {
  const text = cleanText(typed);
  if (text.toLowerCase() === '@here') return ok({ kind: 'open' });
  if (/<@&\d+>/.test(text)) return fail('role');
  const userId = /^<@!?(\d{1,20})>$/.exec(text)?.[1];
  if (!userId) return fail(namesSomeone(text) ? 'plain-name' : 'word-and-member');

  if (userId === interaction.client.user.id) {
    return ok({
      kind: 'bot',
      level: LEVELS.find((level) => level === interaction.options.getString('level')) ?? 'medium',
    });
  }
  const actor = actorOf(interaction);
  if (userId === actor.userId) return ok(actor);
  // A mention in a text option may come without its user. The name is then learned when they accept.
  const { users, members } = interaction.options.resolved ?? {};
  const user = users?.get(userId);
  if (!user) return ok({ guildId: actor.guildId, userId, name: null });
  return user.bot ? fail('other-bot') : ok(memberOf(interaction, user, members?.get(userId)));
}

export function seatsFor(
  interaction: ChatInputCommandInteraction,
  typed: Pair<string>,
): Result<Pair<Seat>, SeatingProblem> {
  const [first, second] = mapPair(typed, (text) => seatFor(interaction, text));
  if (!first.ok) return first;
  if (!second.ok) return second;
  const seats = [first.value, second.value] as const;
  const [one, other] = mapPair(seats, (seat) => ('userId' in seat ? seat.userId : seat.kind));
  return one === other && one !== 'open' ? fail('same-member') : ok(seats);
}
