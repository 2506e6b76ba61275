import { gzipSync } from 'node:zlib';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
  userMention,
} from 'discord.js';
import { drawPicture, PICTURE_NAME } from '../platform/picture/draw.ts';
import type { Button, View } from '../views/view.ts';

/** Discord takes 10 MiB. */
const LARGEST_FILE = 9 * 2 ** 20;

interface File {
  readonly name: string;
  readonly attachment: Buffer;
  readonly description?: string;
}

/** Every part is always set, so that an edit replaces all of the old message. */
export interface MessageParts {
  readonly content: string;
  readonly embeds: APIEmbed[];
  readonly components: APIActionRowComponent<APIButtonComponent>[];
  readonly files: File[];
  readonly allowedMentions: { parse: []; users: string[] };
}

function attach({ name, data }: NonNullable<View['file']>): File {
  return data.length > LARGEST_FILE ? { name: `${name}.gz`, attachment: gzipSync(data) } : { name, attachment: data };
}

function buttonRow(buttons: readonly Button[]): APIActionRowComponent<APIButtonComponent> {
  return {
    type: ComponentType.ActionRow,
    components: buttons.map(({ label, id, style = ButtonStyle.Secondary, disabled }) => ({
      type: ComponentType.Button,
      custom_id: id,
      label,
      style,
      disabled,
    })),
  };
}

export async function partsOf({ embed, buttons = [], picture, file, ping = [] }: View): Promise<MessageParts> {
  const image = picture && { name: PICTURE_NAME, attachment: await drawPicture(picture), description: picture.alt };
  return {
    // A mention notifies only from a message's content.
    content: ping.map(userMention).join(' '),
    embeds: [image ? { ...embed, image: { url: `attachment://${image.name}` } } : embed],
    components: buttons.filter((row) => row.length > 0).map(buttonRow),
    files: [image, file && attach(file)].filter((entry) => entry !== undefined),
    allowedMentions: { parse: [], users: [...ping] },
  };
}
