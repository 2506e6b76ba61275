import { expect, test } from 'vitest';
import { HOUR } from '../../support/club.ts';
import { playDuel, tableOf, withPlayers } from '../../support/duels.ts';
import { labelsOf, textOf, titleOf } from '../../support/reading.ts';

/** A player with two words to dispute is asked which. */
const dispute = async (club, actor, duel, word) => club.choose(actor, await club.press(actor, duel, 'Dispute'), word);

const board = async (club) => (await tableOf(club)).join('\n');

test('an allowed word corrects its duel once, from the ratings it was played at', async () => {
  const { club, ann, cy } = await withPlayers();
  const bob = club.moderator('Bob');
  const { duel, nonsense } = await playDuel(club, ann, bob, ['nonsense', 'worst']);
  await playDuel(club, ann, cy);
  expect(await board(club)).toMatch(/Bob: 1216.*Ann: 1201.*Cy: 1183/s);

  expect((await club.press(bob, duel, 'Dispute')).onlyFor).toBe(bob.id);
  const card = await dispute(club, ann, duel, nonsense);
  expect(titleOf(card)).toBe(`Case #1: ${nonsense}`);
  expect((await club.press(bob, card, 'Reject')).onlyFor).toBe(bob.id);
  await club.run('ruling set', { word: nonsense, verdict: 'reject', reason: 'mine' }, bob);
  expect(labelsOf(card)).toContain('Allow');

  const mod = club.moderator();
  await club.fill(mod, card, 'Allow', { reason: 'fine' });
  expect(textOf(duel)).toMatch(/^Ann wins!.*allowed by a ruling.*Ann: 1200 → 1216/s);
  const corrected = await board(club);
  expect(corrected).toMatch(/Ann: 1233 · 2 wins, 0 losses.*Bob: 1184 · 0 wins, 1 loss.*Cy: 1183/s);
  expect(textOf(await club.run('stats', {}, ann))).toContain('2 wins in a row');

  await club.run('ruling remove', { word: nonsense }, mod);
  await club.run('ruling set', { word: nonsense, verdict: 'allow', reason: 'again' }, mod);
  expect(await board(club)).toBe(corrected);
});

test('a duel joins the open case for its word, and Dispute goes after 24 hours', async () => {
  const { club, ann, bob } = await withPlayers();
  const { duel, nonsense } = await playDuel(club, ann, bob, ['worst', 'nonsense']);
  const late = await playDuel(club, club.member('Dee'), club.member('Eve'), ['worst', 'nonsense']);
  const card = await club.run('dispute', { word: nonsense });
  await club.wait(24 * HOUR - 1);
  expect(titleOf(await dispute(club, bob, duel, nonsense))).toContain('Case #1');
  await club.wait(1);
  expect(labelsOf(late.duel)).toEqual(['Rematch']);
  await club.fill(club.moderator(), card, 'Allow', { reason: 'fine' });
  expect(titleOf(duel)).toBe('Bob wins!');
});

test('a word that was allowed after the reveal counts when Dispute is pressed, unless a player allowed it', async () => {
  const { club, ann, bob } = await withPlayers();
  const judge = club.moderator('Judge');
  for (const [player, result] of [
    [ann, 'Ann wins!'],
    [judge, 'Bob wins!'],
  ]) {
    const { duel, nonsense } = await playDuel(club, player, bob, ['nonsense', 'worst']);
    await club.run('ruling set', { word: nonsense, verdict: 'allow', reason: 'fine' }, judge);
    expect(titleOf(await dispute(club, player, duel, nonsense))).toContain(nonsense);
    expect(titleOf(duel)).toBe(result);
  }
});
