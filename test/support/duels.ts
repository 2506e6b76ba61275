import { HOUR, openClub } from './club.ts';
import { labelsOf, rackOf, textOf } from './reading.ts';
import { pointsOn, wordsFor } from './words.ts';

export const mention = ({ id }) => `<@${id}>`;

export const invite = (club, host, guest, options = {}) =>
  club.run('duel', { p1: mention(host), p2: mention(guest), rounds: 1, ...options }, host);

export const tryWord = (club, actor, message, word, label = 'Play word') => club.fill(actor, message, label, { word });

/** Seals a word, valid or not. */
export async function play(club, actor, message, word) {
  const answer = await tryWord(club, actor, message, word);
  return labelsOf(answer).includes('Try another') ? club.press(actor, answer, 'Play it anyway') : answer;
}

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

export async function withPlayers(options = {}) {
  const club = await openClub(options);
  return { club, ann: club.member('Ann'), bob: club.member('Bob'), cy: club.member('Cy') };
}

/** A duel that was accepted too late to be live. */
export async function startApart(club, host, guest, options = {}) {
  const duel = await invite(club, host, guest, options);
  await club.wait(HOUR);
  await club.press(guest, duel, 'Accept');
  return duel;
}

/** Opens a private rack with the button of that label, and plays its `best`, `worst` or `nonsense`. */
export async function playOwn(club, actor, message, kind, label = 'Start') {
  const own = await club.press(actor, message, label);
  const rack = rackOf(own);
  const word = wordsFor(rack)[kind];
  await play(club, actor, own, word);
  return { own, rack, word };
}

/** Plays today's racks, each with its `best`, `worst` or `nonsense`. */
export async function playDaily(club, actor, kinds = ['best', 'best', 'best']) {
  const [daily, played] = [await club.run('daily', {}, actor), []];
  for (const kind of kinds) played.push(await playOwn(club, actor, daily, kind, labelsOf(daily)[0]));
  const points = played.map(({ rack, word }, index) => (kinds[index] === 'nonsense' ? 0 : pointsOn(rack, word)));
  const [racks, words] = [played.map(({ rack }) => rack), played.map(({ word }) => word)];
  return { daily, racks, words, points, total: points.reduce((sum, each) => sum + each, 0) };
}

export const publicMessages = (club) => [...club.discord.messages.values()].filter(({ onlyFor }) => !onlyFor);

/** Returns a function that gives what the bot has posted unasked since it was last called. */
export function watchChannel(club) {
  let seen = publicMessages(club).length;
  return () => {
    const fresh = publicMessages(club).slice(seen);
    seen += fresh.length;
    return fresh.filter(({ prompt }) => !prompt);
  };
}

/** The rows of a leaderboard's page. */
export const rowsOf = (message) => textOf(message).match(/^\d+\. .*/gm) ?? [];

export const tableOf = async (club, options = {}) => rowsOf(await club.run('leaderboard', options));

/** What `/privacy export` holds on a member's first server. */
export const exportOf = async (club, actor) =>
  JSON.parse((await club.run('privacy export', {}, actor)).attachments[0].data).servers[0];

export const deleteData = async (club, actor) =>
  club.press(actor, await club.run('privacy delete', {}, actor), 'Delete');
