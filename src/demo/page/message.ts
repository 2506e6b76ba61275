import type { Embed } from '../../simulator/limits.ts';
import type { Action, Screen, ShownMessage } from '../protocol.ts';
import { avatarOf } from './avatars.ts';
import { element, onClick } from './dom.ts';
import { markdown } from './markdown.ts';

const BUTTON_TYPES = ['', 'primary', 'secondary', 'success', 'destructive'];

function embedElement(
  { title, description, color = 0, fields = [], footer, image }: Embed,
  message: ShownMessage,
  screen: Screen,
): HTMLElement {
  const picture = message.files.find(({ name }) => image?.url === `attachment://${name}`);
  const fieldElements = fields.map(({ name, value }) =>
    element('discord-embed-field', { 'field-title': name }, ...markdown(value, screen)),
  );
  return element(
    'discord-embed',
    { slot: 'embeds', 'embed-title': title, color: `#${color.toString(16).padStart(6, '0')}` },
    description !== undefined &&
      element('discord-embed-description', { slot: 'description' }, ...markdown(description, screen)),
    fields.length > 0 && element('discord-embed-fields', { slot: 'fields' }, ...fieldElements),
    // The embed's own image has no place for alt text.
    picture && element('img', { slot: 'fields', class: 'picture', src: picture.url, alt: picture.description }),
    footer && element('discord-embed-footer', { slot: 'footer' }, footer.text),
  );
}

export function messageElement(message: ShownMessage, screen: Screen, act: (action: Action) => unknown): HTMLElement {
  const { id, author, onlyFor, prompt, loading, content, embeds, components, files } = message;
  const rows = components.map((row) =>
    element(
      'discord-action-row',
      {},
      ...row.components
        .filter((control) => control.type === 2)
        .map(({ label, style, disabled, custom_id = '' }) =>
          onClick(
            element('discord-button', { type: BUTTON_TYPES[style], disabled }, label),
            () => disabled || act({ kind: 'press', messageId: id, customId: custom_id }),
          ),
        ),
    ),
  );
  const downloads = files.filter(({ name }) => !embeds.some(({ image }) => image?.url === `attachment://${name}`));
  return element(
    'discord-message',
    { author: author.name, avatar: avatarOf(author.name), bot: author.bot, ephemeral: Boolean(onlyFor) },
    prompt &&
      element('discord-command', {
        slot: 'reply',
        author: prompt.by.name,
        avatar: avatarOf(prompt.by.name),
        command: prompt.command,
      }),
    ...(loading ? [element('i', {}, 'Thinking…')] : markdown(content, screen)),
    ...downloads.map(({ name, url }) => element('a', { href: url, download: name }, name)),
    ...embeds.map((embed) => embedElement(embed, message, screen)),
    rows.length > 0 && element('discord-attachments', { slot: 'components' }, ...rows),
  );
}
