// Drives the demo's page in Chromium. Set SCREENSHOTS to a folder to keep pictures of what it saw.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Locator, type Page } from 'playwright-core';
import { expect } from 'vitest';
import { runNode } from '../support/processes.ts';
import { until } from '../support/reading.ts';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 820, height: 900 };

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path');
  return found;
}

function helpersFor(page: Page) {
  const messages = page.locator('discord-message');
  const button = (label: string, within: Locator = messages) =>
    within.locator('.row').getByText(label, { exact: true }).last();
  const send = () => page.getByRole('button', { name: 'Send', exact: true }).click();
  const acted = async (act: () => Promise<unknown>) => {
    await Promise.all([page.waitForResponse(/\/act\?/), act()]);
  };
  /** These resolve at the bot's first response. */
  const press = (label: string, within?: Locator) => acted(() => button(label, within).click());

  return {
    page,
    messages,
    button,
    press,
    messageWith: (text: string | RegExp) => messages.filter({ hasText: text }).last(),
    /** A chat message, or a command such as "/score word:zebra". */
    async type(line: string) {
      await page.locator('#command').selectOption('');
      await page.locator('#line').fill(line);
      await acted(send);
    },
    /** Picks a command from the list and fills in its boxes. */
    async send(command: string, values: Record<string, string> = {}) {
      await page.locator('#command').selectOption(command);
      for (const [name, value] of Object.entries(values)) await page.locator(`#options [name="${name}"]`).fill(value);
      await send();
    },
    /** `values` is the first input's text, or each input's by its id. */
    async fillForm(label: string, values: string | Record<string, string>) {
      await press(label);
      const form = page.locator('dialog[open]');
      if (typeof values === 'string') await form.locator('[name]').first().fill(values);
      else for (const [name, value] of Object.entries(values)) await form.locator(`[name="${name}"]`).fill(value);
      await acted(() => form.getByRole('button', { name: 'Submit' }).click());
    },
    /** From the newest select menu, by its place among the options. */
    async choose(index: number) {
      const menu = messages.locator('select').last();
      const value = await menu.locator('option[value]').nth(index).getAttribute('value');
      await acted(() => menu.selectOption(value));
    },
    async become(name: string) {
      await page.getByLabel('You are').selectOption({ label: name });
      await page.locator(`[data-viewer=${name}]`).waitFor();
    },
    /** By the button under its starting message; the newest thread if no name is given. */
    openThread: (name = '') => messages.locator('[data-place]', { hasText: name }).last().click(),
    leaveThread: () => page.locator('#places button').first().click(),
    moveClock: (name: '+1 minute' | '+10 minutes' | '+1 hour' | '+1 day') =>
      acted(() => page.getByRole('button', { name }).click()),
    speak: (locale: string) => acted(() => page.locator('#language').selectOption(locale)),
    async screenshot(name: string, subject: Page | Locator = page) {
      if (!process.env.SCREENSHOTS) return;
      await page.waitForTimeout(300);
      await subject.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
    },
  };
}

/** Closing it fails if the page met an error or asked another host for anything. */
export async function openPage(address: string, viewport = PHONE) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  const problems = [];
  page.setDefaultTimeout(15_000);
  page.on(
    'request',
    (request) => request.url().startsWith(address) || request.url().startsWith('data:') || problems.push(request.url()),
  );
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.goto(address);
  await page.locator('#line').waitFor();
  return {
    ...helpersFor(page),
    async close() {
      await browser.close();
      expect(problems).toEqual([]);
    },
  };
}

/** Runs `npm run demo` and opens its page. */
export async function openDemo(viewport = PHONE) {
  const demo = runNode(['--import', 'tsx', 'src/demo/main.ts'], {
    cwd: process.cwd(),
    env: { DISCORD_TOKEN: 'not to be read' },
  });
  const [address] = await until('the demo’s address', () => /http:\S+/.exec(demo.output.stdout), 45_000);
  const opened = await openPage(address, viewport).catch(async (error) => {
    await demo.kill('SIGTERM');
    throw error;
  });
  return {
    ...opened,
    async close() {
      await opened.close().finally(() => demo.kill('SIGTERM'));
      expect((await demo.ended).code).toBe(0);
    },
  };
}
