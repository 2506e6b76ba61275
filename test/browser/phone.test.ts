// The page itself, on a phone, with the real bot behind it.
import { afterAll, expect, test } from 'vitest';
import { openDemo, PHONE } from './page.ts';

const demo = await openDemo(PHONE);
const { page, messages, messageWith, type, become, screenshot } = demo;
afterAll(demo.close);

const eventually = (look) => expect.poll(look, { timeout: 15_000 });

test('it opens on the welcome, whose buttons work', async () => {
  await demo.button('Play the daily').waitFor();
  await screenshot('phone-welcome');
  await become('Moderator');
  await demo.press('Send cases here');
  await demo.choose(0);
  await messages.locator('discord-mention', { hasText: 'Judges' }).waitFor();
  await screenshot('phone-cases');
  await become('Coral');
  await demo.press('Play the daily');
  await demo.press('Start');
  await demo.button('Play word').waitFor();
  await screenshot('phone-practice');
  await become('Amber');
});

test('a typed command runs, also from a command’s first box', async () => {
  await type('/score word:zebra');
  await messageWith('ZEBRA: 16 points').waitFor();
  await screenshot('phone-score');
  await demo.send('/score', { word: '/judge words:cat dog' });
  await messageWith('ACCEPTABLE').waitFor();
  expect([await page.locator('#command').inputValue(), await page.locator('#line').inputValue()]).toEqual(['', '']);
});

test('a mistyped command says why, and stays to be mended', async () => {
  await type('/score wrod:zebra');
  await page.getByText('/score has no option wrod.').waitFor();
  await eventually(() => page.locator('#line').inputValue()).toBe('/score wrod:zebra');
});

test('a private message is dismissed for good', async () => {
  await type('/score word:quiz private:true');
  await messageWith('QUIZ:').getByRole('button', { name: 'Dismiss message' }).click();
  await messageWith('QUIZ:').waitFor({ state: 'detached' });
  await page.reload();
  await messageWith('ZEBRA').waitFor();
  expect(await messageWith('QUIZ:').count()).toBe(0);
});

test('a slash lists the commands, and every hint is whole', async () => {
  await page.locator('#line').fill('/');
  await screenshot('phone-commands');
  await page.locator('#suggestions button', { hasText: '/score' }).click();
  const { commands } = await page.evaluate(async () => (await fetch('/setting')).json());
  for (const { name, description } of commands.find((command) => command.name === 'score').options) {
    await page.locator(`#options [name=${name}]`).focus();
    const hint = page.locator('#hints p', { hasText: description });
    const { x, width } = await hint.boundingBox();
    expect(x + width).toBeLessThanOrEqual(PHONE.width);
    expect(await hint.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  }
  await screenshot('phone-hints');
});

test('the Apps menu opens by holding a message or a member', async () => {
  await type('quick fox');
  await messageWith('quick fox').click({ delay: 900 });
  await screenshot('phone-apps');
  await page.getByRole('button', { name: 'Score words' }).click();
  await messageWith('2 words, best first').waitFor();
  await type('hello @Blue');
  await messageWith('hello').locator('discord-mention').click({ delay: 900 });
  await page.locator('#apps').getByRole('button', { name: 'Duel' }).click();
  await demo.button('Accept').waitFor();
});

test('times follow the clock and the language, and the bot’s deadlines pass', async () => {
  const deadline = messages.last().locator('time[data-style=R]').first();
  await eventually(() => deadline.textContent()).toMatch(/^in \d+ /);
  await demo.speak('fr');
  await eventually(() => deadline.textContent()).toMatch(/^dans \d+/);
  await demo.speak('en-US');
  for (let day = 0; day < 3; day++) await demo.moveClock('+1 day');
  await demo.button('Accept').waitFor({ state: 'detached' });
  await type('three days on');
  const dayOf = async (message) => (await message.getAttribute('timestamp')).split(',')[0];
  expect(await page.locator('#now').textContent()).toContain(await dayOf(messageWith('three days on')));
  expect(await dayOf(messageWith('three days on'))).not.toBe(await dayOf(messages.first()));
});

test('the member and the theme outlast a reload, and a command forgets its options', async () => {
  await become('Blue');
  await page.getByLabel('Light / dark').click();
  await page.reload();
  await page.locator('[data-viewer=Blue]').waitFor();
  expect(await page.locator('html').getAttribute('class')).toBe('light');
  await page.locator('#command').selectOption('/score');
  await page.locator('[name=tiles]').selectOption('fr');
  await demo.send('/score', { word: 'kiwi' });
  await page.locator('#command').selectOption('/score');
  expect(await page.locator('[name=tiles]').inputValue()).toBe('');
  await screenshot('phone-light');
});

test('at 320 pixels nothing sticks out, and a form’s menus and tick box reach the bot', async () => {
  await page.setViewportSize({ width: 320, height: 640 });
  await type('/score word:quartzy');
  await messageWith('QUARTZY').waitFor();
  await demo.press('Bonuses');
  for (const box of ['triple"][value="1', 'times"][value="3', 'times"][value="2', 'bingo'])
    await page.locator(`[name="${box}"]`).check();
  await screenshot('narrow-form');
  await page.getByRole('button', { name: 'Submit' }).click();
  await messageWith('QUARTZY: 146 points').waitFor();
  await screenshot('narrow-score');
  const rightEdges = await page
    .locator('header *, #composer *, discord-embed, figure img, .row > *')
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().right));
  expect(Math.max(...rightEdges)).toBeLessThanOrEqual(320);
});
