// What the chat page and its server say to each other.
import type { FormValues } from '../simulator/app.ts';
import type { Thread } from '../simulator/channels.ts';
import type { CommandBody, FormBody } from '../simulator/limits.ts';
import type { Message } from '../simulator/messages.ts';
import type { Guild, User } from '../simulator/people.ts';

export const CHANNEL_NAME = 'word-games';
export const ROLE_NAME = 'Judges';

export interface ShownFile {
  readonly name: string;
  readonly url: string;
  readonly description?: string;
  /** Of a picture, so that its room is kept before it loads. */
  readonly size?: { readonly width: number; readonly height: number };
}

export interface ShownMessage extends Omit<Message, 'attachments'> {
  readonly files: readonly ShownFile[];
}

/** What stays the same while the demo runs. */
export interface Setting {
  readonly guild: Guild;
  readonly bot: User;
  readonly members: readonly User[];
  readonly commands: readonly CommandBody[];
  readonly languages: readonly { readonly locale: string; readonly name: string }[];
}

/** What changes for a member, apart from messages. */
export interface Status {
  readonly locale: string;
  /** How far the demo's clock has been moved on. */
  readonly aheadMs: number;
  readonly threads: readonly Pick<Thread, 'id' | 'name'>[];
}

/** What has changed on one member's screen. The first update of a stream holds all of it. */
export interface Update {
  readonly status?: Status;
  readonly changed: readonly ShownMessage[];
  readonly removed: readonly string[];
}

/** A member is given by id, and a file in base64. */
export type Typed =
  string | number | boolean | { readonly userId: string } | { readonly name: string; readonly base64: string };

export type Interaction =
  | { readonly kind: 'slash'; readonly path: string; readonly values: Record<string, Typed> }
  | {
      readonly kind: 'autocomplete';
      readonly path: string;
      readonly values: Record<string, Typed>;
      readonly focused: string;
    }
  | { readonly kind: 'messageMenu' | 'userMenu'; readonly name: string; readonly targetId: string }
  | { readonly kind: 'press'; readonly messageId: string; readonly customId: string }
  | { readonly kind: 'select'; readonly messageId: string; readonly customId: string; readonly values: string[] }
  | {
      readonly kind: 'selectMember' | 'selectRole';
      readonly messageId: string;
      readonly customId: string;
      readonly id: string;
    }
  | { readonly kind: 'submit'; readonly ticket: string; readonly values: FormValues };

export type Action =
  | Interaction
  /** A chat message, or a command if it starts with a slash. */
  | { readonly kind: 'type'; readonly text: string }
  | { readonly kind: 'dismiss'; readonly messageId: string }
  | { readonly kind: 'language'; readonly locale: string }
  | { readonly kind: 'wait'; readonly ms: number };

export interface Reaction {
  /** A form to show, and the ticket to submit it with. */
  readonly form?: FormBody;
  readonly ticket?: string;
  readonly choices?: readonly { readonly name: string; readonly value: string | number }[];
  readonly error?: string;
}
