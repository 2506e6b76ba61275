// Drives `npm run demo` in Chromium. Set SCREENSHOTS to a folder to keep pictures of what it saw:
// reply.png there is the README's picture.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runNode } from '../support/processes.ts';
import { until } from '../support/reading.ts';
import { wordsFor } from '../support/words.ts';

const demo = runNode(['--import', 'tsx', 'src/demo/main.ts'], {
  cwd: process.cwd(),
  env: { DISCORD_TOKEN: 'not to be read' },
});
const problems = [];
let browser: Browser;
let page: Page;

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path');
  return found;
}

beforeAll(async () => {
  const [address] = await until('the demo’s address', () => /http:\S+/.exec(demo.output.stdout));
  browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
  page = await browser.newPage({ viewport: { width: 820, height: 900 }, deviceScaleFactor: 1.5 });
  page.setDefaultTimeout(15_000);
  page.on(
    'request',
    (request) => request.url().startsWith(address) || request.url().startsWith('data:') || problems.push(request.url()),
  );
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.goto(address);
});

afterAll(async () => {
  await browser?.close();
  expect((await demo.kill('SIGTERM')).code).toBe(0);
  expect(problems).toEqual([]);
});

const messageWith = (text) => page.locator('discord-message', { hasText: text }).last();
const press = (label) => page.locator('discord-button', { hasText: label }).last().click();

async function become(name) {
  await page.locator('#members').getByText(name).click();
  await page.locator('#members [aria-pressed=true]', { hasText: name }).waitFor();
}

async function send(command, values = {}) {
  await page.locator('#command').selectOption(command);
  for (const [name, value] of Object.entries(values)) await page.locator(`#options [name="${name}"]`).fill(value);
  await page.getByRole('button', { name: 'Send' }).click();
}

async function fillForm(button, text) {
  await press(button);
  await page.locator('dialog[open] [name]').fill(text);
  await page.getByRole('button', { name: 'Submit' }).click();
}

async function screenshot(name, subject = page) {
  if (!process.env.SCREENSHOTS) return;
  await page.waitForTimeout(300);
  await subject.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

test('a word is scored, with its picture', async () => {
  await send('/score', { word: 'TE(A)RDOW[N]', at: 'D6' });
  const picture = messageWith('TEARDOWN: 72 points').getByAltText(/Tiles that spell/);
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await screenshot('reply', messageWith('TEARDOWN').locator('discord-embed .discord-embed-wrapper'));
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
  await messageWith('Only moderators can rule').waitFor();
  await become('Moderator');
  await fillForm('Allow', 'A house word');
  await messageWith('Allowed by Moderator').waitFor();
  await send('/judge', { words: 'glomf' });
  await messageWith('✅ ACCEPTABLE').waitFor();
  await screenshot('dispute');
});

test('two members play a whole duel', async () => {
  await become('Amber');
  await send('/duel', { p1: '@Amber', p2: '@Blue' });
  await become('Blue');
  await press('Accept');
  const rack = /Rack: ((?:\S ){6}\S)/.exec(await messageWith('Rack:').textContent())[1].split(' ');
  const { best, worst } = wordsFor(rack);
  await fillForm('Play word', worst);
  await messageWith(`Sealed: ${worst}`).waitFor();
  await screenshot('rack');
  await become('Amber');
  await fillForm('Play word', best);
  expect(await messageWith('Rematch').textContent()).toContain('1200 → 1216');
  await page.getByText('Light / dark').click();
  await page.setViewportSize({ width: 390, height: 1100 });
  await screenshot('reveal');
});

test('menu entries and uploads work too', async () => {
  await send('Chat message', { message: 'a lazy zebra' });
  await messageWith('a lazy zebra').waitFor();
  await send('Apps › Score words');
  await messageWith('3 words, best first').waitFor();
  await become('Moderator');
  await page.locator('#command').selectOption('/settings wordlist');
  await page
    .locator('[name=file]')
    .setInputFiles({ name: 'club.txt', mimeType: 'text/plain', buffer: Buffer.from('cat\ndog') });
  await page.locator('#options [name=name]').fill('Club');
  await page.getByRole('button', { name: 'Send' }).click();
  expect(await messageWith('The word list is in use').textContent()).toContain('Took 2 words');
});
