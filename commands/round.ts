import { tileSetFor } from '../src/features/lexicon/index.ts';
import { playForm, sealedView } from '../src/features/racks/index.ts';
import {
  playInRound,
  ROUND,
  rackToPlay,
  readRound,
  roundRefusal,
  roundView,
  STOPPED,
  startRound,
  stopRound,
} from '../src/features/round/index.ts';
import { either } from '../src/platform/discord/call.ts';
import { action, type Command, onPress, onSubmit } from '../src/platform/discord/command.ts';
import { integer } from '../src/platform/discord/options.ts';
import { GONE } from '../src/platform/discord/router.ts';
import { privately } from '../src/platform/discord/view.ts';
import { tiles } from './shared/options.ts';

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
    onPress(ROUND.play, async (rack, call) => {
      const open = await rackToPlay(call.services, call.actor, rack.id, rack.number);
      await (open.ok
        ? call.ask(playForm(ROUND.play.id(rack), open.value.rack))
        : call.reply(roundRefusal(open.problem)));
    }),
    onSubmit(ROUND.play, async ({ id, number }, call, { word = '' }) =>
      call.reply(
        either(
          await playInRound(call.services, call.actor, id, number, word),
          ({ set, play }) => sealedView(set, play),
          roundRefusal,
        ),
      ),
    ),
    onPress(ROUND.stop, async ({ id }, call) =>
      call.reply(either(await stopRound(call.services, call.actor, id), () => STOPPED, roundRefusal)),
    ),
    // Each reader pages in private, so that nobody turns the page for 300 others.
    onPress(ROUND.page, async ({ id, number, page }, call) => {
      const record = await readRound(call.services, call.actor.guildId, id, number);
      await (call.isOnPrivateMessage ? call.replace : call.reply)(
        record ? privately(roundView(record, page), true) : GONE,
      );
    }),
  ],
};
