import type { EventEmitter } from 'node:events';
import type { Channels } from './channels.ts';
import type { Exchange } from './exchange.ts';
import type { Gateway } from './gateway.ts';
import type { CommandBody } from './limits.ts';
import type { Message, Upload } from './messages.ts';
import type { Guild, User } from './people.ts';

/** What the bot's routes and the members' app share. It emits an interaction's id at its first response. */
export interface State extends EventEmitter {
  readonly bot: User;
  readonly token: string;
  readonly gatewayUrl: string;
  readonly gateway: Gateway;
  readonly guilds: readonly Guild[];
  readonly channels: Channels;
  readonly users: Map<string, User>;
  readonly commands: Map<string, CommandBody[]>;
  readonly messages: Map<string, Message>;
  readonly exchanges: Map<string, Exchange>;
  readonly responseDeadlineMs: number;
  readonly userInstalls: boolean;
  readonly portal: object;
  now(): number;
  host(upload: Upload): string;
}
