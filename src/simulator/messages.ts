import { MessageFlags } from 'discord.js';
import { checked, type Embed, LARGEST_FILE, MESSAGE, type MessageBody } from './limits.ts';
import { type Guild, isMentionable, newId, type User, userPayload } from './people.ts';
import { Refusal } from './refusal.ts';

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
}

export interface Attachment extends Upload {
  readonly id: string;
  readonly description?: string;
}

export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly author: User;
  /** The only user who can see it, if it is private. */
  readonly onlyFor?: string;
  /** The command that it answers. */
  readonly prompt?: { readonly by: User; readonly command: string };
  /** The user whose command, press or form it answers. */
  readonly answerTo?: string;
  /** The id of the message that it replies to. */
  readonly replyTo?: string;
  /** The members and roles that it notified when it was sent. Edits notify nobody. */
  pinged: string[];
  sentAt?: number;
  loading: boolean;
  content: string;
  embeds: Embed[];
  components: NonNullable<MessageBody['components']>;
  attachments: Attachment[];
}

export function blankMessage(
  start: Pick<Message, 'channelId' | 'author' | 'onlyFor' | 'prompt' | 'answerTo' | 'replyTo'>,
): Message {
  return {
    id: newId(),
    pinged: [],
    loading: false,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    ...start,
  };
}

export function mentionedIn(text: string): string[] {
  return [...text.matchAll(/<@!?(\d+)>/g)].map(([, id]) => id as string);
}

function pingedBy({ content = '', allowed_mentions: allowed }: MessageBody, guild: Guild | null): string[] {
  const isAllowed = (kind: 'users' | 'roles') => (id: string) =>
    !allowed || allowed.parse?.includes(kind) || allowed[kind]?.includes(id);
  const roles = guild && isMentionable(guild) && content.includes(`<@&${guild.roleId}>`) ? [guild.roleId] : [];
  return [...mentionedIn(content).filter(isAllowed('users')), ...roles.filter(isAllowed('roles'))];
}

/** Applies a body to a message, or refuses it and changes nothing. Only a new message has `sentIn`, which is null in a DM. */
export function write(message: Message, json: unknown, uploads: readonly Upload[], sentIn?: Guild | null): void {
  const body = checked(MESSAGE, json);
  if (uploads.some(({ data }) => data.length > LARGEST_FILE)) throw new Refusal(413, 40005, 'Request entity too large');
  const listed = (id: string): { description?: string | null } | undefined =>
    body.attachments?.find((entry) => entry.id === id);
  const attachments = [
    ...message.attachments.filter(({ id }) => !body.attachments || listed(id)),
    ...uploads.map((upload, index) => ({
      ...upload,
      id: newId(),
      description: listed(String(index))?.description ?? undefined,
    })),
  ];
  const { content = message.content, embeds = message.embeds, components = message.components } = body;
  if (!content.trim() && embeds.length + components.length + attachments.length === 0)
    throw new Refusal(400, 50006, 'Cannot send an empty message');
  const missing = embeds.find(
    ({ image }) =>
      image?.url.startsWith('attachment://') && !attachments.some(({ name }) => image.url === `attachment://${name}`),
  );
  if (missing) throw new Refusal(400, 50035, `Invalid Form Body: ${missing.image?.url} is not attached`);
  Object.assign(
    message,
    { content, embeds, components, attachments, loading: false },
    sentIn !== undefined && { pinged: pingedBy(body, sentIn) },
  );
}

export function messagePayload({ id, channelId, author, onlyFor, content, embeds, components }: Message): object {
  const flags = onlyFor ? MessageFlags.Ephemeral : 0;
  return {
    id,
    channel_id: channelId,
    type: 0,
    author: userPayload(author),
    content,
    embeds,
    components,
    flags,
    attachments: [],
    timestamp: new Date().toISOString(),
  };
}
