import { CHALLENGE_RULES } from '../../src/core/board/game.ts';
import { analysisRefusal, overviewView, reviewRecord } from '../../src/features/analysis/index.ts';
import {
  answerInvitation,
  boardView,
  exportView,
  findGame,
  finishedRecord,
  GAME,
  GAME_POSTS,
  gameListView,
  gameRefusal,
  inviteToGame,
  inviteToRematch,
  listGames,
  PACES,
  readBoard,
  showAgain,
  suggestGames,
} from '../../src/features/game/index.ts';
import { tileSetFor } from '../../src/features/lexicon/index.ts';
import { type Call, either } from '../../src/platform/discord/call.ts';
import { action, type Command, onPick, onPress } from '../../src/platform/discord/command.ts';
import { choice, flag, member, required, suggested, text } from '../../src/platform/discord/options.ts';
import { privately } from '../../src/platform/discord/view.ts';
import { say } from '../messages/index.ts';
import { level, tiles } from '../shared/options.ts';
import { turnReactions } from './turn.ts';

const terms = {
  tiles,
  pace: choice(PACES, (pace) => say(`pace.${pace}`)),
  challenge: choice(CHALLENGE_RULES, (rule) => say(`challenge.${rule}`)),
  level,
};

const start = action({ opponent: required(member), third: member, fourth: member, ...terms }, async (values, call) => {
  const { opponent, third, fourth, pace = '3d', challenge = 'void' } = values;
  const others = [opponent, third, fourth].filter((picked) => picked !== undefined);
  const { key } = await tileSetFor(call.services, call.caller, values.tiles);
  const opened = await inviteToGame(call.services, call.actor, others, { tiles: key, pace, challenge }, values.level);
  await (opened.ok ? call.publish(GAME_POSTS.card({ id: opened.value })) : call.reply(gameRefusal(opened.problem)));
});

/** The text, and the board for someone who only watches, are private. */
async function show(call: Call, typed: string | undefined, asText = false): Promise<void> {
  const found = await findGame(call.services, call.actor, typed);
  if (!found.ok) return call.reply(gameRefusal(found.problem));
  const post = asText ? undefined : await showAgain(call.services, call.actor, found.value.id);
  if (post?.ok && post.value) return call.publish(post.value);
  const record = await readBoard(call.services, call.actor.guildId, found.value);
  await call.reply(
    record ? privately(boardView(record, asText ? 'text' : 'plain'), true) : gameRefusal({ code: 'not-begun' }),
  );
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
    ...(['accept', 'decline', 'withdraw'] as const).map((answer) =>
      onPress(GAME[answer], async ({ id }, call) => {
        const answered = await answerInvitation(call.services, call.actor, id, answer);
        if (answered.ok || answered.problem.code === 'moved-on') await call.update(GAME_POSTS.card({ id }));
        if (!answered.ok) await call.reply(gameRefusal(answered.problem));
      }),
    ),
    ...turnReactions,
    onPress(GAME.list, async ({ page }, call) =>
      call.replace(gameListView(await listGames(call.services, call.actor, page))),
    ),
    onPick(GAME.show, (_, call, id) => show(call, id)),
    onPress(GAME.rematch, async ({ id }, call) => {
      const opened = await inviteToRematch(call.services, call.actor, id);
      await (opened.ok ? call.publish(GAME_POSTS.card({ id: opened.value })) : call.reply(gameRefusal(opened.problem)));
    }),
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
