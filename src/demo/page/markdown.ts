import { parse } from 'discord-markdown-parser';
import type { Screen } from '../protocol.ts';
import { element } from './dom.ts';

type Piece = ReturnType<typeof parse>[number];

const TAGS: Record<string, string> = {
  strong: 'b',
  em: 'i',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  link: 'u',
};

function showTime(seconds: number, style: string | undefined): string {
  const time = new Date(seconds * 1000);
  if (style === 'R')
    return new Intl.RelativeTimeFormat('en').format(Math.round((time.getTime() - Date.now()) / 60_000), 'minute');
  return style === 't' ? time.toLocaleTimeString([], { timeStyle: 'short' }) : time.toLocaleDateString();
}

function show(piece: Piece, screen: Screen): Node | string {
  const { type, content, id } = piece;
  if (type === 'br' || type === 'newline') return element('br');
  if (type === 'timestamp') return element('code', {}, showTime(Number(piece.timestamp), piece.format));
  if (type === 'user')
    return element('discord-mention', {}, [...screen.members, screen.bot].find((user) => user.id === id)?.name ?? id);
  if (type === 'role' || type === 'channel')
    return element('discord-mention', { type }, type === 'role' ? 'Judges' : 'word-games');
  if (type === 'here' || type === 'everyone') return `@${type}`;
  const inside = Array.isArray(content)
    ? content.map((child) => show(child, screen))
    : [String(content ?? piece.name ?? '')];
  return element(TAGS[type] ?? 'span', {}, ...inside);
}

export function markdown(text: string, screen: Screen): (Node | string)[] {
  return parse(text, 'extended').map((piece) => show(piece, screen));
}
