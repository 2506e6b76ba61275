import { gzipSync } from 'node:zlib';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
  userMention,
} from 'discord.js';
import { drawPicture, PICTURE_NAME } from '../views/picture/draw.ts';
import type { Picture } from '../views/picture/picture.ts';
import type { Button, View } from '../views/view.ts';

/** With this many pictures waiting to be encoded, the next reply goes without. Its text has the whole answer. */
const MOST_PICTURES_AT_ONCE = 16;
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

let picturesUnderWay = 0;

async function drawUnlessBusy(picture: Picture): Promise<File | undefined> {
  if (picturesUnderWay >= MOST_PICTURES_AT_ONCE) return undefined;
  picturesUnderWay++;
  try {
    return { name: PICTURE_NAME, attachment: await drawPicture(picture), description: picture.alt };
  } finally {
    picturesUnderWay--;
  }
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
  const image = picture && (await drawUnlessBusy(picture));
  return {
    // A mention notifies only from a message's content.
    content: ping.map(userMention).join(' '),
    embeds: [image ? { ...embed, image: { url: `attachment://${image.name}` } } : embed],
    components: buttons.filter((row) => row.length > 0).map(buttonRow),
    files: [image, file && attach(file)].filter((entry) => entry !== undefined),
    allowedMentions: { parse: [], users: [...ping] },
  };
}
