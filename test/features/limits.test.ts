// The simulator refuses whatever passes one of Discord's limits, and a club fails its test on any refusal or error.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySet, anyText, setAndWord } from '../support/arbitraries.ts';
import { DAY, HOUR, MINUTE, openClub } from '../support/club.ts';
import { mention } from '../support/duels.ts';
import { seeded } from '../support/random.ts';
import { rackOf, textOf } from '../support/reading.ts';
import { wordsFor } from '../support/words.ts';

const WORDIEST = 'de';
const LONG_NAMES = ['*', '😀', '\\', 'W'].map((character) => character.repeat(32));
const LONG_REASON = '*'.repeat(500);
const typed = (text) => text.toWellFormed().trim() || 'a';

test('every score, look-up and error fits', async () => {
  const club = await openClub();
  await club.run(
    'settings wordlist',
    { file: { name: 'a.txt', data: Buffer.from(`cat\t${'*'.repeat(900)}\ndog\ta pet`) }, name: '*'.repeat(60) },
    club.manager(),
  );
  const square = fc.option(fc.constantFrom('1A', 'H8', 'O15'), { nil: undefined });
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.tuple(anySet, anyText), setAndWord),
      anyText.map(typed),
      square,
      async ([{ key: tiles }, text], other, at) => {
        const word = typed(text);
        for (const [path, values] of [
          ['score', { word, ...(at && { at }) }],
          ['score', { word, at: '8H', cross: other }],
          ['duel', { p1: word, p2: other }],
          ['judge', { words: Array(8).fill(word).join(' '), detail: true }],
          ['define', { word }],
        ])
          expect(textOf(await club.run(path, { ...values, tiles }, club.member('A', { locale: WORDIEST })))).not.toBe(
            '',
          );
      },
    ),
    { numRuns: 40 },
  );
});

test.each([1, 2])('members who press whatever they see, in the wordiest language, break nothing (%i)', async (seed) => {
  const club = await openClub({ seed });
  const random = seeded(seed);
  const any = (items) => items[random(items.length)];
  const members = LONG_NAMES.map((name, index) =>
    club.member(name, { locale: WORDIEST, permissions: index < 2 ? ['ManageGuild', 'ManageMessages'] : [] }),
  );
  const longWord = () => any(['w', 'q', 'z']).repeat(any([3, 15, 45]));
  const commands = [
    () => ['duel', { p1: mention(any(members)), rounds: any([1, 5]) }],
    () => ['round', { racks: 2 }],
    () => ['game new', { opponent: any(members), challenge: any(['void', 'double']) }],
    () => ['dispute', { word: longWord(), reason: LONG_REASON }],
    () => ['ruling set', { word: `${longWord()} yeet`, verdict: any(['allow', 'reject']), reason: LONG_REASON }],
    () => ['leaderboard', { of: any(['duels', 'daily', 'rounds', 'games']), period: any(['all', 'week']) }],
    () => ['ruling history', { word: 'yeet' }],
    () => ['find', { letters: 'aeinrst??' }],
    () => [any(['daily', 'history', 'stats', 'help', 'game list', 'game show']), {}],
    () => [any(['ruling list', 'ruling open', 'settings show']), {}],
  ];
  const pressed = new Set();

  async function pressAnything(actor) {
    const visible = [...club.discord.messages.values()].filter(
      ({ components, onlyFor }) => components.length > 0 && (!onlyFor || onlyFor === actor.id),
    );
    const message = any(visible.slice(-6));
    const controls = message?.components.flatMap((row) => row.components);
    const control = controls && any(controls.filter(({ custom_id, disabled }) => custom_id && !disabled));
    if (!control) return;
    pressed.add(control.custom_id.split(':').slice(0, 2).join(':'));
    const there = { ...actor, channelId: message.channelId };
    const { app } = club.discord;
    const opened = await club.settle(
      control.options
        ? app.select(there, message, control.custom_id, [any(control.options).value])
        : app.press(there, message, control.custom_id),
    );
    if (!opened.form) return;
    const rack = /: ((?:[A-Z?] ){6}[A-Z?])$/.exec(opened.form.components[0].label)?.[1].split(' ') ?? rackOf(message);
    const word = any(Object.values(wordsFor(rack))) || 'zz';
    await club.submit(opened, { word, at: '8H', tiles: rack[0] ?? 'a', reason: LONG_REASON });
  }

  for (let step = 0; step < 300; step++) {
    const choice = random(20);
    if (choice < 4) await club.run(...any(commands)(), any(members));
    else if (choice < 5) await club.wait(any([MINUTE, 3 * MINUTE, HOUR, DAY]));
    else await pressAnything(any(members));
  }
  expect(pressed.size).toBeGreaterThan(15);
});
