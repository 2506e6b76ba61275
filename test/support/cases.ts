import { rackOf } from './reading.ts';
import { wordsFor } from './words.ts';

/** The clock moves first, as a ruling in the same instant as a deal counts as made after it. */
export function rule(club, actor, word, verdict, reason = 'because') {
  club.skip(1000);
  return club.run('ruling set', { word, verdict, reason }, actor);
}

export const isValid = async (club, words, actor, tiles) =>
  /✅ ACCEPTABLE/.test((await club.run('judge', { words, tiles }, actor)).embeds[0].title);

export const casesOf = ({ db }) => db.selectFrom('cases').selectAll().orderBy('number').execute();

export const endingsOf = async (club) => (await casesOf(club)).map(({ ending }) => ending);

export const pingsOf = ({ discord }, { id }) =>
  [...discord.messages.values()].filter(({ pinged }) => pinged.includes(id));

/** Each member's figure in a game's table of all time: points, or the rating less 1200. */
export async function scoresIn({ db }, game, ...members) {
  const rows = await db
    .selectFrom('standings')
    .innerJoin('members', 'members.id', 'standings.memberId')
    .select(['userId', 'score'])
    .where((row) => row.and({ game, period: 'all' }))
    .execute();
  return members.map(({ id }) => rows.find(({ userId }) => userId === id)?.score ?? 0);
}

/** Presses Dispute, and picks the word if asked. */
export async function dispute(club, actor, message, word) {
  const answer = await club.press(actor, message, 'Dispute');
  return answer.components[0]?.components[0].type === 3 ? club.choose(actor, answer, word) : answer;
}

export async function startDaily(club, actor) {
  const daily = await club.press(actor, await club.run('daily', {}, actor), 'Start');
  return { daily, ...wordsFor(rackOf(daily)) };
}
