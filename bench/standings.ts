// /leaderboard and /stats in a server with 1,000 duels, and in one with 100,000.
import assert from 'node:assert/strict';
import { inGuild, type Services } from '../src/actions/services.ts';
import { settleDuel } from '../src/actions/settle-duel.ts';
import type { Duel, DuelPlay } from '../src/core/duel.ts';
import { plainPlay } from '../src/core/tiles/notation.ts';
import { openDatabase } from '../src/storage/database.ts';
import { addDuel, addPlayers } from '../src/storage/duels.ts';
import { saveMember } from '../src/storage/members.ts';
import { GraphCache } from '../src/storage/word-lists.ts';
import { pick, seeded } from '../test/support/random.ts';
import { textOf } from '../test/support/reading.ts';
import { type Figure, median, timed } from './figures.ts';
import { type Rig, startRig } from './rig.ts';

/** Plays in every tenth duel, so that their own history grows with the server's. */
const REGULAR = '100000000000000000';
const DAY_MS = 86_400_000;

async function storeDuels({ databaseUrl, guilds }: Rig, count: number): Promise<void> {
  const guildId = guilds[0].id;
  const db = await openDatabase(databaseUrl);
  const random = seeded(count);
  let time = 0;
  const outside: Services = { db, graphs: new GraphCache(), random, now: () => time };
  const play = (): DuelPlay => ({
    tiles: plainPlay([...'ZEBRA']),
    points: 2 + random(60),
    valid: true,
    disputed: false,
  });

  await inGuild(outside, guildId, async (services) => {
    const members: string[] = [];
    for (let index = 0n; index < count / 20; index++) {
      members.push(
        await saveMember(services.db, { guildId, userId: String(BigInt(REGULAR) + index), name: `Member ${index}` }),
      );
    }
    const [regular = '', ...others] = members;
    for (let index = 0; index < count; index++) {
      time += DAY_MS / 3;
      const host = index % 10 === 0 ? regular : pick(random, others);
      const guest = others[(others.indexOf(host) + 1 + random(others.length - 1)) % others.length] as string;
      const duel: Duel = {
        tiles: 'en',
        host,
        roundCount: 1,
        phase: 'finished',
        ready: [true, true],
        dueAt: null,
        rematched: false,
        seats: [
          { kind: 'member', member: host },
          { kind: 'member', member: guest },
        ],
        rounds: [{ rack: [...'ABERZ??'], plays: [play(), play()], revealed: true, best: play() }],
      };
      const stored = await addDuel(services.db, guildId, duel, time);
      await addPlayers(services.db, stored);
      await settleDuel(services, stored);
    }
  });
  await db.destroy();
}

export async function* standings(): AsyncGenerator<Figure> {
  const [small, large] = [await startRig(), await startRig()];
  await storeDuels(small, 1000);
  await storeDuels(large, 100_000);
  for (const [command, values] of [
    ['leaderboard', {}],
    ['stats', { member: { id: REGULAR, name: 'Member 0' } }],
  ] as const) {
    const time = async (rig: Rig): Promise<number> => {
      const [reply, ms] = await timed(() => rig.run(command, values));
      assert.match(textOf(reply), /\d wins, [\d,]+ loss/);
      return ms;
    };
    const times: [number, number][] = [];
    for (let turn = 0; turn < 400; turn++) times.push([await time(small), await time(large)]);
    const value = median(times.map(([, ms]) => ms)) / median(times.map(([ms]) => ms));
    yield { what: `/${command} with 100,000 duels, beside 1,000`, value, unit: 'times as long', atMost: 2 };
  }
  await Promise.all([small.close(), large.close()]);
}
