// Messages and forms in Discord's own shapes.
import { gzipSync } from 'node:zlib';
import {
  type APIComponentInLabel,
  type APIMessageComponent,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RawFile,
  roleMention,
  TextInputStyle,
  userMention,
} from 'discord.js';
import type { Payload } from './api.ts';
import { withNonce } from './controls.ts';
import type { Button, Form, FormMenu, Input, Menu, Message, Ping, ServerMenu, TickBox } from './view.ts';

/** Discord takes 10 MiB. */
const LARGEST_FILE = 9 * 2 ** 20;
const PICTURE_NAME = 'tiles.png';

function attach({ name, data }: NonNullable<Message['file']>): RawFile {
  return data.length > LARGEST_FILE ? { name: `${name}.gz`, data: gzipSync(data) } : { name, data };
}

function buttonOf(button: Button): APIMessageComponent {
  if ('url' in button) return { type: ComponentType.Button, style: ButtonStyle.Link, ...button };
  const { label, id, style = ButtonStyle.Secondary, disabled } = button;
  return { type: ComponentType.Button, custom_id: id, label, style, disabled };
}

function menuOf(menu: Menu | ServerMenu): APIMessageComponent {
  const shared = { custom_id: menu.id, placeholder: menu.placeholder };
  if ('options' in menu) return { type: ComponentType.StringSelect, ...shared, options: [...menu.options] };
  return { type: menu.of === 'members' ? ComponentType.UserSelect : ComponentType.RoleSelect, ...shared };
}

function contentOf(ping: Ping | undefined): string {
  if (!ping) return '';
  const mentions = [...ping.userIds.map(userMention), ...(ping.roleId ? [roleMention(ping.roleId)] : [])];
  return mentions.length > 0 ? [...mentions, ping.text].join(' ').trim() : '';
}

/** An edit that leaves all of a message but its buttons. */
export function buttonsPayload(buttons: readonly Button[]): Payload {
  const components = buttons.length > 0 ? [{ type: ComponentType.ActionRow, components: buttons.map(buttonOf) }] : [];
  return { body: { components, allowed_mentions: { parse: [] } }, files: [] };
}

/** Every part is always set, so that an edit replaces all of the old message. */
export async function payloadOf({ embed, menu, buttons = [], picture, file, ping }: Message): Promise<Payload> {
  const image = picture && { name: PICTURE_NAME, data: await picture.draw(), contentType: 'image/png' };
  const files = [image, file && attach(file)].filter((entry) => entry !== undefined);
  const rows = [
    ...[menu].flat().map((item) => (item ? [menuOf(item)] : [])),
    ...buttons.map((row) => row.flatMap((item) => (item ? buttonOf(item) : []))),
  ];
  return {
    body: {
      // A mention notifies only from a message's content.
      content: contentOf(ping),
      embeds: [image ? { ...embed, image: { url: `attachment://${PICTURE_NAME}` } } : embed],
      components: rows
        .filter((row) => row.length > 0)
        .map((components) => ({ type: ComponentType.ActionRow, components })),
      attachments: files.map((entry, index) => ({
        id: String(index),
        filename: entry.name,
        description: entry === image ? picture?.alt : undefined,
      })),
      allowed_mentions: {
        parse: [],
        users: [...new Set(ping?.userIds)],
        roles: ping?.roleId ? [ping.roleId] : undefined,
      },
    },
    files,
  };
}

function inputOf(input: Input | FormMenu | TickBox): APIComponentInLabel {
  const custom_id = input.id;
  if ('ticked' in input) return { type: ComponentType.Checkbox, custom_id, default: input.ticked };
  if ('options' in input) {
    const options = [...input.options];
    const max_values = input.multiple ? options.length : 1;
    return { type: ComponentType.StringSelect, custom_id, options, required: false, min_values: 0, max_values };
  }
  return {
    type: ComponentType.TextInput,
    custom_id,
    style: input.paragraph ? TextInputStyle.Paragraph : TextInputStyle.Short,
    max_length: input.maxLength,
    required: !input.optional,
    value: input.value || undefined,
  };
}

export function formOf({ id, title, inputs }: ReturnType<Form>): APIModalInteractionResponseCallbackData {
  return {
    custom_id: withNonce(id),
    title,
    components: inputs.map((input) => ({
      type: ComponentType.Label,
      label: input.label,
      description: input.hint,
      component: inputOf(input),
    })),
  };
}
