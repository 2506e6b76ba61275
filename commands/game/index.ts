import { CHALLENGE_RULES } from '../../src/core/board/game.ts';
import { analysisRefusal, overviewView, reviewRecord } from '../../src/features/analysis/index.ts';
import { type Player, whomView } from '../../src/features/contests/index.ts';
import {
  boardView,
  exportView,
  finishedRecord,
  GAME,
  gameListView,
  gameRefusal,
  listGames,
  PACES,
  showGame,
  suggestGames,
} from '../../src/features/game/index.ts';
import { tileSetFor } from '../../src/features/lexicon/index.ts';
import { type Call, either } from '../../src/platform/discord/call.ts';
import { action, type Command, onPick, onPickMember, onPress } from '../../src/platform/discord/command.ts';
import { choice, flag, member, suggested, text } from '../../src/platform/discord/options.ts';
import { privately } from '../../src/platform/discord/view.ts';
import { say } from '../messages.ts';
import { caller, contestReactions, sendInvitation } from '../shared/contests.ts';
import { level, tiles } from '../shared/options.ts';
import { turnReactions } from './turn.ts';

const terms = {
  tiles,
  pace: choice(PACES, (pace) => say(`pace.${pace}`)),
  challenge: choice(CHALLENGE_RULES, (rule) => say(`challenge.${rule}`)),
  level,
};

const start = action({ opponent: member, third: member, fourth: member, ...terms }, async (values, call) => {
  const { opponent, third, fourth, level, pace = '3d', challenge = 'void' } = values;
  const others = [opponent, third, fourth].filter((picked) => picked !== undefined);
  const { key } = await tileSetFor(call.services, call.caller, values.tiles);
  const options = { tiles: key, pace, challenge, level };
  await (others.length > 0
    ? invite(call, others, options)
    : call.reply(whomView('game', (whom) => GAME.whom.id({ ...options, whom }))));
});

type Options = Omit<Parameters<typeof GAME.whom.id>[0], 'whom'>;

function invite(call: Call, others: readonly Player[], { tiles, level, pace, challenge }: Options): Promise<void> {
  return sendInvitation(call, {
    kind: 'game',
    tiles,
    terms: { pace, challenge },
    players: [caller(call), ...others],
    level,
  });
}

async function show(call: Call, typed: string | undefined, asText = false): Promise<void> {
  const shown = await showGame(call.services, call.actor, typed, asText);
  if (!shown.ok) return call.reply(gameRefusal(shown.problem));
  if ('postId' in shown.value) return call.publish(shown.value);
  await call.reply(privately(boardView(shown.value, asText ? 'text' : 'plain'), true));
}

export const game: Command = {
  name: 'game',
  scope: 'servers',
  subcommands: {
    new: start,
    list: action({}, async (_, call) => call.reply(gameListView(await listGames(call.services, call.actor, 0)))),
    show: action(
      { game: suggested(text(100)), text: flag },
      (values, call) => show(call, values.game, values.text),
      async (typed, _, context) => (context.member ? suggestGames(context.services, context.member, typed) : []),
    ),
  },
  reactions: [
    ...contestReactions('game'),
    onPress(GAME.whom, ({ whom, ...options }, call) =>
      whom === 'computer'
        ? invite(call, [whom], { ...options, level: options.level ?? 'easy' })
        : invite(call, ['anyone'], options),
    ),
    onPickMember(GAME.whom, (options, call, picked) => invite(call, [picked], options)),
    ...turnReactions,
    onPress(GAME.list, async ({ page }, call) =>
      call.replace(gameListView(await listGames(call.services, call.actor, page))),
    ),
    onPick(GAME.show, (_, call, id) => show(call, id)),
    onPress(GAME.export, async ({ id }, call) =>
      call.reply(either(await finishedRecord(call.services, call.actor, id), exportView, gameRefusal)),
    ),
    onPress(GAME.review, async ({ id }, call) => {
      await call.defer('private');
      const finished = await finishedRecord(call.services, call.actor, id);
      if (!finished.ok) return call.reply(gameRefusal(finished.problem));
      const reviewed = await reviewRecord(call.services, call.caller, finished.value.set, finished.value.record, {
        gameId: id,
      });
      await call.reply(either(reviewed, (review) => privately(overviewView(review, 0), true), analysisRefusal));
    }),
  ],
};
