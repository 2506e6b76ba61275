import type { Person } from '../platform/db/members.ts';
import type { Locale } from '../platform/text/locales.ts';
import { plainName, playerNumber } from '../platform/text/phrases.ts';

const NOT_IN_FONT = /[^ -~\u00a1-\u024f\u0386-\u03ce\u0400-\u045f\u1e00-\u1ef9’•]/gu;
/** This much of a name always fits, however long the words beside it are. */
const [HEAD, TAIL] = [6, 4];

/** Without its emoji, and without any word that would have a letter missing. */
function drawable(name: string): string {
  const words = name.normalize('NFKC').split(/\s+/);
  const kept = words
    .filter((word) => !word.match(NOT_IN_FONT)?.some((character) => /\p{L}/u.test(character)))
    .map((word) => word.replace(NOT_IN_FONT, ''))
    .filter(Boolean)
    .join(' ');
  return /\p{L}|^\d/u.test(kept) ? kept : '';
}

/**
 * Names that a picture can draw, and that stay different when they are cut. Someone who has none is "Player 2", by
 * their place in the list. Alt text gives names whole, with `plainName`.
 */
export function pictureNames(locale: Locale, people: readonly (Person | undefined)[]): string[] {
  const names = people.map((person) => drawable(plainName(locale, person)));
  const short = names.map((name) => {
    const startsAlike = names.filter((other) => other.startsWith(name.slice(0, HEAD + TAIL))).length > 1;
    return startsAlike && name.length > HEAD + TAIL + 1 ? `${name.slice(0, HEAD)}…${name.slice(-TAIL)}` : name;
  });
  return short.map((name, index) =>
    name && short.indexOf(name) === short.lastIndexOf(name) ? name : playerNumber(locale, index),
  );
}
