// Moderators who rule on disputed words, and on one word again and again.

import assert from 'node:assert/strict';
import type { StoredDuel } from '../../src/features/duel/store.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import type { Message } from '../../src/simulator/messages.ts';
import { type Actor, newId } from '../../src/simulator/people.ts';
import { labelsOf, textOf } from '../../test/support/reading.ts';
import { type Members, subjectOf } from '../members.ts';

/** Every reason is different, so it tells a ruling from all others. */
const newReason = (): string => `because ${BigInt(newId()).toString(36)}`;

export class Rulings {
  readonly #members: Members;
  /** Each case's card, by the case's id. */
  readonly #cards = new Map<string, Message>();
  readonly #direct: string[] = [];
  #newest: Message | undefined;

  constructor(members: Members) {
    this.#members = members;
  }

  get hasOpenCase(): boolean {
    return this.#newest !== undefined && labelsOf(this.#newest).includes('Allow');
  }

  async ruleDirectly(): Promise<void> {
    const reason = newReason();
    const ruled = await this.#members.run(this.#members.add(), 'ruling set', {
      word: 'glomf',
      verdict: 'allow',
      reason,
    });
    if (textOf(ruled).includes(reason)) this.#direct.push(reason);
  }

  async dispute(player: Actor, word: string): Promise<void> {
    const card = await this.#members.run(player, 'dispute', { word });
    if (!labelsOf(card).includes('Allow')) return;
    this.#newest = card;
    this.#cards.set(subjectOf(card, 'Allow'), card);
  }

  async decide(): Promise<void> {
    const opened = await this.#members.press(this.#members.add(), this.#newest as Message, 'Allow');
    if (opened.form) await this.#members.submit(opened, { reason: newReason() });
  }

  #reasonsOnCards(): string[] {
    return [...this.#cards.values()].flatMap((card) => /because \w+/.exec(textOf(card)) ?? []);
  }

  async assertNothingLost(db: Db, duels: ReadonlyMap<string, StoredDuel>): Promise<void> {
    const caseIds = (await db.selectFrom('cases').select('id').execute()).map(({ id }) => id);
    for (const id of this.#cards.keys()) assert.ok(caseIds.includes(id), `case ${id} is lost`);
    const stored = await db.selectFrom('rulings').select('reason').execute();
    for (const reason of [...this.#direct, ...this.#reasonsOnCards()])
      assert.equal(stored.filter((ruling) => ruling.reason === reason).length, 1, reason);

    // A ruling and the duel that it rescores are one transaction.
    const disputed = await db
      .selectFrom('judgedPlays')
      .innerJoin('cases', 'cases.id', 'judgedPlays.caseId')
      .select(['sourceId', 'rulingNumber'])
      .execute();
    for (const { sourceId, rulingNumber } of disputed)
      assert.equal(duels.get(sourceId)?.duel.racks[0]?.valid[0], rulingNumber !== null, `the verdict in ${sourceId}`);
  }

  confirmed(): Record<string, number> {
    return { 'cases decided': this.#reasonsOnCards().length, 'direct rulings': this.#direct.length };
  }
}
