import type { Pair } from '../../src/core/pairs.ts';
import { MAX_WORD_LENGTH } from '../../src/core/tiles/spelling.ts';
import { type Player, whomView } from '../../src/features/contests/index.ts';
import {
  DEFAULT_RACKS,
  DUEL,
  MAX_RACKS,
  namesSomeone,
  readSeat,
  realDuelButton,
  seatingRefusal,
} from '../../src/features/duel/index.ts';
import { tileSetFor } from '../../src/features/lexicon/index.ts';
import { duelTyped, wordDuelRefusal, wordDuelView } from '../../src/features/scoring/index.ts';
import type { Call } from '../../src/platform/discord/call.ts';
import { action, type Command } from '../../src/platform/discord/command.ts';
import { integer, mentioned, pickedBy, text } from '../../src/platform/discord/options.ts';
import { NEEDS_SERVER } from '../../src/platform/discord/router.ts';
import { withButtons } from '../../src/platform/discord/view.ts';
import { level, tiles } from '../shared/options.ts';
import { invite, type Terms } from './invite.ts';
import { reactions } from './reactions.ts';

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

async function askWhom(
  call: Call,
  { tiles, rounds = DEFAULT_RACKS, level }: Terms,
  gotPlainWord: boolean,
): Promise<void> {
  if (!call.member) return call.reply(NEEDS_SERVER);
  const { key } = await tileSetFor(call.services, call.caller, tiles);
  await call.reply(whomView('duel', (whom) => DUEL.whom.id({ whom, tiles: key, rounds, level }), gotPlainWord));
}

async function betweenWords(call: Call, words: Pair<string>, terms: Terms): Promise<void> {
  if (terms.rounds || terms.level) return call.reply(seatingRefusal('member-options'));
  const scored = await duelTyped(call.services, call.caller, terms.tiles, words);
  if (!scored.ok) return call.reply(wordDuelRefusal(scored.problem));
  const { userIds, set } = scored.value;
  const view = wordDuelView(scored.value);
  await call.reply(
    userIds && call.member ? withButtons(view, (locale) => [realDuelButton(locale, userIds, set.key)]) : view,
  );
}

export const duel: Command = {
  name: 'duel',
  scope: 'anywhere',
  action: action(
    { p1: text(MAX_WORD_LENGTH), p2: text(MAX_WORD_LENGTH), tiles, rounds: integer(1, MAX_RACKS), level },
    ({ p1, p2, ...terms }, call) => {
      const typed = [p1, p2].filter((given) => given !== undefined);
      if (typed.some(namesSomeone)) return betweenMembers(call, typed, terms);
      return p1 === undefined || p2 === undefined
        ? askWhom(call, terms, typed.length > 0)
        : betweenWords(call, [p1, p2], terms);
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
