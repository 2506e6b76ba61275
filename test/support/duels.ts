import { rackOf } from './reading.ts';
import { wordsFor } from './words.ts';

export const mention = ({ id }) => `<@${id}>`;

export const invite = (club, host, guest, options = {}) =>
  club.run('duel', { p1: mention(host), p2: mention(guest), ...options }, host);

export const play = (club, actor, message, word) => club.fill(actor, message, 'Play word', { word });

export async function startDuel(club, host, guest, options = {}) {
  const duel = await invite(club, host, guest, options);
  await club.press(guest, duel, 'Accept');
  return { duel, ...wordsFor(rackOf(duel)) };
}

/** A whole duel, in which each plays their rack's `best`, `worst` or `nonsense`. */
export async function playDuel(club, host, guest, [first, second] = ['best', 'worst']) {
  const started = await startDuel(club, host, guest);
  await play(club, host, started.duel, started[first]);
  await play(club, guest, started.duel, started[second]);
  return started;
}
