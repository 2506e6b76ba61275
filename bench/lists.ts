// Uploads and the worst search, through a running bot whose heap is capped at 512 MB.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { wordsStartingWith } from '../src/core/graph/graph-search.ts';
import type { WordList } from '../src/core/graph/lexicon.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import type { Guild } from '../src/simulator/people.ts';
import { builtInList } from '../src/words/built-in.ts';
import { textOf, titleOf } from '../test/support/reading.ts';
import { type Figure, timed } from './figures.ts';
import { type Rig, startRig, whileScoring } from './rig.ts';

const { en } = TILE_SETS;
const HEAD_START_MS = 2000;

/** English words, then the same behind made-up prefixes, as a heavily inflected language would have them. */
function wordsOf(count: number): string[] {
  const english = [...wordsStartingWith((builtInList(en) as WordList).graph, en, '')];
  const words = new Set(english);
  for (let pass = 0; words.size < count; pass++)
    for (const [index, word] of english.entries())
      words.add(`${en.alphabet[(index + pass) % 23]}${'AEIOU'[pass % 5]}${word}`.slice(0, 15));
  return [...words].slice(0, count);
}

/** Uploads while /score is asked again and again. */
async function upload(rig: Rig, data: Buffer): Promise<{ text: string; seconds: number; slowestScoreMs: number }> {
  const [[reply, ms], scoreTimes] = await whileScoring(rig, () =>
    timed(() => rig.run('settings wordlist', { file: { name: 'list.txt', data }, name: 'Bench' })),
  );
  return { text: textOf(reply), seconds: ms / 1000, slowestScoreMs: Math.max(...scoreTimes) };
}

async function worstFindStall(rig: Rig): Promise<number> {
  await rig.run('find', { letters: 'cat' });
  await rig.probe();
  for (const pattern of ['*', '*?*?*?*?*?*?*?*', '*e*i*a*s*', `${'*'.repeat(40)}e${'*'.repeat(40)}`]) {
    assert.match(titleOf(await rig.run('find', { letters: 'aeeinorstlcdp??', pattern })), /words, best first/);
  }
  return (await rig.probe()).longestStallMs;
}

export async function* lists(): AsyncGenerator<Figure> {
  const rig = await startRig();
  yield {
    what: 'the worst /find on the English list stalls for',
    value: await worstFindStall(rig),
    unit: 'ms',
    atMost: 100,
  };

  for (const [count, withDefinitions, atMost] of [
    [300_000, false, 5],
    [300_000, true, 5],
    [3_000_000, false, undefined],
  ] as const) {
    const lines = wordsOf(count).map((word) =>
      withDefinitions ? `${word}\tthe meaning of ${word.toLowerCase()}, in a few words [n -S]` : word,
    );
    const { text, seconds, slowestScoreMs } = await upload(rig, Buffer.from(lines.join('\r\n')));
    assert.ok(text.includes(`took ${count.toLocaleString('en-US')} words`), text);
    yield {
      what: `${count.toLocaleString('en-US')} words${withDefinitions ? ' with definitions' : ''} are live in`,
      value: seconds,
      unit: 's',
      atMost,
    };
    yield { what: 'the slowest /score meanwhile', value: slowestScoreMs, unit: 'ms', atMost: 3000 };
  }
  yield {
    what: 'the worst /find on 3 million words stalls for',
    value: await worstFindStall(rig),
    unit: 'ms',
    atMost: 100,
  };

  // Gzip files may be joined end to end: this one unpacks to 4 GiB.
  const { text, seconds } = await upload(
    rig,
    Buffer.concat(Array(256).fill(gzipSync(Buffer.alloc(2 ** 24, 'word\n')))),
  );
  assert.match(text, /64 MiB/);
  yield { what: 'a file that unpacks to 4 GiB is refused in', value: seconds, unit: 's', atMost: 5 };
  await rig.close();
}

/** A small list, while another server's huge one is being packed. */
export async function* uploadQueue(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const words = wordsOf(3_000_000);
  const [small, huge] = [Buffer.from(words.slice(0, 5000).join('\n')), Buffer.from(words.join('\n'))];
  const send = async (data: Buffer, guild: Guild): Promise<number> => {
    const values = { file: { name: 'list.txt', data }, name: 'Bench' };
    const [reply, ms] = await timed(() => rig.run('settings wordlist', values, { guild }));
    assert.match(textOf(reply), /took [\d,]+ words/);
    return ms / 1000;
  };
  const [one, two] = rig.guilds;
  yield { what: '5,000 words alone are live in', value: await send(small, two), unit: 's' };
  const sendingHuge = send(huge, one);
  await sleep(HEAD_START_MS);
  yield { what: 'behind another server’s 3 million, in', value: await send(small, two), unit: 's', atMost: 5 };
  yield { what: 'the 3 million, in', value: await sendingHuge, unit: 's' };
  await rig.close();
}
