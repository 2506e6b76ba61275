// What the chat page and its server say to each other.
import type { CommandBody, FormBody } from '../simulator/limits.ts';
import type { Message } from '../simulator/messages.ts';
import type { Actor, Guild, User } from '../simulator/people.ts';

export interface ShownMessage extends Omit<Message, 'attachments'> {
  readonly files: readonly { readonly name: string; readonly url: string; readonly description?: string }[];
}

/** All that one member sees. */
export interface Screen {
  readonly guild: Guild;
  readonly bot: User;
  readonly members: readonly Actor[];
  readonly commands: readonly CommandBody[];
  readonly messages: readonly ShownMessage[];
}

/** A member is given by id, and a file in base64. */
export type Typed =
  string | number | boolean | { readonly userId: string } | { readonly name: string; readonly base64: string };

export type Action =
  | { readonly kind: 'say'; readonly text: string }
  | { readonly kind: 'slash'; readonly path: string; readonly values: Record<string, Typed> }
  | {
      readonly kind: 'autocomplete';
      readonly path: string;
      readonly values: Record<string, Typed>;
      readonly focused: string;
    }
  | { readonly kind: 'menu'; readonly name: string; readonly targetId: string }
  | { readonly kind: 'press'; readonly messageId: string; readonly customId: string }
  | { readonly kind: 'submit'; readonly ticket: string; readonly values: Record<string, string> };

export interface Reaction {
  /** A form to show, and the ticket to submit it with. */
  readonly form?: FormBody;
  readonly ticket?: string;
  readonly choices?: readonly (string | number)[];
  readonly error?: string;
}
