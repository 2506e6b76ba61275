// A turn of a board game beside many stored games, and many games against the computer beside /score.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Grid } from '../src/core/board/position.ts';
import type { Actor } from '../src/simulator/people.ts';
import { answerOf, labelsOf, rackOf, titleOf } from '../test/support/reading.ts';
import { gridIn, topPlay } from './board-player.ts';
import { costBeside, type Figure, lateOf, median, mediansOf, timed } from './figures.ts';
import { type Members, subjectOf } from './members.ts';
import { type Rig, startRig, whileScoring } from './rig.ts';
import { storeGames } from './stored-games.ts';

/** Then the players are new ones, so that none meets the limit on presses. */
const TURNS_A_GAME = 8;
const THINKING_MS = 1500;

interface Table {
  readonly id: string;
  readonly threadId: string;
  readonly players: readonly Actor[];
}

async function startGame(members: Members, against: 'member' | 'expert'): Promise<Table> {
  const [host, guest] = [members.add('Amber'), members.add('Basil')];
  const terms = against === 'member' ? { opponent: guest } : { opponent: members.discord.bot, level: against };
  const invitation = await members.run(host, 'game new', terms);
  const threadId = invitation.id;
  const firstTurn = members.nextPostIn(threadId);
  if (against === 'member') await members.press(guest, invitation, 'Accept');
  const shown = members.screenOf(threadId)[0] ?? (await firstTurn.then(() => members.screenOf(threadId)[0]));
  assert.ok(shown);
  const players = [host, guest].map((player) => ({ ...player, channelId: threadId }));
  return { id: subjectOf(shown, 'Rack'), threadId, players };
}

/** How long it takes from Play to the preview, and from Confirm to the next turn's message. Undefined at the end. */
async function takeTurn(members: Members, { id, threadId, players }: Table): Promise<[number, number] | undefined> {
  const board = await members.run(members.add(), 'game show', { game: id, text: true });
  if (labelsOf(board).includes('Review')) return undefined;
  const player = players.find(({ name }) => titleOf(board).includes(name)) as Actor;
  const play = topPlay(gridIn(board) as Grid, rackOf(answerOf(await members.press(player, board, 'Rack'))));
  const [preview, previewMs] = await timed(async () => {
    const opened = play && (await members.press(player, board, 'Play'));
    return play && opened?.form && answerOf(await members.submit(opened, play));
  });
  // Also where a masked slur has misled the player, or the bot was too late to open the form.
  const question =
    preview && labelsOf(preview).includes('Confirm') ? preview : answerOf(await members.press(player, board, 'Pass'));
  const [, confirmMs] = await timed(() =>
    Promise.all([members.nextPostIn(threadId), members.press(player, question, 'Confirm')]),
  );
  return [previewMs, confirmMs];
}

export async function* turn(): AsyncGenerator<Figure> {
  const rigs = [await startRig(), await startRig()] as const;
  await storeGames(rigs[0], 10);
  await storeGames(rigs[1], 10_000);
  const going = new Map<Rig, { table: Table; turns: number }>();
  const nextTurn = async (rig: Rig): Promise<number> => {
    const last = going.get(rig);
    const game = last && last.turns < TURNS_A_GAME ? last : { table: await startGame(rig.members, 'member'), turns: 0 };
    going.set(rig, { ...game, turns: game.turns + 1 });
    const times = await takeTurn(rig.members, game.table);
    assert.ok(times);
    await rig.settled();
    return times[0] + times[1];
  };
  const medians = await mediansOf(rigs, 10 * TURNS_A_GAME, nextTurn);
  yield* costBeside('a turn, from Play to the next message, with 10,000 games stored', '10', medians, 1.5);
  await Promise.all(rigs.map((rig) => rig.close()));
}

/** Whole games, since the expert thinks longest at the end. */
export async function* experts(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const playOut = async (): Promise<number[]> => {
    const table = await startGame(rig.members, 'expert');
    const waits: number[] = [];
    for (;;) {
      const times = await takeTurn(rig.members, table);
      if (!times) return waits;
      waits.push(times[1]);
      await sleep(THINKING_MS);
    }
  };
  const [games, scoreTimes] = await whileScoring(rig, () => Promise.all(Array.from({ length: 50 }, playOut)));
  const waits = games.flat();
  yield* lateOf('/score during 50 whole games against expert', scoreTimes);
  yield { what: `the median of ${waits.length} waits for the computer’s move`, value: median(waits), unit: 'ms' };
  yield { what: 'the longest', value: Math.max(...waits), unit: 'ms' };
  yield { what: 'resident memory at its peak', value: (await rig.probe()).peakRssMb, unit: 'MB' };
  await rig.close();
}
