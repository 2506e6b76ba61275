// The floor: a discord.js bot that answers with a fixed embed and a fixed file the size of a picture.
import { randomBytes } from 'node:crypto';
import { Client, Events, GatewayIntentBits } from 'discord.js';

const reply = { embeds: [{ title: 'A fixed answer' }], files: [{ name: 'tiles.png', attachment: randomBytes(8192) }] };

const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
if (!api) throw new Error('This bot is for the simulator only');

await new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } })
  .on(Events.ClientReady, () => console.log('"Ready"'))
  .on(Events.InteractionCreate, (interaction) => void (interaction.isRepliable() && interaction.reply(reply)))
  .login(token);
