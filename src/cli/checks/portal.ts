// Settings in Discord's Developer Portal that keep a bot from working, with no error to say so.
import { type APIApplication, ApplicationIntegrationType, OAuth2Scopes } from 'discord.js';
import type { BotConfig } from '../../platform/ops/config.ts';
import { inviteLink } from '../application.ts';
import { type Finding, failure, note, passed } from './finding.ts';

export function checkClientId({ id }: APIApplication, { clientId }: BotConfig): Finding {
  return clientId && clientId !== id
    ? failure(`DISCORD_CLIENT_ID is wrong: DISCORD_TOKEN belongs to the app ${id}. Remove DISCORD_CLIENT_ID.`)
    : passed(`The app's id is ${id}.`);
}

function checkDefaultLink({ id, integration_types_config, install_params }: APIApplication): Finding[] {
  const link =
    integration_types_config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ?? install_params;
  if (!link) return [];
  return [
    link.scopes.includes(OAuth2Scopes.Bot)
      ? passed('The default install link adds the bot.')
      : note(
          `The default install link lacks the bot scope, so it adds the commands without the bot. Add it in the Developer Portal, under Installation › Default Install Settings, or use ${inviteLink(id)}`,
        ),
  ];
}

export function checkPortal(application: APIApplication): Finding[] {
  return [
    application.interactions_endpoint_url
      ? failure(
          'An Interactions Endpoint URL is set, so no command reaches the bot. Clear it in the Developer Portal, under General Information.',
        )
      : passed('Discord sends commands to the bot itself.'),
    application.bot_require_code_grant
      ? failure(
          'Requires OAuth2 Code Grant is on, so no invite link adds the bot. Switch it off in the Developer Portal, under Bot.',
        )
      : passed('An invite link can add the bot.'),
    application.bot_public
      ? note(
          'Public Bot is on, so anyone can add the bot to a server. To stop that, set Installation › Install Link to None in the Developer Portal, then switch it off under Bot.',
        )
      : passed('Only you can add the bot to a server.'),
    ...checkDefaultLink(application),
  ];
}
