import { describe, expect, test } from 'vitest';
import { TILE_SETS } from '../../../src/core/tiles/tile-sets.ts';
import { useList, wordJudgeFor } from '../../../src/features/lexicon/index.ts';
import { inGuild } from '../../../src/platform/db/guilds.ts';
import { isValid, rule } from '../../support/cases.ts';
import { DAY, openClub } from '../../support/club.ts';
import { labelsOf, textOf } from '../../support/reading.ts';

const upload = (club, text, tiles) =>
  club.run(
    'settings wordlist',
    { file: { name: 'list.txt', data: Buffer.from(text) }, name: 'Ours', tiles },
    club.manager(),
  );

describe('an upload', () => {
  test('of a few house words is in use, and Add these instead brings the old list back with them', async () => {
    const club = await openClub();
    const manager = club.manager();
    const warning = await club.upload('glomf\nblorf\nzintle\nwuzzet', manager);
    expect(labelsOf(warning)).toEqual(['Undo', 'Add these instead']);
    expect([await isValid(club, 'glomf'), await isValid(club, 'cat')]).toEqual([true, false]);
    await club.press({ ...manager, permissions: ['ManageMessages'] }, warning, 'Undo');
    expect(await isValid(club, 'cat')).toBe(false);

    await club.restart();
    await Promise.all([1, 2].map(() => club.click(manager, warning, 'Add these instead')));
    expect([await isValid(club, 'cat glomf blorf zintle wuzzet'), labelsOf(warning)]).toEqual([true, []]);
    expect(await club.db.selectFrom('rulings').selectAll().execute()).toHaveLength(4);
  });

  test('that is added instead leaves the rulings in force, and names their words', async () => {
    const club = await openClub();
    const manager = club.manager();
    await rule(club, manager, 'zamely', 'reject');
    const added = await club.press(manager, await club.upload('blorf\nzamely', manager), 'Add these instead');
    expect(textOf(added)).toMatch(/added 1 word.*left ZAMELY alone/s);
    expect([await isValid(club, 'blorf'), await isValid(club, 'zamely')]).toEqual([true, false]);
  });

  test('for another tile set is offered by a reset, whose button removes no later one', async () => {
    const club = await openClub();
    const manager = club.manager();
    const reset = () => club.run('settings reset-wordlist', {}, manager);
    await upload(club, 'glomf', 'de');
    const stale = await reset();
    expect(textOf(stale)).toContain('German tiles use your list “Ours”');
    await upload(club, 'blorf', 'de');
    await club.press(manager, stale, 'Reset German');
    expect(await isValid(club, 'blorf', undefined, 'de')).toBe(true);
    await club.press(manager, await reset(), 'Reset German');
    expect(await isValid(club, 'haus', undefined, 'de')).toBe(true);
  });

  test('is undone to the upload before it, but not once the list has changed again', async () => {
    const club = await openClub();
    const manager = club.manager();
    const first = await club.upload('AAH to exclaim in wonder [v]\nAAHED <aah=v> [v]', manager);
    await club.wait(40 * DAY);
    const second = await club.upload('blorf', manager);
    await club.press(manager, first, 'Undo');
    expect(await isValid(club, 'blorf')).toBe(true);
    await club.press(manager, second, 'Undo');
    expect([await isValid(club, 'blorf'), await isValid(club, 'cat')]).toEqual([false, false]);

    await club.wait(40 * DAY);
    expect(await club.db.selectFrom('uploads').select('wordCount').execute()).toEqual([{ wordCount: 2 }]);
    const defined = textOf(await club.run('define', { word: 'aahed' }));
    expect(defined).toContain('to exclaim in wonder');
    expect(defined).not.toContain('aah=v');
  });

  test('still judges an opponent’s word after a player has changed the list many times', async () => {
    const club = await openClub();
    await club.upload('glomf');
    const { memberId } = await club.db.selectFrom('uploads').select('memberId').executeTakeFirst();
    club.skip(DAY);
    const deal = { players: [memberId, 'opponent'], dealtAt: club.bot.services.now() };
    const services = { ...club.bot.services, features: { game: { dealsInPlay: async () => [deal.dealtAt] } } };
    for (let count = 0; count < 10; count++) {
      club.skip(5 * DAY);
      await inGuild(services, club.home.id, (change) => useList(change, { tiles: 'en', uploadId: null, memberId }));
    }
    const judgeWord = await wordJudgeFor(services, club.home.id, TILE_SETS.en, deal);
    expect(deal.players.map((player) => judgeWord([...'GLOMF'], player).valid)).toEqual([false, true]);
    expect(await club.db.selectFrom('listChanges').selectAll().execute()).toHaveLength(6);
  });

  test('goes to the tile set that it names, and one in another language gets a warning', async () => {
    const club = await openClub();
    expect(textOf(await club.run('judge', { words: 'hus', tiles: 'no' }))).toContain('tiles:no');
    await upload(club, 'hus\nkatt', 'no');
    expect([await isValid(club, 'katt', undefined, 'no'), await isValid(club, 'house')]).toEqual([true, true]);
    await club.run('settings reset-wordlist', {}, club.manager());
    expect(await isValid(club, 'katt', undefined, 'no')).toBe(true);
    await club.run('settings reset-wordlist', { tiles: 'no' }, club.manager());
    expect(await isValid(club, 'katt', undefined, 'no')).toBe(false);

    const french = 'maison\nchien\noiseau\nvoiture\nfenetre\nmangeons\ncheval\nordinateur';
    expect(textOf(await upload(club, french))).toContain('tiles:fr');
  });
});
