import {
  ApplicationIntegrationType,
  type ContextMenuCommandBuilder,
  InteractionContextType,
  SlashCommandBuilder,
  SlashCommandStringOption,
} from 'discord.js';
import { MAX_WORD_LENGTH } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';

type Builder = SlashCommandBuilder | ContextMenuCommandBuilder;

/** In servers and DMs, and as a user-installed app. */
export function anywhere<T extends Builder>(builder: T): T {
  builder.setContexts(
    InteractionContextType.Guild,
    InteractionContextType.BotDM,
    InteractionContextType.PrivateChannel,
  );
  builder.setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall);
  return builder;
}

/** Only in a server that has added the bot, which the router checks too. */
export function inServers<T extends Builder>(builder: T): T {
  builder.setContexts(InteractionContextType.Guild);
  builder.setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
  return builder;
}

export function slash(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder().setName(name).setDescription(description);
}

export function textOption(name: string, description: string, maxLength: number): SlashCommandStringOption {
  return new SlashCommandStringOption().setName(name).setDescription(description).setMaxLength(maxLength);
}

export function wordOption(description: string, name = 'word'): SlashCommandStringOption {
  return textOption(name, description, MAX_WORD_LENGTH).setRequired(true);
}

export function tilesOption(description = 'The tile set, if not this server’s'): SlashCommandStringOption {
  const choices = Object.values(TILE_SETS).map(({ key, name }) => ({ name, value: key }));
  return new SlashCommandStringOption().setName('tiles').setDescription(description).addChoices(choices);
}
