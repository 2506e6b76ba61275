// A bot in this process, logged in to a simulator, with a clock that a test can move.
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { expect, onTestFinished, vi } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { register } from '../../src/cli/register.ts';
import { parseConfig } from '../../src/platform/ops/config.ts';
import { createLog } from '../../src/platform/ops/log.ts';
import { newGuild, newId } from '../../src/simulator/people.ts';
import { Simulator } from '../../src/simulator/simulator.ts';
import { scratchDatabase } from './databases.ts';
import { seeded } from './random.ts';
import { answerOf, buttonId, menusOf, serverMenuId } from './reading.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export async function openClub({ seed = 1, at = '2027-03-01T12:00:00Z', database: given, guilds, slowDown } = {}) {
  // The limits on a member's pace go by the real clock, so a test would meet them only on a fast machine.
  const unlimited = slowDown ? undefined : vi.spyOn(RateLimiterMemory.prototype, 'consume').mockResolvedValue();
  let time = Date.parse(at);
  const world = { now: () => time, random: seeded(seed) };
  const [home, away] = guilds ?? [newGuild('Home'), newGuild('Away')];
  const discord = await Simulator.start([home, away], world.now);
  // Deadlines are tested on their own; a busy machine must not fail the other tests.
  discord.responseDeadlineMs = 20_000;
  const database = given ?? (await scratchDatabase());
  const config = parseConfig({ ...discord.environment, DATABASE_URL: database.url });
  const logs = [];
  const log = createLog('debug', { write: (line) => logs.push(JSON.parse(line)) });
  const unguarded = [];
  discord.on('request', ({ route, body }) => {
    const message = route.endsWith('/callback') ? body.data : body;
    if (message?.embeds && message.allowed_mentions?.parse?.length !== 0) unguarded.push(route);
  });
  await register(config, {}, () => {});

  /** Waits for the work that other work starts, too. */
  const idle = async () => {
    while (!club.bot.jobs.isIdle) await club.bot.jobs.settled();
  };
  const settle = async (pending) => {
    const exchange = await pending;
    await idle();
    return exchange;
  };
  const club = {
    discord,
    home,
    away,
    database,
    logs,
    settle,
    bot: await startBot(config, log, world),
    /** Set by a test that provokes refusals or errors on purpose. */
    expectFaults: false,
    get db() {
      return club.bot.services.db;
    },
    member: (name, more = {}) => ({ id: newId(), name, guild: home, ...more }),
    moderator: (name = 'Mod', more = {}) => club.member(name, { permissions: ['ManageMessages'], ...more }),
    manager: (more = {}) => club.member('Manager', { permissions: ['ManageGuild', 'ManageMessages'], ...more }),
    run: async (path, values = {}, actor = club.member('Someone')) =>
      answerOf(await settle(discord.app.slash(actor, path, values))),
    click: (actor, message, label) => settle(discord.app.press(actor, message, buttonId(message, label))),
    press: async (actor, message, label) => answerOf(await club.click(actor, message, label)),
    submit: async (opened, values, actor) => answerOf(await settle(discord.app.submit(opened, values, actor))),
    fill: async (actor, message, label, values) => club.submit(await club.click(actor, message, label), values),
    choose: async (actor, message, label) => {
      const isIt = (option) => option.label.includes(label);
      const menu = menusOf(message).find(({ options }) => options.some(isIt));
      const { value } = menu.options.find(isIt);
      return answerOf(await settle(discord.app.select(actor, message, menu.custom_id, [value])));
    },
    chooseMember: async (actor, message, member) =>
      answerOf(await settle(discord.app.selectMember(actor, message, serverMenuId(message, 'members'), member))),
    chooseRole: async (actor, message, roleId) =>
      answerOf(await settle(discord.app.selectRole(actor, message, serverMenuId(message, 'roles'), roleId))),
    upload: (text, actor = club.manager()) =>
      club.run('settings wordlist', { file: { name: 'list.txt', data: Buffer.from(text) }, name: 'Club list' }, actor),
    /** Moves the clock without letting the bot look at it. */
    skip(ms) {
      time += ms;
    },
    async wait(ms) {
      time += ms;
      await discord.gateway.askForHeartbeat();
      await idle();
      await club.bot.sweep();
      await idle();
    },
    async restart(whileDown = () => {}) {
      await club.bot.stop();
      await whileDown();
      club.bot = await startBot(config, log, world);
      await idle();
    },
    async dump() {
      const tables = await club.db.introspection.getTables();
      const rowsOf = async ({ name }) => [name, await club.db.selectFrom(name).selectAll().execute()];
      return JSON.stringify(Object.fromEntries(await Promise.all(tables.map(rowsOf))));
    },
  };

  onTestFinished(async () => {
    await club.bot.stop();
    unlimited?.mockRestore();
    await discord.close();
    await database.remove();
    expect(unguarded).toEqual([]);
    expect(JSON.stringify(logs)).not.toContain(discord.token);
    if (club.expectFaults) return;
    expect(discord.refusals).toEqual([]);
    expect(logs.filter(({ level }) => level === 'error' || level === 'warn')).toEqual([]);
  });
  await idle();
  return club;
}
