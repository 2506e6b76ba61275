// Board games between members or against the computer. A Confirm that was cut off is pressed again after the restart.
import assert from 'node:assert/strict';
import type { Grid } from '../../src/core/board/position.ts';
import type { Random } from '../../src/core/random.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import type { Exchange } from '../../src/simulator/exchange.ts';
import type { Message } from '../../src/simulator/messages.ts';
import type { Actor } from '../../src/simulator/people.ts';
import { answerOf, buttonId, labelsOf, rackOf, textOf, titleOf } from '../../test/support/reading.ts';
import { gridIn, topPlay } from '../board-player.ts';
import { type Members, subjectOf } from '../members.ts';
import { assertGameIntact, type SeenGame, type SentMove, showsScores } from './game-audit.ts';
import type { Table } from './table.ts';

const DONE: Record<SentMove['kind'], string> = { play: 'You played', exchange: 'You exchanged', pass: 'You passed' };

export class Games implements Table {
  readonly #members: Members;
  readonly #against: 'a member' | 'the computer';
  readonly #random: Random;
  readonly #seen: SeenGame[] = [];
  #unanswered: { move: SentMove; send(): Promise<Exchange> } | undefined;

  constructor(members: Members, against: 'a member' | 'the computer', random: Random) {
    this.#members = members;
    this.#against = against;
    this.#random = random;
  }

  async step(): Promise<void> {
    const members = this.#members;
    const game = this.#seen.at(-1);
    if (this.#unanswered) return this.#sendMove();
    if (!game || game.isOver) return this.#begin();
    if (labelsOf(game.invitation).includes('Accept'))
      return void (await members.press(game.players.at(-1) as Actor, game.invitation, 'Accept'));

    // As an onlooker, which keeps the players within their rate limit.
    const board = await members.run(members.add(), 'game show', { game: game.id, text: true });
    const grid = gridIn(board);
    if (!grid) return;
    game.grid = grid;
    game.isOver = labelsOf(board).includes('Review');
    const player = game.players.find(({ name }) => titleOf(board).includes(name));
    if (player && !game.isOver) await this.#takeTurn(game, player, board, grid);
  }

  async #begin(): Promise<void> {
    const members = this.#members;
    const [host, guest] = [members.add('Amber'), this.#against === 'a member' ? members.add('Basil') : undefined];
    const level = ['easy', 'medium', 'expert'][this.#seen.length % 3];
    const invitation = await members.run(host, 'game new', {
      pace: '5m',
      ...(guest ? { opponent: guest } : { opponent: members.discord.bot, level }),
    });
    const id = guest ? subjectOf(invitation, 'Accept') : ((await this.#newestGameOf(host)) as string);
    this.#seen.push({ id, invitation, players: guest ? [host, guest] : [host], moves: [], events: [], isOver: false });
  }

  async #newestGameOf(host: Actor): Promise<string | number | undefined> {
    const suggesting = this.#members.discord.app.autocomplete(host, 'game show', { game: '' }, 'game');
    const id = (await this.#members.answered(suggesting)).choices?.[0];
    assert.ok(id, 'A game that was just made is not suggested');
    return id;
  }

  async #takeTurn(game: SeenGame, player: Actor, board: Message, grid: Grid): Promise<void> {
    const members = this.#members;
    const rack = rackOf(answerOf(await members.press(player, board, 'Rack')));
    if (rack.length === 0) return;
    const whim = this.#random(12);
    const play = whim === 0 ? undefined : topPlay(grid, rack);
    const note = (id: string, made: Pick<SentMove, 'kind' | 'word'>, send: () => Promise<Exchange>): Promise<void> => {
      const move = { ...made, step: Number(id.split(':')[3]), userId: player.id, rack, isConfirmed: false };
      game.moves.push(move);
      this.#unanswered = { move, send };
      return this.#sendMove();
    };

    if (whim === 1 && labelsOf(board).includes('Exchange')) {
      const opened = await members.press(player, board, 'Exchange');
      const send = (): Promise<Exchange> => members.submit(opened, { tiles: rack.slice(0, 3).join('') });
      return opened.form && note(opened.form.custom_id, { kind: 'exchange' }, send);
    }
    const opened = await members.press(player, board, play ? 'Play' : 'Pass');
    const asked = answerOf(play && opened.form ? await members.submit(opened, play) : opened);
    if (!labelsOf(asked).includes('Confirm')) return;
    const id = buttonId(asked, 'Confirm');
    const confirm = (): Promise<Exchange> => members.answered(members.discord.app.press(player, asked, id));
    await note(id, play ? { kind: 'play', word: play.word } : { kind: 'pass' }, confirm);
  }

  async #sendMove(): Promise<void> {
    if (!this.#unanswered) return;
    const { move, send } = this.#unanswered;
    move.isConfirmed ||= textOf(answerOf(await send())).includes(DONE[move.kind]);
    this.#unanswered = undefined;
  }

  async assertNothingLost(db: Db): Promise<void> {
    for (const game of this.#seen) await assertGameIntact(db, game);
  }

  async hasCaughtUp(db: Db): Promise<boolean> {
    for (const game of this.#seen)
      if (!(await showsScores(db, game, this.#members.screenOf(game.invitation.id).at(-1)))) return false;
    return true;
  }

  confirmed(): Record<string, number> {
    return {
      [`moves against ${this.#against}`]: this.#seen.flatMap(({ moves }) => moves).filter((move) => move.isConfirmed)
        .length,
      [`whole games against ${this.#against}`]: this.#seen.filter(({ isOver }) => isOver).length,
    };
  }
}
