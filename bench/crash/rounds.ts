// A channel that plays rounds. Each player takes back a word that is not valid, seals one, and sends another in vain.
import assert from 'node:assert/strict';
import { wordOf } from '../../src/core/tiles/notation.ts';
import { findRack, findRound, isGoing, playsOn } from '../../src/features/round/store.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import type { Message } from '../../src/simulator/messages.ts';
import { type Actor, newId } from '../../src/simulator/people.ts';
import { answerOf, buttonId, labelsOf, rackOf, textOf } from '../../test/support/reading.ts';
import { wordsFor } from '../../test/support/words.ts';
import { type Members, subjectOf } from '../members.ts';
import type { Table } from './table.ts';

const PLAYERS = 4;

interface Seen {
  readonly id: string;
  readonly host: Actor;
  readonly players: readonly Actor[];
  /** By number. `waiting` have yet to send their words. */
  readonly racks: Map<number, { rack: string[]; waiting: Actor[] }>;
  readonly words: { number: number; userId: string; word: string }[];
}

export class Rounds implements Table {
  readonly #members: Members;
  readonly #endedBy: 'host' | 'clock';
  readonly #seen: Seen[] = [];

  constructor(members: Members, endedBy: 'host' | 'clock') {
    this.#members = members;
    this.#endedBy = endedBy;
  }

  #messagesOf({ host }: Seen): Message[] {
    return this.#members.screenOf(host.channelId as string);
  }

  async step(): Promise<void> {
    const round = this.#seen.at(-1);
    const shown = round && this.#messagesOf(round).at(-1);
    if (!round || !shown || this.#isOver(round)) return this.#begin();
    if (!labelsOf(shown).includes('Play word')) return;
    const number = Number(buttonId(shown, 'Play word').split(':')[3]);
    const open = round.racks.get(number) ?? { rack: rackOf(shown), waiting: [...round.players] };
    round.racks.set(number, open);
    const [player] = open.waiting;
    if (!player) return void (this.#endedBy === 'host' && (await this.#members.press(round.host, shown, 'Stop')));

    const opened = await this.#members.press(player, shown, 'Play word');
    const { best, worst, nonsense } = wordsFor(open.rack);
    if (opened.form) await this.#members.submit(opened, { word: nonsense });
    for (const word of opened.form ? (open.waiting.length % 2 === 0 ? [best, worst] : [worst, best]) : []) {
      const answer = answerOf(await this.#members.submit(opened, { word }));
      if (textOf(answer).includes(`Your word: ${word}`)) round.words.push({ number, userId: player.id, word });
    }
    open.waiting.shift();
  }

  #hasPodium(round: Seen): boolean {
    return this.#messagesOf(round).some((message) => /wins?!|Tie!|No winner/.test(textOf(message)));
  }

  /** One that nobody played has no podium, nor has one that was called off on its first rack. */
  #isOver(round: Seen): boolean {
    const hasStop = this.#messagesOf(round).some((message) => labelsOf(message).includes('Stop'));
    const isCalledOff = textOf(this.#messagesOf(round)[0]).includes('doesn’t count');
    return this.#hasPodium(round) || isCalledOff || (round.words.length === 0 && !hasStop);
  }

  /** In a new channel, since a round whose start was cut off may still hold the old one. */
  async #begin(): Promise<void> {
    const channelId = newId();
    const players = Array.from({ length: PLAYERS }, (_, index) => this.#members.add(`Player ${index}`, { channelId }));
    const host = this.#members.add('Host', { channelId });
    const first = await this.#members.run(host, 'round', { racks: 2, seconds: this.#endedBy === 'host' ? 600 : 30 });
    this.#seen.push({ id: subjectOf(first, 'Stop'), host, players, racks: new Map(), words: [] });
  }

  async assertNothingLost(db: Db): Promise<void> {
    for (const { id, host, racks, words } of this.#seen) {
      const round = await findRound(db, host.guild?.id ?? '', id);
      for (const [number, { rack }] of racks) {
        assert.deepEqual((await findRack(db, { id, number }))?.tiles, rack, `rack ${number} of ${id} changed`);
        // A long outage calls off the open rack, with its words.
        if (round?.phase === 'interrupted' && number > round.current) continue;
        const plays = await playsOn(db, { id, number });
        for (const { userId, word } of words.filter((sealed) => sealed.number === number)) {
          const stored = plays
            .filter(({ by }) => by.userId === userId)
            .map(({ word: sealed }) => wordOf(sealed?.tiles ?? []));
          assert.deepEqual(stored, [word], `${word} in rack ${number} of ${id}`);
        }
      }
    }
  }

  async hasCaughtUp(db: Db): Promise<boolean> {
    for (const seen of this.#seen) {
      const round = await findRound(db, seen.host.guild?.id ?? '', seen.id);
      assert.ok(round, `round ${seen.id} is lost`);
      if (!isGoing(round) && !this.#isOver(seen)) return false;
    }
    return true;
  }

  confirmed(): Record<string, number> {
    const words = this.#seen.flatMap((round) => round.words).length;
    const podiums = this.#seen.filter((round) => this.#hasPodium(round)).length;
    return { 'words in rounds': words, 'rounds played out': podiums };
  }
}
