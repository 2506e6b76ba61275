// The bot's features, through `npm run demo`.
import { afterAll, expect, test } from 'vitest';
import { wordsFor } from '../support/words.ts';
import { DESKTOP, openDemo } from './page.ts';

const { page, messageWith, press, become, send, type, fillForm, screenshot, close } = await openDemo(DESKTOP);
afterAll(close);

test('a word is scored, with its picture', async () => {
  await send('/score', { word: 'TE(A)RDOW[N]', at: 'D6' });
  const picture = messageWith('TEARDOWN: 72 points').getByAltText(/Tiles that spell/);
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await send('/duel', { p1: 'zebra!', p2: 'wheelbarrow' });
  await messageWith('Player 2 wins!').waitFor();
  await screenshot('score');
});

test('an error is private, shows markup as text, and its form scores the word', async () => {
  await send('/score', { word: '<b>`x' });
  await messageWith('“<b>`x”').waitFor();
  await become('Blue');
  expect(await messageWith('Invalid Input').count()).toBe(0);
  await become('Amber');
  await fillForm('Try again', 'quizzify');
  await messageWith('QUIZZIFY: 41 points').waitFor();
});

test('a dispute is opened and ruled on', async () => {
  await send('/dispute', { word: 'glomf', reason: 'We all say it' });
  await press('Allow');
  await page.locator('.private', { hasText: /moderator/i }).waitFor();
  await become('Moderator');
  await fillForm('Allow', 'A house word');
  await messageWith('A house word').waitFor();
  await send('/judge', { words: 'glomf' });
  await messageWith('✅ ACCEPTABLE').waitFor();
  await screenshot('dispute');
});

test('two members play a whole duel', async () => {
  await become('Amber');
  await send('/duel', { p1: '@Amber', p2: '@Blue', rounds: '1' });
  await become('Blue');
  await press('Accept');
  const rack = /Rack: ((?:\S ){6}\S)/.exec(await messageWith('Rack:').textContent())[1].split(' ');
  const { best, worst } = wordsFor(rack);
  await fillForm('Play word', worst);
  await page.locator('.private', { hasText: worst }).waitFor();
  await screenshot('rack');
  await become('Amber');
  await fillForm('Play word', best);
  expect(await messageWith('1216').textContent()).toContain('Rematch');
  await page.getByLabel('Light / dark').click();
  await page.setViewportSize({ width: 390, height: 1100 });
  await screenshot('reveal');
});

test('menu entries and uploads work too', async () => {
  await type('a lazy zebra');
  await messageWith('a lazy zebra').getByRole('button', { name: 'Apps' }).click();
  await page.getByRole('button', { name: 'Score words' }).click();
  await messageWith('3 words, best first').waitFor();
  await become('Moderator');
  await page.locator('#command').selectOption('/settings wordlist');
  await page
    .locator('[name=file]')
    .setInputFiles({ name: 'club.txt', mimeType: 'text/plain', buffer: Buffer.from('cat\ndog') });
  await page.locator('#options [name=name]').fill('Club');
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await messageWith(/\b2 words/).waitFor();
});
