// 300 members seal a word for one rack within 10 seconds.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerOf, buttonId, rackOf, textOf } from '../test/support/reading.ts';
import { rankWords } from '../test/support/words.ts';
import { type Figure, lateOf, timed } from './figures.ts';
import { countEdits, startRig } from './rig.ts';

const PLAYERS = 300;
const WITHIN_MS = 10_000;

export async function* round(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const { discord, members } = rig;
  Object.assign(discord, { latencyMs: 100, globalLimit: 50 });
  const host = members.add('Host');
  const message = await members.run(host, 'round', { racks: 1, seconds: 600 });
  const words = rankWords(rackOf(message));
  const playId = buttonId(message, 'Play word');
  await rig.settled();
  const counts = countEdits(rig);

  const play = async (index: number): Promise<number[]> => {
    await sleep((index * WITHIN_MS) / PLAYERS);
    const [opened, formMs] = await timed(() => discord.app.press(members.add(`Player ${index}`), message, playId));
    const word = words[index % words.length] as string;
    const [sealed, sealMs] = await timed(() => members.submit(opened, { word }));
    assert.match(textOf(answerOf(sealed)), /^Your word:/);
    return [formMs, sealMs];
  };
  const times = await Promise.all(Array.from({ length: PLAYERS }, (_, index) => play(index)));
  await rig.settled();
  assert.match(textOf(message), new RegExp(`\\b${PLAYERS}\\b`));
  yield* lateOf(`forms and sealed words from ${PLAYERS} players`, times.flat());
  yield { what: 'the rack’s message takes', value: counts.edits, unit: 'edits', atMost: 10 };

  await rig.probe();
  const [, ms] = await timed(() =>
    Promise.all([members.nextPostIn(message.channelId), members.press(host, message, 'Stop')]),
  );
  await rig.settled();
  assert.match(textOf(members.screenOf(message.channelId).at(-1)), /wins?!|Tie!/);
  yield { what: 'the podium follows Stop by', value: ms, unit: 'ms' };
  yield { what: 'the reveal stalls for', value: (await rig.probe()).longestStallMs, unit: 'ms' };
  await rig.close();
}
