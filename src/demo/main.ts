// The real bot, a simulated Discord and a chat page. It reads no .env, and its data goes when it ends.
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBot } from '../bot.ts';
import { register } from '../cli/register.ts';
import { parseConfig } from '../platform/ops/config.ts';
import { createLog } from '../platform/ops/log.ts';
import { newGuild } from '../simulator/people.ts';
import { Simulator } from '../simulator/simulator.ts';
import { Chat } from './chat.ts';
import { serveChat } from './chat-server.ts';
import { Clock } from './clock.ts';

const folder = mkdtempSync(join(tmpdir(), 'tripleword-demo-'));
const clock = new Clock();
// It has only just added the bot, and so gets the welcome.
const guild = { ...newGuild('Demo server'), joinedAt: clock.now() };
const discord = await Simulator.start([guild], clock.now);
const config = parseConfig({ ...discord.environment, DATABASE_URL: join(folder, 'demo.db') });

await register(config, {}, () => {});
const bot = await startBot(config, createLog('warn'), { now: clock.now, random: (below) => randomInt(below) });
const server = await serveChat(new Chat(discord, guild, clock), discord);
console.log(`The Triple Word demo is at http://127.0.0.1:${(server.address() as AddressInfo).port}/\nCtrl+C ends it.`);

await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
await bot.stop();
rmSync(folder, { recursive: true, force: true });
process.exit(0);
