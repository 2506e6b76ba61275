// Members who duel and rule without pause, and who remember all that the bot confirmed to them.
import type { Values } from '../src/simulator/command-data.ts';
import type { Message } from '../src/simulator/messages.ts';
import { type Actor, type Guild, newId } from '../src/simulator/people.ts';
import type { Simulator } from '../src/simulator/simulator.ts';
import { answerOf, buttonId, labelsOf, rackOf, textOf, titleOf } from '../test/support/reading.ts';
import { wordsFor } from '../test/support/words.ts';

export interface Confirmed {
  /** Each duel's message, by the duel's id. */
  readonly duels: Map<string, Message>;
  readonly words: { duelId: string; word: string }[];
  /** Each case's card, by the case's id. */
  readonly cases: Map<string, Message>;
  /** Every reason is different, so it tells a ruling from all others. */
  readonly reasons: string[];
}

const rowIdOf = (message: Message, label: string): string => buttonId(message, label).split(':')[2] as string;

/** One pair's progress. `step` looks at the screen and does the next thing, so it can go on after any crash. */
export class Table {
  readonly #discord: Simulator;
  readonly #guild: Guild;
  readonly #confirmed: Confirmed;
  #players!: [Actor, Actor];
  #duel: Message | undefined;
  #card: Message | undefined;
  #turn = 0;

  constructor(discord: Simulator, guild: Guild, confirmed: Confirmed) {
    this.#discord = discord;
    this.#guild = guild;
    this.#confirmed = confirmed;
  }

  async step(): Promise<void> {
    const labels = this.#duel ? labelsOf(this.#duel) : [];
    if (this.#card && labelsOf(this.#card).length > 0) await this.#rule(this.#card);
    else if (labels.includes('Accept')) await this.#press(this.#players[1], 'Accept');
    else if (labels.includes('Play word')) await this.#play(this.#turn++ % 2 === 0 ? 0 : 1);
    else if (labels.includes('Dispute')) await this.#dispute();
    else await this.#begin();
  }

  #newMember(): Actor {
    return { id: newId(), name: 'Someone', guild: this.#guild, permissions: ['ManageMessages'] };
  }

  async #run(actor: Actor, path: string, values: Values): Promise<Message> {
    return answerOf(await this.#discord.app.slash(actor, path, values));
  }

  #press(actor: Actor, label: string, message = this.#duel as Message) {
    return this.#discord.app.press(actor, message, buttonId(message, label));
  }

  async #begin(): Promise<void> {
    const reason = `direct ${newId()}`;
    const ruled = await this.#run(this.#newMember(), 'ruling set', { word: 'glomf', verdict: 'allow', reason });
    if (textOf(ruled).includes(reason)) this.#confirmed.reasons.push(reason);

    this.#duel = undefined;
    this.#players = [this.#newMember(), this.#newMember()];
    const [p1, p2] = this.#players.map(({ id }) => `<@${id}>`);
    this.#duel = await this.#run(this.#players[0], 'duel', { p1, p2 });
    this.#confirmed.duels.set(rowIdOf(this.#duel, 'Accept'), this.#duel);
  }

  async #play(side: 0 | 1): Promise<void> {
    const duel = this.#duel as Message;
    const duelId = rowIdOf(duel, 'Play word');
    const word = wordsFor(rackOf(duel))[side === 0 ? 'nonsense' : 'worst'];
    const opened = await this.#press(this.#players[side], 'Play word');
    if (!opened.form) return;
    // The bot acknowledges a word only after it is stored. A refusal comes as a message instead.
    const { sent } = await this.#discord.app.submit(opened, { word });
    if (sent.every((message) => titleOf(message).startsWith('Sealed'))) this.#confirmed.words.push({ duelId, word });
  }

  async #dispute(): Promise<void> {
    const answer = answerOf(await this.#press(this.#players[0], 'Dispute'));
    this.#duel = undefined;
    if (!labelsOf(answer).includes('Allow')) return;
    this.#card = answer;
    this.#confirmed.cases.set(rowIdOf(answer, 'Allow'), answer);
  }

  async #rule(card: Message): Promise<void> {
    const opened = await this.#press(this.#newMember(), 'Allow', card);
    // The card's own text is checked later, so a ruling that it shows counts as confirmed.
    if (opened.form) await this.#discord.app.submit(opened, { reason: `case ${newId()}` });
  }
}
