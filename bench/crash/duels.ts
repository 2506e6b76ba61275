// Pairs who duel: live with a dispute to follow, or in their own time over two racks.

import assert from 'node:assert/strict';
import type { Side } from '../../src/core/pairs.ts';
import { wordOf } from '../../src/core/tiles/notation.ts';
import { type Duel, duelOutcome } from '../../src/features/duel/duel.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import type { Exchange } from '../../src/simulator/exchange.ts';
import type { Message } from '../../src/simulator/messages.ts';
import type { Actor } from '../../src/simulator/people.ts';
import { answerOf, buttonId, labelsOf, rackOf, textOf, titleOf } from '../../test/support/reading.ts';
import { wordsFor } from '../../test/support/words.ts';
import { type Members, subjectOf } from '../members.ts';
import { storedDuels } from './contests.ts';
import { Rulings } from './rulings.ts';
import type { Table } from './table.ts';

const NAMES = ['Amber', 'Basil'] as const;

interface SentWord {
  readonly index: number;
  readonly side: Side;
  readonly word: string;
  answer?: Exchange;
}

interface Seen {
  readonly id: string;
  readonly message: Message;
  readonly players: readonly [Actor, Actor];
  readonly racks: { index: number; rack: string[] }[];
  readonly sent: SentWord[];
}

/** In a live duel the note that a word is sealed follows the first response, so it is looked for afterwards. */
function confirmedWords({ message, sent }: Seen): SentWord[] {
  return sent.filter(
    ({ side, word, answer }) =>
      (answer && textOf(answerOf(answer)).includes(`Your word: ${word}`)) ||
      new RegExp(`${NAMES[side]}: ${word}\\b`).test(textOf(message)),
  );
}

export class Duels implements Table {
  readonly #members: Members;
  readonly #pace: 'live' | 'own-time';
  readonly #rulings: Rulings;
  readonly #seen: Seen[] = [];
  #current: Seen | undefined;
  #turn = 0;

  constructor(members: Members, pace: 'live' | 'own-time') {
    this.#members = members;
    this.#pace = pace;
    this.#rulings = new Rulings(members);
  }

  async step(): Promise<void> {
    const duel = this.#current;
    if (this.#rulings.hasOpenCase) return this.#rulings.decide();
    if (!duel) return this.#begin();
    const labels = labelsOf(duel.message);
    const side = this.#turn++ % 2 === 0 ? 0 : 1;
    // A rack that is opened before the acceptance takes the duel into each player's own time.
    if (labels.includes('Accept') && this.#pace === 'own-time' && duel.racks.length === 0)
      return this.#start(duel, 0, 'Play first');
    if (labels.includes('Accept')) return void (await this.#members.press(duel.players[1], duel.message, 'Accept'));
    if (labels.includes('Start')) return this.#start(duel, side, 'Start');
    if (labels.includes('Play word')) return this.#play(duel, side, duel.message);
    this.#current = undefined;
    const nonsense = confirmedWords(duel).find((sealed) => sealed.side === 0);
    if (this.#pace === 'live' && nonsense) await this.#rulings.dispute(duel.players[0], nonsense.word);
  }

  async #begin(): Promise<void> {
    if (this.#pace === 'live') await this.#rulings.ruleDirectly();
    const players = [this.#members.add(NAMES[0]), this.#members.add(NAMES[1])] as const;
    this.#members.discord.users.set(players[1].id, players[1]);
    const terms = { p1: `<@${players[1].id}>`, rounds: this.#pace === 'live' ? 1 : 2 };
    const message = await this.#members.run(players[0], 'duel', terms);
    this.#current = { id: subjectOf(message, 'Accept'), message, players, racks: [], sent: [] };
    this.#seen.push(this.#current);
  }

  async #start(duel: Seen, side: Side, label: string): Promise<void> {
    const own = answerOf(await this.#members.press(duel.players[side], duel.message, label));
    if (own.onlyFor && labelsOf(own).includes('Play word')) await this.#play(duel, side, own);
  }

  async #play(duel: Seen, side: Side, shown: Message): Promise<void> {
    const [index, rack] = [Number(buttonId(shown, 'Play word').split(':')[3]) - 1, rackOf(shown)];
    duel.racks.push({ index, rack });
    const word = wordsFor(rack)[side === 0 ? 'nonsense' : 'worst'];
    const opened = await this.#members.press(duel.players[side], shown, 'Play word');
    if (!opened.form) return;
    const sent: SentWord = { index, side, word };
    duel.sent.push(sent);
    sent.answer = await this.#members.submit(opened, { word });
    const doubt = answerOf(sent.answer);
    if (labelsOf(doubt).includes('Play it anyway'))
      sent.answer = await this.#members.press(duel.players[side], doubt, 'Play it anyway');
  }

  async assertNothingLost(db: Db): Promise<void> {
    const stored = await storedDuels(db);
    for (const seen of this.#seen) {
      const { id, message, racks } = seen;
      const duel = stored.get(id)?.duel;
      assert.ok(duel, `duel ${id} is lost`);
      for (const { index, rack } of racks)
        assert.deepEqual(duel.racks[index]?.rack.tiles, rack, `a rack of ${id} changed`);
      for (const { index, side, word } of confirmedWords(seen))
        assert.equal(wordOf(duel.racks[index]?.attempts[side].sealed?.tiles ?? []), word, `${word} is lost from ${id}`);
      if (labelsOf(message).includes('Rematch')) assert.equal(duel.phase, 'finished', `the end of ${id} is lost`);
    }
    await this.#rulings.assertNothingLost(db, stored);
  }

  async hasCaughtUp(db: Db): Promise<boolean> {
    const stored = await storedDuels(db);
    return this.#seen.every(({ id, message }) => {
      const duel = stored.get(id)?.duel as Duel;
      const outcome = duelOutcome(duel);
      return duel.phase !== 'finished' || titleOf(message) === (outcome === 'tie' ? 'Tie!' : `${NAMES[outcome]} wins!`);
    });
  }

  confirmed(): Record<string, number> {
    return {
      [`${this.#pace} duels played out`]: this.#seen.filter(({ message }) => labelsOf(message).includes('Rematch'))
        .length,
      [`words in ${this.#pace} duels`]: this.#seen.flatMap(confirmedWords).length,
      ...(this.#pace === 'live' && this.#rulings.confirmed()),
    };
  }
}
