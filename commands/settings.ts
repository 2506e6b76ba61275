import { ChannelType, type ChatInputCommandInteraction, PermissionFlagsBits } from 'discord.js';
import { inGuild } from '../src/actions/services.ts';
import { uploadList } from '../src/actions/uploads.ts';
import { parseTimeZone } from '../src/core/calendar.ts';
import type { Settings } from '../src/core/records.ts';
import type { Command, Context } from '../src/discord/command.ts';
import { deferPrivately, reply } from '../src/discord/reply.ts';
import { changeSettings, settingsOf } from '../src/storage/guilds.ts';
import { deleteUpload, findUpload } from '../src/storage/word-lists.ts';
import { GONE } from '../src/views/faults.ts';
import {
  badTimeZone,
  MAX_LIST_NAME_LENGTH,
  resetView,
  SETTINGS_REFUSALS,
  settingsView,
  uploadRefusal,
  uploadView,
} from '../src/views/settings.ts';
import type { View } from '../src/views/view.ts';
import { inServers, slash, textOption, tilesOption } from './shared/definition.ts';
import { actorOf } from './shared/members.ts';
import { chosenTiles, freeText, tileSetOf } from './shared/options.ts';

type Subcommand = (interaction: ChatInputCommandInteraction, context: Context, guildId: string) => Promise<View>;

async function current({ db }: Context, guildId: string, title: string): Promise<View> {
  const stored = await settingsOf(db, guildId);
  return settingsView(title, stored, await findUpload(db, guildId, stored.tiles));
}

const set: Subcommand = async (interaction, context, guildId) => {
  const { options } = interaction;
  const zone = options.getString('timezone');
  const timeZone = zone === null ? undefined : parseTimeZone(zone);
  if (zone !== null && !timeZone) return badTimeZone(zone);
  const idOf = (name: string): string | null | undefined =>
    options.getString('clear') === name ? null : (options.get(name)?.value as string | undefined);
  const changes: Partial<Settings> = {
    tiles: chosenTiles(interaction),
    timeZone,
    moderatorRoleId: idOf('moderators'),
    casesChannelId: idOf('cases'),
  };
  // The everyone role has its server's id.
  if (changes.moderatorRoleId === guildId) return SETTINGS_REFUSALS['everyone-role'];
  if (Object.values(changes).every((value) => value === undefined)) return SETTINGS_REFUSALS['nothing-to-set'];
  await changeSettings(context.db, guildId, changes);
  return current(context, guildId, 'Settings saved');
};

const upload: Subcommand = async (interaction, context) => {
  const name = freeText(interaction.options.getString('name', true), MAX_LIST_NAME_LENGTH);
  if (!name) return SETTINGS_REFUSALS['bad-name'];
  await deferPrivately(interaction);
  const request = {
    set: await tileSetOf(interaction, context),
    name,
    file: interaction.options.getAttachment('file', true),
    apiUrl: context.apiUrl,
  };
  const report = await uploadList(context, actorOf(interaction), request);
  return report.ok ? uploadView(request.set, name, report.value) : uploadRefusal(report.problem);
};

const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  show: (_interaction, context, guildId) => current(context, guildId, 'Settings'),
  set,
  wordlist: upload,
  'reset-wordlist': async (interaction, context, guildId) => {
    const tiles = await tileSetOf(interaction, context);
    return resetView(tiles, await inGuild(context, guildId, ({ db }) => deleteUpload(db, guildId, tiles.key)));
  },
};

export const settings = {
  data: inServers(slash('settings', 'Set me up for this server'))
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addSubcommand((command) => command.setName('show').setDescription('The current settings'))
    .addSubcommand((command) =>
      command
        .setName('set')
        .setDescription('Change one or more settings')
        .addStringOption(tilesOption('The server’s tile set'))
        .addRoleOption((option) => option.setName('moderators').setDescription('A role that may rule on words'))
        .addStringOption(
          textOption('timezone', 'Where the day turns, such as America/Chicago', 60).setAutocomplete(true),
        )
        .addChannelOption((option) =>
          option
            .setName('cases')
            .setDescription('A channel for notices of new cases')
            .addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement),
        )
        .addStringOption((option) =>
          option
            .setName('clear')
            .setDescription('A setting to switch off')
            .addChoices({ name: 'moderators', value: 'moderators' }, { name: 'cases', value: 'cases' }),
        ),
    )
    .addSubcommand((command) =>
      command
        .setName('wordlist')
        .setDescription('Upload this server’s own word list, for its tile set')
        .addAttachmentOption((option) =>
          option.setName('file').setDescription('Text, CSV or JSON, plain or gzipped').setRequired(true),
        )
        .addStringOption(textOption('name', 'What replies call the list', MAX_LIST_NAME_LENGTH).setRequired(true)),
    )
    .addSubcommand((command) => command.setName('reset-wordlist').setDescription('Go back to the built-in word list')),

  async execute(interaction: ChatInputCommandInteraction, context) {
    // The default permission above is only a default: a server can hand the command to anyone.
    if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild))
      return reply(interaction, SETTINGS_REFUSALS['not-a-manager']);
    const subcommand = SUBCOMMANDS[interaction.options.getSubcommand()];
    await reply(interaction, subcommand ? await subcommand(interaction, context, actorOf(interaction).guildId) : GONE);
  },

  async autocomplete(interaction) {
    const typed = interaction.options.getFocused().trim().replaceAll(' ', '_').toLowerCase();
    return ['UTC', ...Intl.supportedValuesOf('timeZone')].filter((zone) => zone.toLowerCase().includes(typed));
  },
} satisfies Command;
