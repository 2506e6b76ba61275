// No number of a player's own uploads helps them in what they are playing.
import { expect, test } from 'vitest';
import { scoresIn, startDaily } from '../../support/cases.ts';
import { openClub } from '../../support/club.ts';
import { play, playOwn, startApart, startDuel } from '../../support/duels.ts';
import { rackOf } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

async function openTable() {
  const club = await openClub();
  const [manager, bob] = [club.manager(), club.member('Bob')];
  // The built-in list is back by a change of its own, which can be pushed out like an upload.
  await club.upload('glomf', manager);
  await club.run('settings reset-wordlist', {}, manager);
  club.skip(1000);
  async function flood(word, times = 7) {
    for (let count = 0; count < times; count++) {
      club.skip(1000);
      await club.upload(word, manager);
    }
    club.skip(1000);
  }
  return { club, manager, bob, flood };
}

test.each(
  Object.entries({
    duel: (club, manager, bob) => startDuel(club, manager, bob),
    daily: (club, manager) => startDaily(club, manager),
    round: (club, manager) => club.run('round', { racks: 1, seconds: 90 }, manager),
    game: (club, manager) => club.run('game new', { opponent: club.discord.bot }, manager),
  }),
)('the list that a %s began with is kept', async (_, begin) => {
  const { club, manager, bob, flood } = await openTable();
  await begin(club, manager, bob);
  await flood('blorf');
  const kept = await club.db.selectFrom('listChanges').select('number').orderBy('number').execute();
  expect(kept.map(({ number }) => number)).toEqual([2, 5, 6, 7, 8, 9]);
});

test('a duel’s later racks are dealt and judged by the list that it began with', async () => {
  const { club, manager, bob, flood } = await openTable();
  const duel = await startApart(club, manager, bob, { rounds: 2 });
  const own = await playOwn(club, manager, duel, 'worst');
  await flood('blorf');
  const second = await club.press(manager, own.own, 'Next rack');
  const { nonsense } = wordsFor(rackOf(second));
  await flood(nonsense);
  await play(club, manager, second, nonsense);
  await playOwn(club, bob, (await playOwn(club, bob, duel, 'worst')).own, 'worst', 'Next rack');
  expect(await scoresIn(club, 'duel', manager, bob)).toEqual([-16, 16]);
});
