import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openClub } from '../../support/club.ts';
import { ON_POSTGRES } from '../../support/databases.ts';
import { play, playDuel, startDuel } from '../../support/duels.ts';
import { labelsOf, rackOf, textOf, titleOf } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

async function withHistory() {
  const club = await openClub();
  const [ann, bob] = [club.manager({ name: 'Annabelle' }), club.member('Bob')];
  const away = { ...ann, guild: club.away };
  await club.run('dispute', { word: 'glomf', reason: 'my own secret' }, ann);
  await club.run('dispute', { word: 'wuzzet', reason: `as <@${ann.id}> said` }, bob);
  await club.run('ruling set', { word: 'zebra', verdict: 'reject', reason: 'my other secret' }, away);
  await club.upload('cat\ndog', away);
  const finished = await playDuel(club, ann, bob);
  const daily = await club.press(ann, await club.run('daily', {}, ann), 'Start');
  await play(club, ann, daily, wordsFor(rackOf(daily)).worst);
  const live = await startDuel(club, ann, bob);
  await play(club, bob, live.duel, live.best);
  return { club, ann, bob, finished, live };
}

test('the export has the member’s data from every server, and nobody else’s', async () => {
  const { club, ann, bob, finished, live } = await withHistory();
  const reply = await club.run('privacy export', {}, { ...ann, guild: null });
  const text = String(reply.attachments[0].data);
  expect(reply.onlyFor).toBe(ann.id);
  expect(JSON.parse(text).servers).toMatchObject([
    {
      name: 'Annabelle',
      totals: [{ game: 'daily' }, { game: 'duel', rating: 1216 }],
      cases: [{ reason: 'my own secret' }],
      dailyRacks: [{ streak: 1 }],
    },
    { rulings: [{ reason: 'my other secret' }], uploadedLists: [{ name: 'Club list' }] },
  ]);
  expect(text).toContain(finished.best);
  for (const foreign of [bob.id, 'Bob', live.best]) expect(text).not.toContain(foreign);
});

test('a deletion leaves anonymous rows, and no trace of the member', async () => {
  const { club, ann, bob, finished, live } = await withHistory();
  const question = await club.run('privacy delete', {}, ann);
  expect(await club.dump()).toContain(ann.id);
  await club.press(ann, question, 'Delete');
  expect([titleOf(question), labelsOf(question)]).toEqual(['Your data is deleted', []]);

  const traces = new RegExp(`${ann.id}|Annabelle|secret|Club list`);
  expect(await club.dump()).not.toMatch(traces);
  for (const suffix of ON_POSTGRES ? [] : ['', '-wal'])
    expect(traces.test(readFileSync(club.database.url + suffix, 'latin1'))).toBe(false);
  expect(textOf(await club.run('leaderboard')).match(/^\d+\. \w+: \d+/gm)).toEqual(['1. Bob: 1184']);
  const standings = club.db.selectFrom('standings').where((row) => row.and({ game: 'duel', period: 'all' }));
  expect(await standings.select('score').orderBy('score').execute()).toEqual([{ score: -16 }, { score: 16 }]);
  expect(textOf(await club.run('ruling list', {}, { ...bob, guild: club.away }))).toContain(
    'Rejected by A former member',
  );
  expect(labelsOf(live.duel)).not.toContain('Play word');
  expect(textOf(live.duel)).toMatch(/^Bob wins!.*A former member/s);
  expect((await club.press(bob, finished.duel, 'Rematch')).onlyFor).toBe(bob.id);
  expect(await club.db.selectFrom('duels').select('id').execute()).toHaveLength(2);
});
