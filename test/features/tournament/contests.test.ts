import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../support/club.ts';
import { publicMessages } from '../../support/duels.ts';
import { labelsOf, textOf, titleOf } from '../../support/reading.ts';
import { idsOf, pinged, startCup, worst } from './cup.ts';

const KNOCKOUT = { format: 'knockout', pace: '1d' };

async function voidNewest({ club, settle }) {
  const { contestId } = await club.db
    .selectFrom('tournamentMatches')
    .select('contestId')
    .where('result', 'like', '%played%')
    .orderBy('stage', 'desc')
    .executeTakeFirst();
  await club.run('ruling void', { result: contestId, reason: 'A mix-up' }, club.moderator());
  await settle();
}

describe('duels', () => {
  it('a knockout for 12 takes at most 30 public messages, with a reminder in every stage', async () => {
    const cup = await startCup(12, KNOCKOUT);
    while (!cup.end()) {
      const pairs = await cup.pairs();
      for (const [first] of pairs) await cup.duel(first);
      await cup.settle(19 * HOUR);
      expect(pinged(publicMessages(cup.club).at(-1))).toEqual(idsOf(...pairs.map(([, second]) => second)));
      for (const [, second] of pairs) await cup.duel(second, worst);
    }
    expect(titleOf(cup.end())).toBe('🏆 Amber wins!');
    expect(publicMessages(cup.club).length).toBeLessThanOrEqual(30);
  });

  it('gives walkovers, but none for an outage, and withdraws whoever misses two', async () => {
    const cup = await startCup(4, { format: 'league', pace: '1d' });
    const [amber] = cup.players;
    await cup.club.restart(() => cup.club.skip(3 * DAY));
    await cup.settle();
    for (const stage of [1, 2]) {
      expect(titleOf(cup.stage())).toContain(`Stage ${stage}`);
      await cup.duel(amber);
      await cup.settle(DAY + HOUR);
    }
    expect(textOf(cup.end())).toContain('1. Amber: 3 wins, +0');
    expect(textOf(cup.end()).match(/\(away\): 0 wins/g)).toHaveLength(3);
  });

  it('gives a live stage 15 minutes, which a short outage extends', async () => {
    const cup = await startCup(4, { format: 'knockout', pace: 'live' });
    await cup.club.restart(() => cup.club.skip(8 * MINUTE));
    await cup.settle(14 * MINUTE);
    expect(pinged(publicMessages(cup.club).at(-1))).toEqual(idsOf(...cup.players));
    expect(titleOf(cup.stage())).toContain('Semi-finals');
    await cup.settle(MINUTE);
    expect(titleOf(cup.stage())).toContain('Final');
  });

  it('gives a tie two more racks, and then goes by seed', async () => {
    const cup = await startCup(3, KNOCKOUT);
    const [pair] = await cup.pairs();
    const words = [];
    for (const player of [...pair, ...pair]) words.push(...(await cup.duel(player)));
    expect(words).toHaveLength(2 * (3 + 2));
    expect(textOf(cup.stage())).toContain('wins as the higher seed');
  });

  it('plays a voided match again while its stage is open, and otherwise counts it for neither', async () => {
    const cup = await startCup(4, { format: 'league' });
    const pairs = await cup.pairs();
    const play = async ([first, second]) => [await cup.duel(first), await cup.duel(second, worst)];
    await play(pairs[0]);
    await voidNewest(cup);
    expect(pinged(publicMessages(cup.club).at(-1))).toEqual(idsOf(...pairs[0]));
    for (const pair of pairs) await play(pair);
    await voidNewest(cup);
    expect(textOf(cup.stage()).match(/: 1 win/g)).toHaveLength(1);
  });

  it('forfeits the duel of a player who leaves', async () => {
    const cup = await startCup(3, KNOCKOUT);
    const [[leaver, other]] = await cup.pairs();
    await cup.club.press(leaver, await cup.club.press(leaver, await cup.myMatch(leaver), 'Leave'), 'Leave');
    await cup.settle();
    expect(textOf(cup.stage())).toContain(`${other.name} gets a walkover against ${leaver.name}`);
  });
});

describe('a word that could turn a knockout match', () => {
  async function lostOnAWord() {
    const cup = await startCup(3, KNOCKOUT);
    const [[winner, loser]] = await cup.pairs();
    await cup.duel(winner, (words, rack) => (rack === 0 ? words.worst : words.best));
    const [word] = await cup.duel(loser, (words, rack) => (rack === 0 ? words.nonsense : words.best));
    const result = cup.latest('Dispute');
    const dispute = async () => {
      await cup.club.choose(loser, await cup.club.press(loser, result, 'Dispute'), word);
      await cup.settle(10 * MINUTE);
    };
    const allow = async () => {
      await cup.club.run('ruling set', { word, verdict: 'allow', reason: 'It is' }, cup.club.moderator());
      await cup.settle();
    };
    return { cup, winner, loser, dispute, allow };
  }

  it('holds the next stage for ten minutes', async () => {
    const { cup } = await lostOnAWord();
    await cup.settle(9 * MINUTE);
    expect(textOf(cup.stage())).toContain('a short break to dispute it');
    await cup.settle(MINUTE);
    expect(titleOf(cup.stage())).toContain('Final');
  });

  it('holds it for an open case, and the ruling decides who goes on', async () => {
    const { cup, loser, dispute, allow } = await lostOnAWord();
    await dispute();
    expect(textOf(publicMessages(cup.club).at(-1))).toContain('waiting for a ruling');
    await allow();
    expect(labelsOf(await cup.myMatch(loser))).toContain('Start');
  });

  it('waits one stage’s time at most, and a later ruling still mends a final that has not begun', async () => {
    const { cup, winner, loser, dispute, allow } = await lostOnAWord();
    await dispute();
    await cup.settle(DAY);
    const finalist = await cup.opponentOf(winner);
    await allow();
    expect(await cup.opponentOf(finalist)).toBe(loser);
    expect(labelsOf(await cup.myMatch(winner))).not.toContain('Start');
  });
});

it('a knockout of games has a thread for each board, and ends though nobody moves', async () => {
  const cup = await startCup(3, { format: 'knockout', play: 'game' });
  const [[player]] = await cup.pairs();
  const board = cup.latest('Play');
  expect(textOf(await cup.myMatch(player))).toContain(`/${board.channelId}/${board.id}`);
  expect(new Set([cup.card, cup.stage(), board].map(({ channelId }) => channelId)).size).toBe(3);
  for (let turn = 0; turn < 8; turn++) await cup.settle(DAY);
  expect(textOf(cup.end()).match(/Neither .* played/g)).toHaveLength(2);
});
