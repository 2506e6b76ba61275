import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../support/club.ts';
import { playOwn, publicMessages } from '../../support/duels.ts';
import { labelsOf, textOf, titleOf } from '../../support/reading.ts';
import { idsOf, openCup, pinged, startCup, worst } from './cup.ts';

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
  expect(await cup.club.db.selectFrom('contests').select('stage').distinct().execute()).toEqual([
    { stage: 'cancelled' },
  ]);
});

describe('an organiser who plays', () => {
  /** Both have played a rack, and the organiser a bad one. */
  async function midDuel() {
    const cup = await openCup(3, KNOCKOUT);
    const { club, host, card } = cup;
    cup.players.push(host);
    for (const label of ['Join', 'Start']) await club.click(host, card, label);
    await cup.settle();
    const opponent = await cup.opponentOf(host);
    await cup.duel(opponent);
    await playOwn(club, host, await cup.myMatch(host), 'worst');
    async function remove(actor, member) {
      const panel = await club.press(actor, card, 'Manage');
      const answer = await club.press(actor, await club.chooseMember(actor, panel, member), 'Remove');
      await cup.settle();
      return answer;
    }
    const ended = () => club.db.selectFrom('contests').select('unrated').where('stage', '=', 'over').execute();
    return { ...cup, opponent, remove, ended };
  }

  it('cannot remove their opponent, and gains no rating when a moderator does', async () => {
    const { club, host, opponent, remove, ended } = await midDuel();
    expect(titleOf(await remove(host, opponent))).toBe('That’s your own match');
    await remove(club.moderator(), opponent);
    expect(await ended()).toEqual([{ unrated: 'removed' }]);
  });

  it('takes a rated loss by removing themselves', async () => {
    const { host, remove, ended } = await midDuel();
    await remove(host, host);
    expect(await ended()).toEqual([{ unrated: null }]);
  });

  it('takes a rated loss by cancelling, and is told so first', async () => {
    const { club, host, card, opponent, settle, ended } = await midDuel();
    const question = await club.press(host, card, 'Cancel');
    expect(textOf(question)).toContain('you forfeit it');
    await club.press(host, question, 'Cancel tournament');
    await settle();
    expect(await ended()).toEqual([{ unrated: null }]);
    expect(publicMessages(club).map(titleOf)).toEqual(expect.arrayContaining([`${opponent.name} wins!`, 'No winner']));
  });
});

it('goes on at a day’s pace after a long outage', async () => {
  const cup = await startCup(4, { format: 'knockout', pace: 'live' });
  await cup.club.restart(() => cup.club.skip(20 * MINUTE));
  await cup.settle();
  expect(textOf(cup.card)).toContain('a day for each');
  await cup.settle(DAY);
  await cup.settle(23 * HOUR);
  expect([titleOf(cup.stage()), cup.end()]).toEqual(['Winter cup · Final', undefined]);
});

describe('a stage whose message is refused', () => {
  async function unseenCup() {
    const cup = await openCup(4, { format: 'knockout', pace: 'live' });
    cup.club.expectFaults = true;
    const refusal = { status: 404, body: { code: 10003, message: 'Unknown Channel' } };
    // Once in the thread, and once in the channel.
    for (const _ of [1, 2]) cup.club.discord.interceptOnce(/POST .*channels.*messages$/, () => refusal);
    await cup.club.click(cup.host, cup.card, 'Start');
    for (const ms of [0, MINUTE, HOUR, HOUR]) await cup.settle(ms);
    expect([cup.stage(), cup.end()]).toEqual([undefined, undefined]);
    return cup;
  }

  it('has its whole time from when it is out', async () => {
    const cup = await unseenCup();
    await cup.club.run('tournament show');
    await cup.settle();
    expect(pinged(cup.stage())).toEqual(idsOf(...cup.players));
    await cup.settle(14 * MINUTE);
    expect(titleOf(cup.stage())).toContain('Semi-finals');
    await cup.settle(MINUTE);
    expect(titleOf(cup.stage())).toContain('Final');
  });

  it('ends the tournament with no winner after 30 days', async () => {
    const cup = await unseenCup();
    await cup.settle(30 * DAY);
    expect(textOf(cup.end())).toMatch(/No winner[\s\S]*couldn’t post/);
  });
});

it('sends a duel’s tie-break and result to the channel when the thread is deleted', async () => {
  const cup = await startCup(3, KNOCKOUT);
  const { club, card } = cup;
  const [[first, second]] = await cup.pairs();
  club.expectFaults = true;
  club.discord.threads.delete(cup.stage().channelId);
  cup.myMatch = (player) => club.press(player, card, 'My match');
  const inChannel = () => publicMessages(club).filter(({ channelId }) => channelId === card.channelId);
  for (const player of [first, second]) await cup.duel(player);
  await cup.settle(MINUTE);
  expect(inChannel().at(-1).content).toContain('One more rack');
  await cup.duel(first);
  await cup.duel(second, worst);
  await cup.settle(MINUTE);
  expect(inChannel().map(titleOf)).toContain(`${first.name} wins!`);
});

it('calls no absence a tie, even against a player who scored nothing', async () => {
  const cup = await startCup(4, KNOCKOUT);
  const [[present, absent]] = await cup.pairs();
  await cup.club.press(present, await cup.myMatch(present), 'Start');
  await cup.settle(DAY);
  const results = publicMessages(cup.club).filter((message) => /wins!|Tie!/.test(titleOf(message)));
  expect(results.map(titleOf)).toEqual([`${present.name} wins!`]);
  expect(textOf(cup.stage())).toContain(`${present.name} gets a walkover against ${absent.name}`);
});
