// Random presses, submits, timeouts, rulings and restarts, checked after each step against a model of the duels.
import { expect, test } from 'vitest';
import { wordOf } from '../../../src/core/tiles/notation.ts';
import { bestWord } from '../../../src/features/racks/rules/words.ts';
import { DAY, MINUTE, openClub } from '../../support/club.ts';
import { mention } from '../../support/duels.ts';
import { pick, seeded } from '../../support/random.ts';
import { menuOf, rackOf, textOf, titleOf } from '../../support/reading.ts';
import { builtInLexicon, wordsFor } from '../../support/words.ts';

const FEWEST_STEPS = 100;
const MOST_STEPS = 600;

const lexicon = builtInLexicon();

const isButton = ({ type, custom_id, disabled }) => type === 2 && custom_id && !disabled;

/** What members have been told, which the bot is then held to. */
class Model {
  /** Words confirmed as sealed: by whom, and in which round of which duel. */
  sealed = [];
  /** Each player sees their own words before they are sealed, too. */
  typed = [];
  /** How and when each duel ended, as first seen. */
  endings = new Map();
  /** Every button ever shown, since a slow client can still press it. */
  buttons = new Map();
  forms = [];
}

function stepsFor(club, model, members, random) {
  const { app, messages } = club.discord;
  const anyone = () => pick(random, members);

  async function submit({ exchange, rack }) {
    const word = pick(random, [...Object.values(wordsFor(rack)), wordsFor(rack).nonsense]);
    model.typed.push({ word, by: exchange.opening.actor.id });
    const answer = await club.submit(exchange, { word, reason: 'because' });
    const [, , duelId, round] = exchange.form.custom_id.split(':');
    if (titleOf(answer).startsWith('Your word:'))
      model.sealed.push({ word, duelId, round, by: exchange.opening.actor.id });
  }

  async function press(id, message, actors) {
    const rack = rackOf(message);
    for (const exchange of await Promise.all(actors.map((actor) => club.settle(app.press(actor, message, id))))) {
      const menu = exchange.sent.concat(exchange.original ?? []).find(menuOf);
      if (menu) await club.choose(exchange.opening.actor, menu, pick(random, menuOf(menu).options).label);
      if (!exchange.form) continue;
      const form = { exchange, rack: rack.length > 0 ? rack : [...'AEINRST'] };
      if (random(8) === 0) model.forms.push(form);
      else await submit(form);
    }
  }

  async function pressLive() {
    const live = [...messages.values()].flatMap((message) =>
      message.components.flatMap((row) => row.components.filter(isButton).map((button) => ({ message, button }))),
    );
    // Mostly the buttons that move things on, on the newest messages.
    const moving = live.filter(({ button }) =>
      /Accept|Start|Play word|Try another|anyway|Next|Dispute|Allow|Reject/.test(button.label),
    );
    const choice = pick(random, random(8) === 0 ? live : moving.slice(-3));
    if (!choice) return invite();
    const named = members
      .filter(({ id, name }) => textOf(choice.message).includes(name) || textOf(choice.message).includes(id))
      .filter(({ id }) => choice.button.label !== 'Accept' || id !== choice.message.prompt?.by.id);
    const owner = members.find(({ id }) => id === choice.message.onlyFor);
    const actor = () =>
      owner ?? pick(random, named.length > 0 && !/Allow|Reject/.test(choice.button.label) ? named : members);
    await press(choice.button.custom_id, choice.message, random(3) === 0 ? [actor(), actor()] : [actor()]);
  }

  async function invite() {
    const host = anyone();
    await club.run(
      'duel',
      { p1: mention(host), p2: pick(random, ['@here', mention(anyone()), mention(anyone())]), rounds: 1 + random(2) },
      host,
    );
  }

  async function deleteData() {
    const actor = anyone();
    await club.press(actor, await club.run('privacy delete', {}, actor), 'Delete');
  }

  const weighted = [
    [70, pressLive],
    [14, invite],
    [5, () => model.buttons.size > 0 && press(...pick(random, [...model.buttons]), [anyone()])],
    [3, () => model.forms.length > 0 && submit(model.forms.shift())],
    [4, () => club.wait(pick(random, [MINUTE, 3 * MINUTE, 11 * MINUTE, 2 * DAY]))],
    [2, () => club.restart(() => club.skip(random(4) * MINUTE))],
    [3, () => club.run(pick(random, ['privacy export', 'stats', 'leaderboard']), {}, anyone())],
    [1, deleteData],
  ];
  return weighted.flatMap(([weight, step]) => Array(weight).fill(step));
}

const ratingsIn = ({ db }) =>
  db.selectFrom('standings').selectAll().where('game', '=', 'duel').where('period', '=', 'all').execute();

async function check(club, model, shownSince) {
  const rows = await club.db.selectFrom('contests').selectAll().execute();
  const states = await club.db.selectFrom('duels').selectAll().execute();
  const duels = new Map(states.map(({ id, state }) => [id, JSON.parse(state)]));
  const entries = await club.db.selectFrom('entries').selectAll().execute();
  const dayOf = (id) => entries.find(({ sourceId }) => sourceId === id)?.day;
  const revealed = new Set(
    [...duels.values()]
      .flatMap(({ racks }) => racks)
      .filter((round) => round.revealed)
      .flatMap(({ attempts, rack }) => [...attempts.map(({ sealed }) => sealed), rack.par, bestWord(lexicon, rack)])
      .filter(Boolean)
      .map(({ tiles }) => wordOf(tiles)),
  );

  for (const { word, duelId, round, by } of model.sealed) {
    const stored = duels.get(duelId).racks[round - 1];
    expect(stored.attempts.map(({ sealed }) => sealed && wordOf(sealed.tiles))).toContain(word);
    if (revealed.has(word)) continue;
    const sealers = model.typed.filter((other) => other.word === word).map((other) => other.by);
    const leaks = shownSince.filter(
      ({ onlyFor, text }) => !sealers.includes(onlyFor) && new RegExp(`\\b${word}\\b`).test(text),
    );
    expect(leaks, `${word}, sealed by ${by}`).toEqual([]);
  }

  for (const { id, stage, unrated } of rows.filter(({ stage }) => stage !== 'invited' && stage !== 'going')) {
    if (!model.endings.has(id))
      model.endings.set(id, { stage, day: dayOf(id), unrated, rounds: duels.get(id).racks.length });
  }
  for (const [id, { rounds, day, ...ending }] of model.endings) {
    expect(dayOf(id)).toBe(day);
    expect(rows.find((row) => row.id === id)).toMatchObject(ending);
    expect(duels.get(id).racks).toHaveLength(rounds);
  }

  const ratings = await ratingsIn(club);
  const sum = (pickOut) => ratings.reduce((total, row) => total + pickOut(row), 0);
  const rated = [...model.endings.values()].filter(({ stage, unrated }) => stage === 'over' && !unrated);
  expect(sum(({ score }) => score)).toBe(0);
  expect(sum(({ wins }) => wins)).toBe(sum(({ losses }) => losses));
  expect(sum(({ wins, losses, ties }) => wins + losses + ties)).toBe(2 * rated.length);
}

test.each([1, 2])(
  'sealed words stay hidden, duels end once, and ratings keep their sum (seed %i)',
  { timeout: 180_000 },
  async (seed) => {
    const club = await openClub({ seed });
    const members = ['Ann', 'Bob', 'Cyd', 'Dee', 'Eve'].map((name) => club.moderator(name));
    const model = new Model();
    const random = seeded(seed + 100);
    const steps = stepsFor(club, model, members, random);
    // Read at every request, so that even a passing state of a message is seen.
    const shown = [];
    const lastText = new Map();
    club.discord.on('request', () => {
      for (const message of club.discord.messages.values()) {
        const files = message.attachments.map(({ name, description, data }) =>
          name.endsWith('.png') ? description : String(data),
        );
        const text = [
          JSON.stringify([message.content, message.embeds, message.components]).replaceAll('\\n', ' '),
          ...files,
        ].join(' ');
        if (lastText.get(message.id) !== text) shown.push({ onlyFor: message.onlyFor, text });
        lastText.set(message.id, text);
        for (const row of message.components)
          for (const button of row.components.filter(isButton)) model.buttons.set(button.custom_id, message);
      }
    });

    // A run that got nowhere would prove nothing, so it goes on until it has got somewhere.
    const gotSomewhere = async () =>
      model.sealed.length > 5 &&
      (await ratingsIn(club)).length > 2 &&
      (await club.db.selectFrom('rulings').selectAll().execute()).length > 0;
    for (let step = 0; step < FEWEST_STEPS || !(await gotSomewhere()); step++) {
      expect(step).toBeLessThan(MOST_STEPS);
      await pick(random, steps)();
      await check(club, model, shown.splice(0));
    }
  },
);
