import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openClub } from '../../support/club.ts';
import { labelsOf, textOf, titleOf } from '../../support/reading.ts';

const suggest = async (club, word) =>
  (await club.discord.app.autocomplete(club.member('Ann'), 'define', { word }, 'word')).choices;

test('/judge gives one verdict, and hides which word failed unless asked', async () => {
  const club = await openClub();
  expect(textOf(await club.run('judge', { words: 'Qi,za  ok' }))).toMatch(
    /^✅ ACCEPTABLE\nQI, ZA, OK\nEnglish word list$/,
  );
  expect(textOf(await club.run('judge', { words: 'qi glomf' }))).toMatch(
    /^❌ UNACCEPTABLE\nQI, GLOMF\nEnglish word list$/,
  );
  expect(textOf(await club.run('judge', { words: 'qi glomf', detail: true }))).toMatch(/QI ✅.*\nGLOMF ❌/);
  expect(titleOf(await club.run('judge', { words: 'hus', tiles: 'no' }))).toBe('I can’t tell');
  for (const words of ['a b c d e f g h i', 'qi z4', ','])
    expect((await club.run('judge', { words })).onlyFor).toBeDefined();
});

test('/define gives the root, the extensions and suggestions', async () => {
  const club = await openClub();
  expect(textOf(await club.run('define', { word: 'geese' }))).toMatch(/^GEESE: 6 points\n✅.*from GOOSE/s);
  expect(textOf(await club.run('define', { word: 'zebra' }))).toMatch(/front\nnothing\nAdd at the end\nS/);
  expect(await suggest(club, 'ZÉBRA')).toContain('ZEBRAS');
  expect(await suggest(club, 'a')).toHaveLength(25);
  expect(await suggest(club, '')).toEqual([]);
});

test('/find pages privately, even after a restart', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const found = await club.run('find', { letters: 'retain?' }, ann);
  const firstPage = textOf(found);
  expect([found.onlyFor, labelsOf(found)]).toEqual([ann.id, ['Next']]);
  await club.restart();
  await club.press(ann, found, 'Next');
  expect(textOf(found)).toContain('Page 2 of');
  await club.press(ann, found, 'Previous');
  expect(textOf(found)).toBe(firstPage);
  expect(textOf(await club.run('find', { letters: 'iu?', pattern: 'q??z' }))).toContain('QUIZ: 22 points');
});

test('/define suggests the word that was meant', async () => {
  const club = await openClub();
  expect(textOf(await club.run('define', { word: 'recieve' }))).toMatch(/❌.*RECEIVE/s);
  expect(textOf(await club.run('define', { word: 'zebrq' }))).toContain('Did you mean ZEBRA?');
  expect(textOf(await club.run('define', { word: 'hoxse' }))).toMatch(/Did you mean [A-Z, ]+ or [A-Z]+\?/);
});

test('/find shows its blanks, and marks a word of all seven tiles', async () => {
  const club = await openClub();
  expect(textOf(await club.run('find', { letters: 'zq?i' }))).toContain('Q[U]IZ: 21 points');
  const rows = textOf(await club.run('find', { letters: 'quizzer' })).split('\n');
  expect(rows.filter((row) => row.includes('+50'))).toEqual([expect.stringContaining('QUIZZER')]);
});

test('/find takes a pattern alone, and then never lists an upload', async () => {
  const club = await openClub();
  expect(textOf(await club.run('find', { letters: '???' }))).toContain('pattern:???');
  await club.upload('zqz\ncat');
  const found = textOf(await club.run('find', { pattern: '???' }));
  expect(found.match(/^[A-Z]+(?=: \d)/gm).map((word) => word.length)).toEqual(Array(20).fill(3));
  expect(Number(/^[\d,]+/.exec(found)[0].replace(',', ''))).toBeGreaterThan(1000);
  expect(found).not.toContain('ZQZ');
});

test('/judge reads a play’s brackets, and each command’s error names the bad word and has its own advice', async () => {
  const club = await openClub();
  expect(textOf(await club.run('judge', { words: 'QUI[Z] TE(A)R' }))).toMatch(/^✅ ACCEPTABLE\nQUIZ, TEAR\n/);
  for (const [path, values] of [
    ['judge', { words: 'qi z4p' }],
    ['define', { word: 'z4p' }],
  ])
    expect(textOf(await club.run(path, values))).toMatch(new RegExp(`z4p.*/${path} `, 'is'));
  expect(textOf(await club.run('find', { letters: 'z4p' }))).toMatch(/“4”.*\/find /s);
});

test('a Russian word typed with Е is pointed to its spelling with Ё', async () => {
  const club = await openClub();
  const file = { name: 'list.txt', data: Buffer.from('ёжик\nкот') };
  await club.run('settings wordlist', { file, name: 'Club list', tiles: 'ru' }, club.manager());
  for (const [path, values] of [
    ['judge', { words: 'ежик' }],
    ['define', { word: 'ежик' }],
    ['score', { word: 'ежик' }],
  ])
    expect(textOf(await club.run(path, { ...values, tiles: 'ru' }))).toMatch(/❌.*ЁЖИК/s);
});

test('an upload replaces the list of one tile set in one server, and every command follows it', async () => {
  const club = await openClub();
  const manager = club.manager();
  await club.run('ruling set', { word: 'wuzzets', verdict: 'allow', reason: 'plural' }, manager);
  const report = await club.upload(gzipSync('word,definition\r\nGLOMF,a *damp* fog\r\nWUZZET,to hum\r\n@everyone,x'));
  expect(textOf(report)).toMatch(/took 2 words\..*skipped 2 lines:.*Line 4, “@everyone”: not a word/s);
  await club.restart();

  expect(textOf(await club.run('judge', { words: 'glomf wuzzets' }))).toMatch(
    /^✅.*this server’s rulings.*list “Club list”/s,
  );
  expect(titleOf(await club.run('judge', { words: 'zebra' }))).toBe('❌ UNACCEPTABLE');
  expect((await club.run('define', { word: 'glomf' })).embeds[0].description).toContain('a \\*damp\\* fog');
  expect(textOf(await club.run('define', { word: 'wuzzet' }))).toMatch(/end\nS/);
  expect(textOf(await club.run('find', { letters: 'wuzzets' }))).toMatch(/^2 words.*WUZZETS.*WUZZET:/s);
  expect(await suggest(club, 'wu')).toEqual(['WUZZET', 'WUZZETS']);
  expect(titleOf(await club.run('judge', { words: 'glomf', tiles: 'wwf' }))).toBe('❌ UNACCEPTABLE');
  expect(titleOf(await club.run('judge', { words: 'glomf' }, club.member('Ann', { guild: club.away })))).toBe(
    '❌ UNACCEPTABLE',
  );

  expect(textOf(await club.upload('3\ncat/S\ndog/S'))).toContain('Hunspell');
  expect(textOf(await club.run('settings show', {}, manager))).toMatch(/Club list\W+2 words/);
  await club.run('settings reset-wordlist', {}, manager);
  expect(titleOf(await club.run('judge', { words: 'zebra' }))).toBe('✅ ACCEPTABLE');
});

test('a download that is redirected is refused', async () => {
  const club = await openClub();
  const { discord } = club;
  const real = discord.host({ name: 'list.txt', data: Buffer.from('cat') });
  discord.host = () => `${discord.origin}/moved`;
  discord.interceptOnce(/moved/, () => ({ status: 302, headers: { location: real } }));
  expect(textOf(await club.upload('cat'))).toContain('couldn’t download');
});

test('/settings needs Manage Server, and changes all or nothing', async () => {
  const club = await openClub();
  const manager = club.manager();
  expect(titleOf(await club.run('settings set', { tiles: 'fr' }, club.moderator()))).toBe(
    'That’s one for a server manager',
  );
  expect(titleOf(await club.upload('cat', club.moderator()))).toBe('That takes Manage Server');
  expect(titleOf(await club.run('settings set', { tiles: 'fr', timezone: 'Mars/Olympus' }, manager))).toBe(
    'Which time zone do you mean?',
  );
  expect(titleOf(await club.run('settings set', {}, manager))).toBe('What would you like to change?');
  expect(titleOf(await club.run('score', { word: 'kiwi' }))).toBe('KIWI: 11 points');

  await club.run('settings set', { tiles: 'fr', cases: club.home.channelId }, manager);
  expect(textOf(await club.run('settings set', { timezone: 'europe/paris', clear: 'cases' }, manager))).toMatch(
    /French.*Europe\/Paris.*Off/s,
  );
  expect(titleOf(await club.run('score', { word: 'kiwi' }))).toBe('KIWI: 22 points');
  expect(
    (await club.discord.app.autocomplete(manager, 'settings set', { timezone: 'chica' }, 'timezone')).choices,
  ).toEqual(['America/Chicago']);
});

test('/judge says what a built-in list is close to in detail, and /find puts a bonus first', async () => {
  const club = await openClub();
  expect(textOf(await club.run('judge', { words: 'qi', detail: true }))).toMatch(/list is close to Collins/);
  await club.upload('retains\nzax');
  expect(textOf(await club.run('judge', { words: 'zax', detail: true }))).not.toContain('Collins');
  expect(textOf(await club.run('find', { letters: 'retainszx' }))).toMatch(/RETAINS: 7 points.*\+50.*\nZAX: 19 points/);
});
