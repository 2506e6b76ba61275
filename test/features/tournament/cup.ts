// Plays a tournament through its buttons.
import { openClub } from '../../support/club.ts';
import { play, publicMessages } from '../../support/duels.ts';
import { labelsOf, menuOf, rackOf, titleOf } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

const NAMES = ['Amber', 'Blue', 'Coral', 'Dune', 'Ebony', 'Fern', 'Gold', 'Hazel', 'Indigo', 'Jade', 'Khaki', 'Lilac'];

/** One that is open to join, with `count` players in it. */
export async function openCup(count, options, clubOptions) {
  const club = await openClub(clubOptions);
  const host = club.member('Host');
  const players = Array.from({ length: count }, (_, index) => club.member(NAMES[index] ?? `Guest ${index}`));
  const card = await club.run('tournament new', { name: 'Winter cup', ...options }, host);
  for (const player of players) await club.click(player, card, 'Join');

  const latest = (label) => publicMessages(club).findLast((message) => labelsOf(message).includes(label));
  const cup = {
    club,
    host,
    players,
    card,
    latest,
    /** Lets the tournament take the steps that are due, and its messages catch up. */
    settle: (ms = 0) => club.wait(ms),
    stage: () => publicMessages(club).findLast((message) => titleOf(message).includes(' · ')),
    end: () =>
      publicMessages(club).findLast(({ components }) => JSON.stringify(components).includes('tournament:export')),
    myMatch: (player) => club.press(player, latest('My match'), 'My match'),
    async opponentOf(player) {
      const title = titleOf(await cup.myMatch(player));
      return players.find(({ name }) => title === `You play ${name}`);
    },
    /** The matches that are left to play. Of two players, the one who joined first comes first. */
    async pairs() {
      const pairs = [];
      for (const player of players) {
        const opponent = await cup.opponentOf(player);
        if (players.indexOf(opponent) > players.indexOf(player)) pairs.push([player, opponent]);
      }
      return pairs;
    },
    async report(player, mine = '400', theirs = '350') {
      const answer = await club.fill(player, await cup.myMatch(player), 'Report', { mine, theirs });
      await cup.settle();
      return answer;
    },
    async answer(player, label) {
      await club.press(player, await cup.myMatch(player), label);
      await cup.settle();
    },
    async beat(winner, loser) {
      await cup.report(winner);
      await cup.answer(loser, 'Confirm');
    },
    /** Opens the form for the match of these two, from Manage. */
    async pickMatch(actor, pair) {
      const panel = await club.press(actor, cup.end() ?? card, 'Manage');
      const menu = menuOf(panel);
      const { value } = menu.options.find(({ label }) => pair.every(({ name }) => label.includes(name)));
      return club.settle(club.discord.app.select(actor, panel, menu.custom_id, [value]));
    },
    async enter(actor, scores) {
      const pair = Object.keys(scores).map((name) => ({ name }));
      const opened = await cup.pickMatch(actor, pair);
      const [first, second] = pair.map(({ name }) => name).sort((a, b) => orderIn(opened, a) - orderIn(opened, b));
      const answer = await club.submit(opened, { first: scores[first], second: scores[second] });
      await cup.settle();
      return answer;
    },
    /** Plays every rack that is left with the word that `choose` picks. Returns the words. */
    async duel(player, choose = ({ best }) => best) {
      const words = [];
      let shown = await cup.myMatch(player);
      for (let label = 'Start'; labelsOf(shown).includes(label); label = 'Next rack') {
        const rack = await club.press(player, shown, label);
        words.push(choose(wordsFor(rackOf(rack)), words.length));
        shown = await play(club, player, rack, words.at(-1));
      }
      await cup.settle();
      return words;
    },
    async csv() {
      const { sent } = await club.click(host, cup.end(), 'Export');
      return sent.map(({ attachments }) => String(attachments[0].data).trim().split('\n'));
    },
  };
  return cup;
}

const orderIn = ({ form }, name) => JSON.stringify(form).indexOf(name);

export async function startCup(...args) {
  const cup = await openCup(...args);
  await cup.club.click(cup.host, cup.card, 'Start');
  await cup.settle();
  return cup;
}

export const pinged = (message) => [...message.content.matchAll(/<@(\d+)>/g)].map(([, id]) => id).sort();
export const idsOf = (...members) => members.map(({ id }) => id).sort();
export const worst = (words) => words.worst;
