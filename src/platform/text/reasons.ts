import { channelMention, roleMention } from 'discord.js';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import type { Names } from '../db/reasons.ts';
import type { Locale } from './locales.ts';
import { clip, escapeText, maskSlurs } from './member-text.ts';
import { say } from './messages.ts';
import { quoted } from './phrases.ts';

export { MAX_REASON_LENGTH } from '../../core/tiles/spelling.ts';

/** What a field's value holds, less the quotation marks. */
const LONGEST = 1000;
const SPECIAL = /(<(?:@[!&]?|#)\d+>|https?:\/\/(?:[^\s<>()]|\([^\s<>()]*\))*(?:[^\s<>().,;:!?'"’”]|\([^\s<>()]*\)))/i;

/** As the browser will read it: look-alike letters in the host spelled out, and no name before an @ to hide it. */
function linkFor(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const url = Object.assign(new URL(address), { username: '', password: '' });
  return `<${url.href.replace(/[|`*[\]\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}>`;
}

function specialFor(locale: Locale, piece: string, names: Names): string | undefined {
  const [, kind, id = ''] = /^<(@[!&]?|#)(\d+)>$/.exec(piece) ?? [];
  if (!kind) return linkFor(piece);
  if (kind === '#' || kind === '@&') return (kind === '#' ? channelMention : roleMention)(id);
  return escapeText(`@${maskSlurs(names.get(id) ?? say('someone')(locale))}`);
}

/** A member's reason in quotation marks, in at most `room` characters. Only web addresses and mentions are more than text. */
export function showReason(locale: Locale, reason: string, names: Names, set?: TileSet, room = LONGEST): string {
  let shown = '';
  for (const [index, piece] of reason.split(SPECIAL).entries()) {
    const masked = maskSlurs(piece, set);
    // Splitting on a group puts its matches at the odd places.
    const special = index % 2 === 1 && masked === piece ? specialFor(locale, piece, names) : undefined;
    const whole = special ?? escapeText(masked);
    const left = room - shown.length;
    if (whole.length > left) {
      // Half a link would lead somewhere else. A character takes two units at most, with its escape or without.
      return quoted(locale, shown + (special || left < 4 ? '…' : escapeText(clip(masked, left >> 1))));
    }
    shown += whole;
  }
  return quoted(locale, shown);
}
