import { expect, test } from 'vitest';
import { COLORS } from '../../../src/platform/discord/view.ts';
import { newGuild } from '../../../src/simulator/people.ts';
import { openClub } from '../../support/club.ts';
import { answerOf, menuOf, textOf, titleOf } from '../../support/reading.ts';

test('/score gives the total, the working, the verdict and a picture', async () => {
  const club = await openClub();
  const zebra = await club.run('score', { word: ' Zebra ' });
  expect(textOf(zebra)).toMatch(
    /^ZEBRA: 16 points\nZ 10 \+ E 1 \+ B 3 \+ R 1 \+ A 1 = 16\n✅ Valid word\nEnglish word list$/,
  );
  expect(zebra).toMatchObject({
    onlyFor: undefined,
    attachments: [{ description: 'Tiles that spell ZEBRA: 16 points' }],
  });
  expect(titleOf(await club.run('score', { word: 'a' }))).toBe('A: 1 point');
  expect(textOf(await club.run('score', { word: 'glomf' }))).toContain('Not valid');
  expect(textOf(await club.run('score', { word: 'hus', tiles: 'no' }))).toMatch(
    /don’t have a word list.*\/settings wordlist/,
  );
  expect((await club.run('score', { word: 'cat', private: true })).onlyFor).toBeDefined();
  expect(club.discord.gateway.intents).toBe(1);
});

test('/score shows at a glance that a word is not valid', async () => {
  const club = await openClub();
  const [wrong, right] = [await club.run('score', { word: 'recieve' }), await club.run('score', { word: 'receive' })];
  expect(textOf(wrong)).toMatch(/^RECIEVE: 12 points\n❌ Not valid/);
  expect([wrong.embeds[0].color, right.embeds[0].color]).toEqual([COLORS.bad, COLORS.wood]);
});

test('/score shows a play’s arithmetic, and warns without refusing', async () => {
  const club = await openClub();
  expect(
    textOf(await club.run('score', { word: 'TE(A)RDOWN', at: 'd6' }))
      .split('\n')
      .slice(0, 6),
  ).toEqual([
    'TEARDOWN: 74 points',
    'From D6, going down.',
    'T 1 + E 1 + (A) 1 + R 1 + D 2 + O 1 + W 4 + N 1 = 12',
    '12 × 2 = 24 (double word at D12)',
    '24 + 50 = 74 (bonus for all seven tiles)',
    expect.stringContaining('`cross:'),
  ]);
  expect(textOf(await club.run('score', { word: 'quizzify' }))).toMatch(/41 points.*a blank.*31 points/s);
  expect(textOf(await club.run('score', { word: 'pizzazz' }))).toMatch(/45 points.*cannot be played/s);
  expect(textOf(await club.run('score', { word: 'incomprehensible' }))).toContain('15 squares');
  expect(textOf(await club.run('score', { word: 'taxi', tiles: 'it' }))).toContain('no X tile');
});

test('Try again repeats until the word is valid, keeps the options, and survives a restart', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const error = await club.run('score', { word: 'ca`@everyone', tiles: 'es', at: '8H' }, ann);
  expect(error).toMatchObject({ onlyFor: ann.id, pinged: [] });
  expect(textOf(error)).toMatch(/^Error! Invalid Input!\n.*“`”/);
  await club.restart();

  const opened = await club.click(ann, error, 'Try again');
  expect(opened.form.components[0].component).toMatchObject({ custom_id: 'word', value: 'ca`@everyone' });
  const second = await club.submit(opened, { word: 'kilo' });
  expect(textOf(second)).toMatch(/have no “K”.*English \(`en`\)/);
  const scored = await club.fill(ann, second, 'Try again', { word: 'carro' });
  expect([titleOf(scored), scored.onlyFor]).toEqual(['CARRO: 26 points', undefined]);
});

test('malformed notation and squares are pointed at, with an example', async () => {
  const club = await openClub();
  for (const [values, pointer] of [
    [{ word: 'ze(bra', at: '8H' }, /character 3 is never closed.*QUI\[Z\]/],
    [{ word: 'ze(b)ra' }, /add the square.*at:D6/],
    [{ word: 'zebra', at: '16A' }, /no row 16.*`8H`/],
    [{ word: 'zebra', at: '8M' }, /leaves 3 squares.*`8H`/],
  ]) {
    const refusal = await club.run('score', values);
    expect([textOf(refusal), Boolean(refusal.onlyFor)]).toEqual([expect.stringMatching(pointer), true]);
  }
});

test('a slur is scored and judged truthfully, and masked', async () => {
  const club = await openClub();
  const replies = [
    await club.run('score', { word: 'w\u200bop' }),
    await club.run('duel', { p1: 'w.o.p', p2: 'you wop' }),
    await club.run('judge', { words: 'wop', detail: true }),
    await club.run('define', { word: 'wop' }),
    await club.run('dispute', { word: 'wop', reason: 'is Wop allowed?' }),
  ];
  expect(textOf(replies[0])).toMatch(/^W••: 8 points\nW 4 \+ • 1 \+ • 3 = 8\n✅/);
  for (const reply of replies) expect(`${textOf(reply)} ${reply.attachments[0]?.description}`).not.toMatch(/wop/i);
});

test('/duel compares two words', async () => {
  const club = await openClub();
  const tie = await club.run('duel', { p1: 'Question?', p2: 'Question!' });
  expect(textOf(tie)).toMatch(/^Tie!.*Not counted: “\?”.*Not counted: “!”/s);
  expect(textOf(await club.run('duel', { p1: 'zqz', p2: 'cat', tiles: 'wwf' }))).toMatch(
    /^Player 1 wins!.*Player 1\nZQZ: 30 points\n❌/s,
  );
  expect(titleOf(await club.run('duel', { p1: '123', p2: 'a' }))).toBe('Player 2 wins!');
  expect((await club.run('duel', { p1: 'a', p2: 'b', rounds: 2 })).onlyFor).toBeDefined();
  expect(Object.values({ ...JSON.parse(await club.dump()), shards: [] }).flat()).toEqual([]);
});

test('/duel has the warnings and tile rules of /score', async () => {
  const club = await openClub();
  expect(textOf(await club.run('duel', { p1: 'zzzzzz', p2: 'zebra' }))).toMatch(/60 points.*cannot be played.*ZEBRA/s);
  for (const [path, values] of [
    ['score', { word: '[c]hico' }],
    ['duel', { p1: '[c]hico', p2: 'casa' }],
  ]) {
    const refusal = await club.run(path, { ...values, tiles: 'es' });
    expect([Boolean(refusal.onlyFor), textOf(refusal)]).toEqual([true, expect.stringContaining('CH')]);
  }
  expect(textOf(await club.run('duel', { p1: 'chi-co!', p2: 'casa', tiles: 'es' }))).toContain('CHICO: 10 points');
});

test('Score words ranks a message, with a file for a long one', async () => {
  const club = await openClub();
  const scoreChat = async (text) =>
    answerOf(await club.settle(club.discord.app.messageMenu(club.member('Ann'), 'Score words', text)));
  expect(textOf(await scoreChat('a lazy <@1> zebra, quiz! glomf'))).toMatch(
    /QUIZ: 22 points\nLAZY: 16 points\nZEBRA: 16 points\nGLOMF: 11 points ❌/,
  );
  expect((await scoreChat('https://example.com `code`')).onlyFor).toBeDefined();
  expect(textOf(await scoreChat("||quiz|| she'll mail jo.ann@example.com today")).match(/^[A-Z]+(?=: \d)/gm)).toEqual([
    'TODAY',
    'MAIL',
  ]);
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const long = await scoreChat(
    letters
      .flatMap((first) => letters.map((second) => `q${first}${second}`))
      .join(' ')
      .padEnd(4000),
  );
  expect(String(long.attachments[1].data).trim().split('\n')).toHaveLength(676);
});

test('commands that need no server work in DMs and as a user install, and the others say so', async () => {
  const club = await openClub();
  for (const place of [
    { guild: null },
    { guild: null, userInstall: true },
    { guild: newGuild('Elsewhere'), userInstall: true },
  ]) {
    const ann = club.member('Ann', place);
    const titles = [];
    for (const [path, values] of [
      ['score', { word: 'quiz' }],
      ['duel', { p1: 'a', p2: 'a' }],
      ['judge', { words: 'qi' }],
      ['define', { word: 'qi' }],
      ['find', { letters: 'iq' }],
      ['help', {}],
      ['privacy export', {}],
      ['duel', { p1: '@here', p2: `<@${ann.id}>` }],
      ['daily', {}],
    ]) {
      titles.push(titleOf(await club.run(path, values, ann)));
    }
    expect(titles).toEqual([
      'QUIZ: 22 points',
      'Tie!',
      '✅ ACCEPTABLE',
      'QI: 11 points',
      '1 word, best first',
      'What shall we play?',
      'Here’s your data',
      'That needs a server',
      'That needs a server',
    ]);
  }
});

test('/help fits one screen, and its topics have an example of every command', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const start = await club.run('help', {}, ann);
  let help = textOf(start);
  expect(help.split('\n').length).toBeLessThanOrEqual(12);
  for (const { label } of menuOf(start).options) help += textOf(await club.choose(ann, start, label));
  for (const { name, type } of club.discord.commands.get('global'))
    expect(help).toContain(type === 1 ? `/${name}` : name);
});
