import { parse } from 'discord-markdown-parser';
import { ROLE_NAME } from '../protocol.ts';
import { element } from './dom.ts';
import { link } from './links.ts';
import type { Viewer } from './viewer.ts';

type Piece = ReturnType<typeof parse>[number];

const TAGS: Record<string, string> = {
  strong: 'b',
  em: 'i',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
  heading: 'h3',
  subtext: 'aside',
  spoiler: 'discord-spoiler',
};

function show(piece: Piece, viewer: Viewer): Node | string {
  const { type, content, id } = piece;
  const { members, bot, guild } = viewer.setting;
  if (type === 'br' || type === 'newline') return element('br');
  if (type === 'timestamp') return element('time', { 'data-at': piece.timestamp * 1000, 'data-style': piece.format });
  if (type === 'user')
    return element(
      'discord-mention',
      { 'data-user': id },
      [...members, bot].find((user) => user.id === id)?.name ?? id,
    );
  if (type === 'role') return element('discord-mention', { type }, ROLE_NAME);
  if (type === 'channel') {
    const mention = element(
      'discord-mention',
      { type },
      viewer.places.find((place) => place.id === id)?.name ?? 'unknown',
    );
    return link(`https://discord.com/channels/${guild.id}/${id}`, viewer, mention);
  }
  if (type === 'slashCommand')
    return element('button', { type: 'button', 'data-command': piece.fullName }, `/${piece.fullName}`);
  if (type === 'here' || type === 'everyone') return `@${type}`;
  const inside = Array.isArray(content)
    ? content.map((child) => show(child, viewer))
    : [String(content ?? piece.name ?? '')];
  if (type === 'text') return inside.join('');
  if (!piece.target) return element(TAGS[type] ?? 'span', {}, ...inside);
  if (/^https?:\/\//.test(piece.target)) return link(piece.target, viewer, ...inside);
  // Discord leaves a link without a web address as it was typed, so a move such as [Z](A)P stays whole.
  return element('span', {}, '[', ...inside, `](${piece.target})`);
}

export function markdown(text: string, viewer: Viewer): (Node | string)[] {
  return parse(text, 'extended').map((piece) => show(piece, viewer));
}
