import type {
  AutocompleteInteraction,
  ButtonInteraction,
  ChatInputCommandInteraction,
  MessageContextMenuCommandInteraction,
  ModalSubmitInteraction,
  RESTPostAPIApplicationCommandsJSONBody,
  UserContextMenuCommandInteraction,
} from 'discord.js';
import type { Services } from '../actions/services.ts';
import type { Log } from '../platform/ops/log.ts';
import type { CustomId } from '../views/custom-id.ts';
import type { Posts } from './posts.ts';

export interface Context extends Services {
  readonly posts: Posts;
  readonly log: Log;
  readonly apiUrl: string | undefined;
}

export type Invocation =
  ChatInputCommandInteraction | MessageContextMenuCommandInteraction | UserContextMenuCommandInteraction;
export type Press = ButtonInteraction | ModalSubmitInteraction;

export interface Command {
  readonly data: { readonly name: string; toJSON(): RESTPostAPIApplicationCommandsJSONBody };
  /** The actions that its buttons and forms name. The router answers for any other, as it does for an unknown command. */
  readonly actions?: readonly string[];
  execute(interaction: Invocation, context: Context): Promise<void>;
  autocomplete?(interaction: AutocompleteInteraction, context: Context): Promise<readonly string[]>;
  button?(interaction: ButtonInteraction, context: Context, id: CustomId): Promise<void>;
  modal?(interaction: ModalSubmitInteraction, context: Context, id: CustomId): Promise<void>;
}
