// A whole game against the computer, on a phone. With SCREENSHOTS set, game.png is the README's picture.
import { afterAll, expect, test } from 'vitest';
import { checkPlay } from '../../src/core/board/play.ts';
import { EMPTY_GRID, withPlay } from '../../src/core/board/position.ts';
import { solve } from '../../src/core/engine/solve.ts';
import { parsePlay, wordOf } from '../../src/core/tiles/notation.ts';
import { parseStart, printStart } from '../../src/core/tiles/square-notation.ts';
import { everydayGraph } from '../../src/words/built-in.ts';
import { leavesOf } from '../../src/words/leaves/index.ts';
import { en } from '../engine/fixtures.ts';
import { openDemo, PHONE } from './page.ts';

/** A turn is four presses and forms, and a member may make 30 in 10 seconds. */
const TURN_MS = 1600;

const demo = await openDemo({ ...PHONE, height: 1000 });
const { page, messages, messageWith, press, screenshot } = demo;
afterAll(demo.close);

/** The board, rebuilt from the text of the turns alone. */
async function gridOnScreen() {
  let grid = EMPTY_GRID;
  for (const text of await messages.filter({ hasText: /Bag: |Game over/ }).allTextContents())
    for (const [, at, word] of text.matchAll(/played (\w+) (\S+) for/g)) {
      const play = { start: parseStart(at).value, tiles: parsePlay(en, word).value };
      grid = withPlay(grid, checkPlay(en, grid, play).value.play);
    }
  return grid;
}

async function takeTurn(turn) {
  const board = messageWith('Amber to move');
  if (turn === 5) await screenshot('game', board);
  const racks = messages.filter({ hasText: 'Rack: ' });
  const shownBefore = await racks.count();
  await press('Rack', board);
  const rack = /Rack: ((?:[A-Z?] )*[A-Z?])/
    .exec(await racks.nth(shownBefore).getByText('Rack: ').first().textContent())[1]
    .split(' ');
  if (turn === 4) {
    await screenshot('game-rack');
  }
  const position = { grid: await gridOnScreen(), racks: [rack, []] };
  const [move] = solve(en, everydayGraph(en), leavesOf(en), position, { top: 1, by: 'score' }).moves;
  if (move) {
    await demo.fillForm('Play', wordOf(move.play.tiles).toLowerCase());
    // The word alone is typed, and the preview starts at its best place.
    const title = messages
      .filter({ has: page.getByRole('button', { name: 'Confirm' }) })
      .last()
      .getByText(/: \d+ point/)
      .first();
    const [, points] = /: (\d+) point/.exec(await title.textContent());
    expect(Number(points), printStart(move.play.start)).toBeGreaterThanOrEqual(move.score);
    if (turn === 4) await screenshot('game-preview');
  } else await press('Pass', board);
  await press('Confirm');
}

test('a member plays the computer to the end, and reviews the game', { timeout: 300_000 }, async () => {
  await demo.type('/game new opponent:@Triple Word level:medium');
  await screenshot('game-invitation');
  await demo.openThread();
  const turns = messages.filter({ hasText: /Amber to move|Game over/ });
  for (let turn = 0; ; turn++) {
    await turns.nth(turn).waitFor();
    if ((await turns.nth(turn).textContent()).includes('Game over')) break;
    await Promise.all([takeTurn(turn), page.waitForTimeout(TURN_MS)]);
  }
  expect(await messageWith('Game over').textContent()).toMatch(/Amber: \d{3}/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await screenshot('game-over', messageWith('Game over'));
  await press('Review');
  await page.getByAltText(/chart of the lead/).waitFor();
  await screenshot('game-review');
});
