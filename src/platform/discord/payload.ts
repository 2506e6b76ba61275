// Messages and forms in Discord's own shapes.
import { gzipSync } from 'node:zlib';
import {
  type APIMessageComponent,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RawFile,
  TextInputStyle,
  userMention,
} from 'discord.js';
import type { Payload } from './api.ts';
import { withNonce } from './controls.ts';
import type { Button, Form, Menu, Message } from './view.ts';

/** Discord takes 10 MiB. */
const LARGEST_FILE = 9 * 2 ** 20;
const PICTURE_NAME = 'tiles.png';

export const WITHOUT_BUTTONS: Payload = { body: { components: [], allowed_mentions: { parse: [] } }, files: [] };

function attach({ name, data }: NonNullable<Message['file']>): RawFile {
  return data.length > LARGEST_FILE ? { name: `${name}.gz`, data: gzipSync(data) } : { name, data };
}

function buttonOf(button: Button): APIMessageComponent {
  if ('url' in button) return { type: ComponentType.Button, style: ButtonStyle.Link, ...button };
  const { label, id, style = ButtonStyle.Secondary, disabled } = button;
  return { type: ComponentType.Button, custom_id: id, label, style, disabled };
}

function menuOf({ id, placeholder, options }: Menu): APIMessageComponent {
  return { type: ComponentType.StringSelect, custom_id: id, placeholder, options: [...options] };
}

/** Every part is always set, so that an edit replaces all of the old message. */
export async function payloadOf({ embed, menu, buttons = [], picture, file, ping = [] }: Message): Promise<Payload> {
  const image = picture && { name: PICTURE_NAME, data: await picture.draw(), contentType: 'image/png' };
  const files = [image, file && attach(file)].filter((entry) => entry !== undefined);
  const rows = [
    menu ? [menuOf(menu)] : [],
    ...buttons.map((row) => row.flatMap((item) => (item ? buttonOf(item) : []))),
  ];
  return {
    body: {
      // A mention notifies only from a message's content.
      content: ping.map(userMention).join(' '),
      embeds: [image ? { ...embed, image: { url: `attachment://${PICTURE_NAME}` } } : embed],
      components: rows
        .filter((row) => row.length > 0)
        .map((components) => ({ type: ComponentType.ActionRow, components })),
      attachments: files.map((entry, id) => ({
        id,
        filename: entry.name,
        description: entry === image ? picture?.alt : undefined,
      })),
      allowed_mentions: { parse: [], users: [...new Set(ping)] },
    },
    files,
  };
}

export function formOf({ id, title, inputs }: ReturnType<Form>): APIModalInteractionResponseCallbackData {
  return {
    custom_id: withNonce(id),
    title,
    components: inputs.map(({ id, label, hint, maxLength, value, optional, paragraph }) => ({
      type: ComponentType.Label,
      label,
      description: hint,
      component: {
        type: ComponentType.TextInput,
        custom_id: id,
        style: paragraph ? TextInputStyle.Paragraph : TextInputStyle.Short,
        max_length: maxLength,
        required: !optional,
        value: value || undefined,
      },
    })),
  };
}
