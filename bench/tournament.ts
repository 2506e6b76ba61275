// Pairing and starting a stage for 64 players.
import assert from 'node:assert/strict';
import { settleMatch } from '../src/features/tournament/matches.ts';
import { byPoints } from '../src/features/tournament/rules/results.ts';
import { isOpen } from '../src/features/tournament/rules/state.ts';
import { findTournament } from '../src/features/tournament/store.ts';
import { titleOf, until } from '../test/support/reading.ts';
import { type Figure, timed } from './figures.ts';
import { subjectOf } from './members.ts';
import { PATIENCE_MS, startRig } from './rig.ts';

const PLAYERS = 64;
const LONGEST_STALL_MS = 100;

export async function* tournament(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const { discord, members, guilds } = rig;
  const host = members.add('Host');

  const posted = (title: string): Promise<unknown> =>
    until(
      title,
      () => [...discord.messages.values()].some((message) => titleOf(message).startsWith(title)),
      PATIENCE_MS,
    );

  async function* measure(what: string, title: string, begin: () => Promise<unknown>): AsyncGenerator<Figure> {
    await rig.settled();
    await rig.probe();
    const [, ms] = await timed(async () => {
      await begin();
      await posted(title);
    });
    await rig.settled();
    yield { what: `${what} is posted after`, value: ms, unit: 'ms' };
    yield {
      what: 'and stalls the bot for',
      value: (await rig.probe()).longestStallMs,
      unit: 'ms',
      atMost: LONGEST_STALL_MS,
    };
  }

  for (const [format, play] of [
    ['knockout', 'duel'],
    ['knockout', 'game'],
    ['league', 'in-person'],
  ] as const) {
    const card = await members.run(host, 'tournament new', { name: play, format, play });
    const id = subjectOf(card, 'Join');
    for (let index = 0; index < PLAYERS; index++) await members.press(members.add(`Player ${index}`), card, 'Join');
    yield* measure(`the first stage of a ${format} (${play})`, `${play} · Stage 1`, () =>
      members.press(host, card, 'Start'),
    );
    if (format !== 'league') continue;

    // Swiss pairing has more to weigh once records differ.
    const playStage = () =>
      rig.change(guilds[0], async (change) => {
        const stored = await findTournament(change.db, change.guildId, id);
        assert.ok(stored);
        for (const match of stored.matches.filter(isOpen))
          await settleMatch(change, stored, { ...match, result: byPoints([change.random(500), change.random(500)]) });
      });
    for (let stage = 2; stage < 7; stage++) {
      await playStage();
      await posted(`${play} · Stage ${stage}`);
    }
    yield* measure('its seventh Swiss stage', `${play} · Stage 7`, playStage);
  }
  await rig.close();
}
