import { describe, expect, test } from 'vitest';
import { likelyZones, parseTimeZone, zonesLike } from '../../../src/features/settings/time-zones.ts';
import { isValid, rule } from '../../support/cases.ts';
import { openClub } from '../../support/club.ts';
import { textOf, titleOf } from '../../support/reading.ts';

test('/settings mine tiles holds in every server and in DMs, for that member alone, until it is taken back', async () => {
  const club = await openClub();
  const ann = club.moderator('Ann');
  const alone = { ...ann, guild: null };
  const kiwi = async (actor, tiles) => /\d+/.exec(titleOf(await club.run('score', { word: 'kiwi', tiles }, actor)))[0];
  await club.run('settings mine', { tiles: 'fr' }, alone);
  expect([await kiwi(ann), await kiwi(alone), await kiwi(ann, 'en'), await kiwi()]).toEqual(['22', '22', '11', '11']);
  // What belongs to the server keeps to the server's tiles.
  await rule(club, ann, 'glomf', 'allow');
  expect(await isValid(club, 'glomf')).toBe(true);
  await club.run('settings mine', {}, ann);
  expect(await kiwi(alone)).toBe('11');
});

describe('a time zone', () => {
  test.each([
    ['europe/kiev', 'Europe/Kyiv'],
    ['Asia/Kolkata', 'Asia/Kolkata'],
    [' america/new york\u200b', 'America/New_York'],
    ['America/São Paulo', 'America/Sao_Paulo'],
    ['utc', 'UTC'],
  ])('%j is %s', (typed, zone) => expect(parseTimeZone(typed)).toBe(zone));

  test.each([
    ['BST', ['Europe/London', 'Europe/Lisbon', 'Europe/Dublin']],
    ['est', ['America/New_York', 'America/Toronto']],
    ['Zürich', ['Europe/Zurich']],
    ['+01:00', []],
  ])('%s is refused, with the likely zones', (typed, zones) => {
    expect([parseTimeZone(typed), likelyZones(typed)]).toEqual([undefined, zones]);
  });

  test('that is suggested can be saved', () => {
    expect(zonesLike('').filter((zone) => parseTimeZone(zone) !== zone)).toEqual([]);
  });

  test('is found by autocomplete, and an abbreviation saves nothing', async () => {
    const club = await openClub();
    const manager = club.manager();
    const suggest = async (timezone) =>
      (await club.discord.app.autocomplete(manager, 'settings set', { timezone }, 'timezone')).choices;
    expect([await suggest('kyiv'), await suggest('Kolk')]).toEqual([['Europe/Kyiv'], ['Asia/Kolkata']]);
    await club.run('settings set', { timezone: 'Europe/Kyiv' }, manager);
    expect(textOf(await club.run('settings set', { timezone: 'BST' }, manager))).toContain('Europe/London');
    expect(textOf(await club.run('settings show', {}, manager))).toContain('Europe/Kyiv');
  });
});

test('/settings show says what the list in use is close to', async () => {
  const club = await openClub();
  const show = async (tiles) => textOf(await club.run('settings set', { tiles }, club.manager()));
  expect(textOf(await club.run('settings show'))).toContain('Collins');
  expect(await show('es')).toContain('2009');
  expect(await show('fr')).toContain('spelling dictionary');
  expect(await show('no')).toContain('/settings wordlist tiles:no');
});
