// One member after another plays the daily, taking back a word that is not valid on each rack.
import assert from 'node:assert/strict';
import { wordOf } from '../../src/core/tiles/notation.ts';
import { playsBy } from '../../src/features/daily/store.ts';
import { memberIdOf } from '../../src/platform/db/members.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import type { Actor } from '../../src/simulator/people.ts';
import { answerOf, labelsOf, rackOf, textOf } from '../../test/support/reading.ts';
import { wordsFor } from '../../test/support/words.ts';
import type { Members } from '../members.ts';
import type { Table } from './table.ts';

interface Seen {
  readonly player: Actor;
  readonly words: string[];
  isDone: boolean;
}

export class Dailies implements Table {
  readonly #members: Members;
  readonly #seen: Seen[] = [];

  constructor(members: Members) {
    this.#members = members;
  }

  async step(): Promise<void> {
    if (this.#seen.at(-1)?.isDone !== false)
      this.#seen.push({ player: this.#members.add('Daisy'), words: [], isDone: false });
    const seen = this.#seen.at(-1) as Seen;
    const shown = await this.#members.run(seen.player, 'daily', {});
    const [label] = labelsOf(shown);
    seen.isDone = label === 'Share';
    if (!label || seen.isDone) return;
    const { best, nonsense } = wordsFor(rackOf(shown));
    const opened = await this.#members.press(seen.player, shown, label);
    if (!opened.form) return;
    await this.#members.submit(opened, { word: nonsense });
    const answer = answerOf(await this.#members.submit(opened, { word: best }));
    if (textOf(answer).includes(`${best} scores`)) seen.words.push(best);
  }

  async assertNothingLost(db: Db): Promise<void> {
    for (const { player, words } of this.#seen) {
      const plays = await playsBy(db, await memberIdOf(db, { guildId: player.guild?.id ?? '', userId: player.id }));
      const stored = plays.flatMap((play) => play.words);
      assert.ok(!stored.includes(null), 'time ran out on a daily rack');
      for (const word of words)
        assert.ok(
          stored.some((played) => played && wordOf(played.tiles) === word),
          `${word} is lost from a daily`,
        );
    }
  }

  /** Its messages are private, and each step asks for a fresh one. */
  async hasCaughtUp(): Promise<boolean> {
    return true;
  }

  confirmed(): Record<string, number> {
    return { 'words in dailies': this.#seen.flatMap(({ words }) => words).length };
  }
}
