import { tileSetFor } from '../src/features/lexicon/index.ts';
import { sealedView } from '../src/features/racks/index.ts';
import {
  lostPostOf,
  playInRound,
  ROUND,
  type RoundProblem,
  readRound,
  roundRackToPlay,
  roundRefusal,
  roundView,
  STOPPED,
  startRound,
  stopRound,
} from '../src/features/round/index.ts';
import { either } from '../src/platform/discord/call.ts';
import { action, type Command, onPress } from '../src/platform/discord/command.ts';
import { integer } from '../src/platform/discord/options.ts';
import { GONE } from '../src/platform/discord/router.ts';
import { privately } from '../src/platform/discord/view.ts';
import { tiles } from './shared/options.ts';
import { rackReactions, showPrivately } from './shared/racks.ts';

export const round: Command = {
  name: 'round',
  scope: 'servers',
  action: action(
    { racks: integer(1, 10), seconds: integer(30, 600), tiles },
    async ({ racks = 5, seconds = 90, tiles }, call) => {
      const { key } = await tileSetFor(call.services, call.caller, tiles);
      const started = await startRound(call.services, call.actor, { tiles: key, rackCount: racks, seconds });
      await (started.ok ? call.publish(started.value) : call.reply(roundRefusal(started.problem)));
    },
  ),
  reactions: [
    ...rackReactions({
      controls: ROUND,
      rackToPlay: roundRackToPlay,
      play: playInRound,
      answerSealed: (call, { rack, isValid }, word) => showPrivately(call, sealedView(rack, word, isValid)),
      async refuse(call, ref, problem: RoundProblem) {
        const lost =
          problem.code === 'rack-closed' && !call.isOnPrivateMessage && (await lostPostOf(call.services, ref));
        if (lost) await call.update(lost);
        await showPrivately(call, roundRefusal(problem));
      },
    }),
    onPress(ROUND.stop, async ({ id }, call) =>
      call.reply(either(await stopRound(call.services, call.actor, id), () => STOPPED, roundRefusal)),
    ),
    // Each reader pages in private, so that nobody turns the page for 300 others.
    onPress(ROUND.page, async ({ id, number, page }, call) => {
      const record = await readRound(call.services, call.actor.guildId, { id, number });
      await showPrivately(call, record ? privately(roundView(record, page), true) : GONE);
    }),
  ],
};
