import type { Level } from '../../src/core/engine/levels.ts';
import { MAX_WORD_LENGTH } from '../../src/core/tiles/spelling.ts';
import type { TileSetKey } from '../../src/core/tiles/tile-sets.ts';
import type { Player } from '../../src/features/contests/index.ts';
import { MAX_RACKS, namesSomeone, readSeat, seatingRefusal } from '../../src/features/duel/index.ts';
import { tileSetFor } from '../../src/features/lexicon/index.ts';
import { duelTyped, wordDuelRefusal, wordDuelView } from '../../src/features/scoring/index.ts';
import { type Call, either } from '../../src/platform/discord/call.ts';
import { action, type Command } from '../../src/platform/discord/command.ts';
import { integer, mentioned, pickedBy, text } from '../../src/platform/discord/options.ts';
import { NEEDS_SERVER } from '../../src/platform/discord/router.ts';
import { caller, sendInvitation } from '../shared/contests.ts';
import { level, tiles, word } from '../shared/options.ts';
import { reactions } from './reactions.ts';

interface Terms {
  readonly tiles?: TileSetKey;
  readonly rounds?: number;
  readonly level?: Level;
}

/** One player alone is challenged by whoever typed the command. */
async function invite(call: Call, named: readonly Player[], { tiles, rounds = 1, level }: Terms): Promise<void> {
  const { key } = await tileSetFor(call.services, call.caller, tiles);
  const players = named.length === 1 ? [caller(call), ...named] : named;
  await sendInvitation(call, { kind: 'duel', tiles: key, terms: { rackCount: rounds }, players, level });
}

function betweenMembers(call: Call, typed: readonly string[], terms: Terms): Promise<void> {
  if (!call.member) return call.reply(NEEDS_SERVER);
  const players: Player[] = [];
  for (const given of typed) {
    const player = readSeat(given, (userId) => mentioned(call.interaction, userId));
    if (!player.ok) return call.reply(seatingRefusal(player.problem));
    players.push(player.value);
  }
  return invite(call, players, terms);
}

export const duel: Command = {
  name: 'duel',
  scope: 'anywhere',
  action: action(
    { p1: word, p2: text(MAX_WORD_LENGTH), tiles, rounds: integer(1, MAX_RACKS), level },
    async ({ p1, p2, ...terms }, call) => {
      const typed = p2 === undefined ? [p1] : [p1, p2];
      if (typed.some(namesSomeone)) return betweenMembers(call, typed, terms);
      if (p2 === undefined) return call.reply(seatingRefusal('one-word'));
      if (terms.rounds || terms.level) return call.reply(seatingRefusal('member-options'));
      await call.reply(
        either(await duelTyped(call.services, call.caller, terms.tiles, [p1, p2]), wordDuelView, wordDuelRefusal),
      );
    },
  ),
  reactions,
};

export const duelMember: Command = {
  name: 'Duel',
  scope: 'servers',
  onMember: (interaction, call) =>
    invite(call, [pickedBy(interaction, { user: interaction.targetUser, member: interaction.targetMember })], {}),
};
