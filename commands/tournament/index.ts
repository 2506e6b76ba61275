import { tileSetFor } from '../../src/features/lexicon/index.ts';
import {
  createTournament,
  FORMATS,
  LONGEST_NAME,
  listTournaments,
  listView,
  MOST_PLAYERS,
  PACES,
  PLAYS,
  showTournament,
  suggestTournaments,
  TOURNAMENT,
  tournamentRefusal,
} from '../../src/features/tournament/index.ts';
import type { Call } from '../../src/platform/discord/call.ts';
import { action, type Command, onPick, onPress } from '../../src/platform/discord/command.ts';
import { choice, integer, required, suggested, text } from '../../src/platform/discord/options.ts';
import { say } from '../messages.ts';
import { tiles } from '../shared/options.ts';
import { organiserReactions } from './organiser.ts';
import { playerReactions } from './player.ts';

const create = action(
  {
    name: required(text(LONGEST_NAME)),
    format: required(choice(FORMATS, (format) => say(`format.${format}`))),
    play: choice(PLAYS, (play) => say(`play.${play}`)),
    pace: choice(PACES, (pace) => say(`pace.${pace}`)),
    stages: integer(1, MOST_PLAYERS - 1),
    tiles,
  },
  async (values, call) => {
    const { key } = await tileSetFor(call.services, call.caller, values.tiles);
    const made = await createTournament(call.services, call.actor, { ...values, tiles: key });
    await (made.ok ? call.publish(made.value) : call.reply(tournamentRefusal(made.problem)));
  },
);

async function show(call: Call, typed: string | undefined): Promise<void> {
  const shown = await showTournament(call.services, call.actor, typed);
  await (shown.ok ? call.publish(shown.value) : call.reply(tournamentRefusal(shown.problem)));
}

export const tournament: Command = {
  name: 'tournament',
  scope: 'servers',
  subcommands: {
    new: create,
    list: action({}, async (_, call) => call.reply(listView(await listTournaments(call.services, call.actor, 0)))),
    show: action(
      { tournament: suggested(text(100)) },
      (values, call) => show(call, values.tournament),
      async (typed, _, context) => (context.member ? suggestTournaments(context.services, context.member, typed) : []),
    ),
  },
  reactions: [
    ...playerReactions,
    ...organiserReactions,
    onPress(TOURNAMENT.list, async ({ page }, call) =>
      call.replace(listView(await listTournaments(call.services, call.actor, page))),
    ),
    onPick(TOURNAMENT.show, (_, call, id) => show(call, id)),
  ],
};
