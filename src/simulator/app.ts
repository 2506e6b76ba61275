// What a member can do in the Discord app. Each action resolves with the bot's first response.
import { once } from 'node:events';
import { ApplicationCommandType, ComponentType, InteractionContextType, InteractionType } from 'discord.js';
import type { Channels } from './channels.ts';
import { commandData, type Values } from './command-data.ts';
import type { FormPart } from './components.ts';
import { Exchange, type Opening } from './exchange.ts';
import { type CommandBody, LARGEST_FILE } from './limits.ts';
import { blankMessage, type Message, messagePayload } from './messages.ts';
import { type Actor, channelOf, memberPayload, newId, rolePayload, type User, userPayload } from './people.ts';
import type { State } from './state.ts';

function placeOf(actor: Actor, channelId: string, channels: Channels): object {
  const { guild, id, userInstall } = actor;
  const authorizing_integration_owners = userInstall ? { 1: id } : { 0: guild?.id ?? '0' };
  if (!guild) {
    const context = userInstall ? InteractionContextType.PrivateChannel : InteractionContextType.BotDM;
    return { authorizing_integration_owners, context, channel: { id, type: 1 }, user: userPayload(actor) };
  }
  const member = { ...memberPayload(actor), user: userPayload(actor) };
  return {
    authorizing_integration_owners,
    context: InteractionContextType.Guild,
    guild_id: guild.id,
    channel: channels.enter(guild, channelId),
    member,
  };
}

/** By id: a text, a menu's values, or whether a box is ticked. What is left out stays as the form opened. */
export type FormValues = Readonly<Record<string, string | readonly string[] | boolean>>;

function filledIn(part: FormPart, given: FormValues[string] | undefined): object {
  if (part.type === ComponentType.TextInput) return { value: given ?? part.value ?? '' };
  if (part.type === ComponentType.Checkbox) return { value: given ?? part.default ?? false };
  const values =
    given === undefined ? part.options.filter((option) => option.default).map(({ value }) => value) : [given].flat();
  const fits =
    values.length <= part.max_values && values.every((value) => part.options.some((option) => option.value === value));
  if (!fits) throw new Error(`The menu ${part.custom_id} cannot hold ${values}`);
  return { values };
}

function resolvedUsers(users: readonly User[]): object {
  return {
    users: Object.fromEntries(users.map((user) => [user.id, userPayload(user)])),
    members: Object.fromEntries(users.map(({ id }) => [id, memberPayload({})])),
  };
}

export class App {
  readonly #discord: State;

  constructor(discord: State) {
    this.#discord = discord;
  }

  /** `path` is a command's name, with its subcommand if it has any. */
  slash(actor: Actor, path: string, values: Values = {}): Promise<Exchange> {
    return this.interact(
      { type: InteractionType.ApplicationCommand, actor, command: `/${path}` },
      this.#slashData(actor, path, values),
    );
  }

  autocomplete(actor: Actor, path: string, values: Values, focused: string): Promise<Exchange> {
    return this.interact(
      { type: InteractionType.ApplicationCommandAutocomplete, actor },
      this.#slashData(actor, path, values, focused),
    );
  }

  messageMenu(actor: Actor, name: string, content: string): Promise<Exchange> {
    const message = { ...blankMessage({ channelId: channelOf(actor), author: actor }), content };
    return this.#menu(actor, name, ApplicationCommandType.Message, message.id, {
      messages: { [message.id]: messagePayload(message) },
    });
  }

  userMenu(actor: Actor, name: string, target: User): Promise<Exchange> {
    return this.#menu(actor, name, ApplicationCommandType.User, target.id, resolvedUsers([target]));
  }

  press(actor: Actor, source: Message, customId: string): Promise<Exchange> {
    return this.interact(
      { type: InteractionType.MessageComponent, actor, source },
      { custom_id: customId, component_type: ComponentType.Button },
    );
  }

  select(actor: Actor, source: Message, customId: string, values: readonly string[]): Promise<Exchange> {
    return this.interact(
      { type: InteractionType.MessageComponent, actor, source },
      { custom_id: customId, component_type: ComponentType.StringSelect, values },
    );
  }

  selectMember(actor: Actor, source: Message, customId: string, member: User): Promise<Exchange> {
    return this.interact(
      { type: InteractionType.MessageComponent, actor, source },
      {
        custom_id: customId,
        component_type: ComponentType.UserSelect,
        values: [member.id],
        resolved: resolvedUsers([member]),
      },
    );
  }

  selectRole(actor: Actor, source: Message, customId: string, roleId: string): Promise<Exchange> {
    const roles = actor.guild && { [roleId]: rolePayload(actor.guild, roleId) };
    return this.interact(
      { type: InteractionType.MessageComponent, actor, source },
      { custom_id: customId, component_type: ComponentType.RoleSelect, values: [roleId], resolved: { roles } },
    );
  }

  /** Sends the form that an earlier exchange opened. */
  submit({ form, opening }: Exchange, values: FormValues, actor = opening.actor): Promise<Exchange> {
    if (!form) throw new Error('The bot opened no form');
    const components = form.components.map(({ type, component }) => ({
      type,
      component: {
        type: component.type,
        custom_id: component.custom_id,
        ...filledIn(component, values[component.custom_id]),
      },
    }));
    return this.interact(
      { type: InteractionType.ModalSubmit, actor, source: opening.source },
      { custom_id: form.custom_id, components },
    );
  }

  /** Sends any interaction, even one that no registered command would produce. */
  async interact(opening: Pick<Opening, 'type' | 'actor' | 'command' | 'source'>, data: object): Promise<Exchange> {
    const discord = this.#discord;
    const { type, actor, source } = opening;
    const exchange = new Exchange({
      ...opening,
      bot: discord.bot,
      at: discord.now(),
      messages: discord.messages,
      onMessage: (message) => discord.channels.add(message),
    });
    discord.users.set(actor.id, actor);
    discord.exchanges.set(exchange.token, exchange);
    discord.gateway.dispatch(actor.guild?.id, 'INTERACTION_CREATE', {
      ...placeOf(actor, exchange.channelId, discord.channels),
      id: exchange.id,
      application_id: discord.bot.id,
      token: exchange.token,
      type,
      data,
      message: source && messagePayload(source),
      version: 1,
      locale: actor.locale ?? 'en-US',
      entitlements: [],
      app_permissions: String(discord.channels.permissionsIn(actor.guild, exchange.channelId).bitfield),
      attachment_size_limit: LARGEST_FILE,
    });
    await once(discord, exchange.id, { signal: AbortSignal.timeout(discord.responseDeadlineMs) }).catch(() => {
      exchange.expired = true;
      throw new Error('The application did not respond');
    });
    return exchange;
  }

  #find({ guild }: Actor, name: string, type: ApplicationCommandType): CommandBody {
    const offered = [guild?.id, 'global'].flatMap((scope) => this.#discord.commands.get(scope ?? '') ?? []);
    const command = offered.find((candidate) => candidate.name === name && candidate.type === type);
    if (!command) throw new Error(`${name} is not registered`);
    return command;
  }

  #slashData(actor: Actor, path: string, values: Values, focused?: string): object {
    const [name = '', subcommand] = path.split(' ');
    const command = this.#find(actor, name, ApplicationCommandType.ChatInput);
    // They may mention themselves in their first command.
    this.#discord.users.set(actor.id, actor);
    return commandData(command, subcommand, values, {
      guild: actor.guild,
      users: this.#discord.users,
      focused,
      host: (upload) => this.#discord.host(upload),
    });
  }

  #menu(
    actor: Actor,
    name: string,
    type: ApplicationCommandType,
    target_id: string,
    resolved: object,
  ): Promise<Exchange> {
    const data = { id: newId(), name: this.#find(actor, name, type).name, type, target_id, resolved };
    return this.interact({ type: InteractionType.ApplicationCommand, actor, command: name }, data);
  }
}
