import type { Embed } from '../../simulator/limits.ts';
import type { ShownFile, ShownMessage } from '../protocol.ts';
import { avatarOf } from './avatars.ts';
import { controlRows } from './controls.ts';
import { element, onClick } from './dom.ts';
import { markdown } from './markdown.ts';
import { shortDate } from './times.ts';
import type { Viewer } from './viewer.ts';

const shows = ({ image }: Embed, { name }: ShownFile): boolean => image?.url === `attachment://${name}`;

function pictureElement({ url, description, size }: ShownFile, slot: string): HTMLElement {
  return element('figure', { slot }, element('img', { src: url, alt: description, ...size }));
}

/** Discord takes the escapes out of a heading, where these elements would show them. */
function heading(text: string): string {
  return text.replace(/\\(.)/g, '$1');
}

function embedElement(embed: Embed, message: ShownMessage, viewer: Viewer): HTMLElement {
  const { author, title, description, color = 0, fields = [], footer } = embed;
  const picture = message.files.find((file) => shows(embed, file));
  const fieldElements = fields.map(({ name, value }) =>
    element('discord-embed-field', { 'field-title': heading(name) }, ...markdown(value, viewer)),
  );
  return element(
    'discord-embed',
    {
      slot: 'embeds',
      'author-name': author?.name,
      'embed-title': title && heading(title),
      color: `#${color.toString(16).padStart(6, '0')}`,
    },
    description !== undefined &&
      element('discord-embed-description', { slot: 'description' }, ...markdown(description, viewer)),
    fields.length > 0 && element('discord-embed-fields', { slot: 'fields' }, ...fieldElements),
    // The embed's own image has no place for alt text.
    picture && pictureElement(picture, 'fields'),
    footer && element('discord-embed-footer', { slot: 'footer' }, footer.text),
  );
}

/** The components' own note has a Dismiss that is only text. */
function privateNote(messageId: string, viewer: Viewer): HTMLElement {
  const dismiss = element('button', { type: 'button', 'data-control': 'dismiss' }, 'Dismiss message');
  onClick(dismiss, () => viewer.act({ kind: 'dismiss', messageId }));
  return element('aside', { slot: 'thread' }, 'Only you can see this · ', dismiss);
}

export function messageElement(message: ShownMessage, viewer: Viewer): HTMLElement {
  const { id, author, onlyFor, prompt, pinged, loading, content, embeds, files, sentAt = viewer.now } = message;
  const loose = files.filter((file) => !embeds.some((embed) => shows(embed, file)));
  return element(
    'discord-message',
    {
      id: `message-${id}`,
      'data-message': id,
      tabindex: -1,
      author: author.name,
      avatar: avatarOf(author.name),
      bot: author.bot,
      timestamp: shortDate(sentAt, viewer.status.locale),
      class: onlyFor ? 'private' : pinged.includes(viewer.id) && 'ping',
    },
    prompt &&
      element('discord-command', {
        slot: 'reply',
        'data-user': prompt.by.id,
        author: prompt.by.name,
        avatar: avatarOf(prompt.by.name),
        command: prompt.command,
      }),
    ...(loading ? [element('i', {}, 'Thinking…')] : markdown(content, viewer)),
    ...loose.map((file) =>
      file.size
        ? pictureElement(file, 'attachments')
        : element('a', { slot: 'attachments', href: file.url, download: file.name }, file.name),
    ),
    ...embeds.map((embed) => embedElement(embed, message, viewer)),
    ...controlRows(message, viewer),
    onlyFor ? privateNote(id, viewer) : element('div', { slot: 'thread', id: `thread-${id}` }),
    element('button', { slot: 'thread', type: 'button', class: 'more', 'aria-label': 'Apps' }, '⋯'),
  );
}
