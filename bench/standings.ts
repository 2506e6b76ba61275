// /leaderboard and /stats in a server with the results of 1,000 duels, and in one with 100,000.
import assert from 'node:assert/strict';
import { DAY_MS, dayAt } from '../src/core/calendar.ts';
import { countResult } from '../src/features/ratings/index.ts';
import { saveMember } from '../src/platform/db/members.ts';
import { batchesOf } from '../src/platform/db/pages.ts';
import { pick } from '../test/support/random.ts';
import { textOf } from '../test/support/reading.ts';
import { costBeside, type Figure, mediansOf, timed } from './figures.ts';
import { type Rig, startRig } from './rig.ts';

/** Plays in every tenth duel, so that their own history grows with the server's. */
const REGULAR = { id: '100000000000000000', name: 'Member 0' };
const DUELS_A_DAY = 30;

async function storeResults(rig: Rig, count: number): Promise<void> {
  const [guild] = rig.guilds;
  const members: string[] = [];
  await rig.change(guild, async (change) => {
    for (let index = 0n; index < count / 20; index++) {
      const userId = String(BigInt(REGULAR.id) + index);
      members.push(await saveMember(change, { guildId: guild.id, userId, name: `Member ${index}` }));
    }
  });
  const [regular = '', ...others] = members;

  // In batches, between which this process answers the bot's heartbeats.
  for (const batch of batchesOf([...Array(count).keys()])) {
    await rig.change(guild, async (change) => {
      const { random } = change;
      for (const index of batch) {
        const at = Date.now() - ((count - 1 - index) * DAY_MS) / DUELS_A_DAY;
        const host = index % 10 === 0 ? regular : pick(random, others);
        const guest = others[(others.indexOf(host) + 1 + random(others.length - 1)) % others.length] as string;
        const scores = (random(2) === 0 ? [host, guest] : [guest, host]).map((memberId, place) => {
          const points = (place === 0 ? 32 : 2) + random(30);
          return {
            memberId,
            points,
            result: place === 0 ? 'win' : 'loss',
            tiles: 'en',
            bestWord: 'ZEBRA',
            bestPoints: points,
          } as const;
        });
        await countResult(
          { ...change, now: () => at },
          { game: 'duel', sourceId: `${index}` },
          scores,
          dayAt(at, 'UTC'),
        );
      }
    });
  }
}

export async function* standings(): AsyncGenerator<Figure> {
  const rigs = [await startRig(), await startRig()] as const;
  await storeResults(rigs[0], 1000);
  await storeResults(rigs[1], 100_000);
  for (const [what, path, values] of [
    ['/leaderboard', 'leaderboard', {}],
    ['/leaderboard period:month', 'leaderboard', { period: 'month' }],
    ['/stats', 'stats', { member: REGULAR }],
  ] as const) {
    let turn = 0;
    const ask = async (rig: Rig): Promise<number> => {
      // Members with a place of their own, each within the rate limit.
      const index = (turn++ >> 1) % 50;
      const viewer = { id: String(BigInt(REGULAR.id) + BigInt(index)), name: `Member ${index}` };
      const [reply, ms] = await timed(() => rig.run(path, values, viewer));
      assert.match(textOf(reply), /\d wins?, [\d,]+ loss/);
      return ms;
    };
    yield* costBeside(`${what} with 100,000 duels`, '1,000', await mediansOf(rigs, 200, ask), 2);
  }
  await Promise.all(rigs.map((rig) => rig.close()));
}
