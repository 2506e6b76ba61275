// Export and deletion while games are under way.
import { expect, test } from 'vitest';
import { GAME } from '../../../src/features/game/controls.ts';
import { DAY, HOUR, MINUTE, openClub } from '../../support/club.ts';
import { invite, play } from '../../support/duels.ts';
import { labelsOf, rackOf, textOf } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

async function open() {
  const club = await openClub();
  const [ann, bob] = [club.moderator('Annabelle'), club.member('Bob')];
  const exportOf = async (actor) => JSON.parse((await club.run('privacy export', {}, actor)).attachments[0].data);
  const rows = (table) => club.db.selectFrom(table).selectAll().execute();
  const traces = async () => (await club.dump()).match(new RegExp(`${ann.id}|Annabelle|secret`, 'g')) ?? [];
  async function forgetAnn() {
    expect(await traces()).not.toEqual([]);
    await club.press(ann, await club.run('privacy delete', {}, ann), 'Delete');
    expect(await traces()).toEqual([]);
  }
  return { club, ann, bob, exportOf, rows, traces, forgetAnn };
}

async function startGame({ club, ann, bob, rows }) {
  const invitation = await club.run('game new', { opponent: bob }, ann);
  await club.press(bob, invitation, 'Accept');
  await club.wait(0);
  const [{ id }] = await rows('games');
  const match = async () => ({
    ...(await rows('contests')).find(({ kind }) => kind === 'game'),
    ...JSON.parse((await rows('games'))[0].state),
  });
  const userIds = new Map((await rows('members')).map((member) => [member.id, member.userId]));
  const players = JSON.parse((await match()).seats).map(({ memberId: member }) =>
    [ann, bob].find(({ id }) => id === userIds.get(member)),
  );
  const press = async (actor, control) => {
    const step = (await match()).game.events.length;
    const own = await club.run('game show', { text: true }, actor);
    return club.settle(club.discord.app.press(actor, own, control.id({ id, step })));
  };
  return { match, players, press };
}

test('an own-time duel gives each only the racks that they have opened, and ends when one leaves', async () => {
  const { club, ann, bob, exportOf, rows, forgetAnn } = await open();
  const duel = await invite(club, ann, bob, { rounds: 3 });
  await club.wait(HOUR);
  await club.press(bob, duel, 'Accept');
  const own = await club.press(bob, duel, 'Start');
  const [first, { best }] = [rackOf(own).join(' '), wordsFor(rackOf(own))];
  await play(club, bob, own, best);
  const second = rackOf(await club.press(bob, own, 'Next rack')).join(' ');

  const [ofAnn, ofBob] = [await exportOf(ann), await exportOf(bob)];
  expect(ofBob.servers[0].duels).toMatchObject([{ racks: [first, second], words: [{ word: best, valid: null }] }]);
  expect(ofAnn.servers[0].duels).toMatchObject([{ stage: 'going', racks: [], words: [] }]);
  for (const secret of [first, second, best]) expect(JSON.stringify(ofAnn)).not.toContain(secret);
  await club.press(ann, duel, 'Start');
  expect((await exportOf(ann)).servers[0].duels).toMatchObject([{ racks: [first] }]);

  await forgetAnn();
  expect([await rows('contests'), await rows('openRacks')]).toMatchObject([[{ stage: 'over' }], []]);
});

test('a round’s sealed word has no verdict yet, and the round ends without its host', async () => {
  const { club, ann, bob, exportOf, rows, traces, forgetAnn } = await open();
  const round = await club.run('round', { racks: 1 }, ann);
  const { best, worst } = wordsFor(rackOf(round));
  await play(club, ann, round, worst);
  await play(club, bob, round, best);
  const ofAnn = await exportOf(ann);
  expect(ofAnn.servers).toMatchObject([
    { roundsStarted: [{ rackCount: 1 }], roundWords: [{ word: worst, valid: null }] },
  ]);
  expect(JSON.stringify(ofAnn)).not.toContain(best);

  await forgetAnn();
  for (const _ of ['reveal', 'podium']) await club.wait(2 * MINUTE);
  expect([labelsOf(round).includes('Play word'), await traces()]).toEqual([false, []]);
  const listed = (await rows('standings')).filter(({ period, listed }) => period === 'all' && listed);
  expect(listed.map(({ memberId }) => memberId)).toEqual([(await rows('members')).find(({ userId }) => userId).id]);
});

test('a game gives a player their own rack and moves, never another rack or the bag', async () => {
  const opened = await open();
  const { club, ann, exportOf, traces, forgetAnn } = opened;
  const { match, players, press } = await startGame(opened);
  for (const player of players) await press(player, GAME.pass);
  const { racks, bag } = (await match()).game;
  for (const [seat, player] of players.entries()) {
    const [data, rack] = [await exportOf(player), racks[seat].join(' ')];
    const terms = { stage: 'going', tiles: 'en', pace: '3d', challenge: 'void', invitedByYou: player === ann };
    expect(data.servers[0].games).toEqual([{ ...terms, rack, moves: [{ kind: 'pass', rack }] }]);
    const letters = JSON.stringify(data).replace(/[^A-Z?]/g, '');
    for (const hidden of [racks[1 - seat], bag.slice(0, 7)]) expect(letters).not.toContain(hidden.join(''));
  }

  await forgetAnn();
  expect((await match()).game.events).toContainEqual(
    expect.objectContaining({ kind: 'resignation', player: players.indexOf(ann) }),
  );
  await club.wait(7 * DAY);
  expect([(await match()).stage, await traces()]).toEqual(['over', []]);
});

test('an opponent’s review of a game does not keep the member’s name', async () => {
  const opened = await open();
  const { players, press } = await startGame(opened);
  await press(players[0], GAME.pass);
  await press(players[1], GAME.resign);
  await press(opened.bob, GAME.review);
  expect(await opened.rows('studies')).toHaveLength(1);
  await opened.forgetAnn();
});

test('evidence, a waiting import, a position and own tiles are exported, and go', async () => {
  const { club, ann, bob, exportOf, rows, forgetAnn } = await open();
  const card = await club.run('dispute', { word: 'glomf' }, bob);
  await club.fill(ann, card, 'Add evidence', { reason: 'my secret source' });
  await club.fill(club.member('Cy'), card, 'Add evidence', { reason: `ask <@${ann.id}>` });
  await club.run('ruling import', { file: { name: 'a.txt', data: Buffer.from('zintle') }, verdict: 'allow' }, ann);
  const position = `${Array(15).fill(15).join('/')} AB/`;
  await club.run('solve', { position }, { ...ann, guild: null });
  await club.run('settings mine', { tiles: 'fr' }, { ...ann, guild: null });
  expect(await exportOf(ann)).toMatchObject({
    ownTiles: 'fr',
    analysed: [{ text: expect.stringContaining(position) }],
    servers: [{ evidence: [{ reason: 'my secret source' }], waitingImports: [expect.anything()] }],
  });

  await forgetAnn();
  expect([await rows('imports'), await rows('evidence')]).toMatchObject([[], [{}, {}]]);
  expect(await exportOf(ann)).toMatchObject({ ownTiles: null, analysed: [], servers: [] });
  expect(textOf(await club.run('dispute', { word: 'glomf' }, bob))).not.toMatch(/Annabelle|secret/);
});
