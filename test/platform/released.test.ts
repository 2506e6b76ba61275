// test/released holds the rows and the messages that each released format wrote. They never change.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { MINUTE } from '../support/club.ts';
import { play } from '../support/duels.ts';
import { labelsOf, rackOf, textOf, titleOf } from '../support/reading.ts';
import { openRelease } from '../support/released.ts';
import { wordsFor } from '../support/words.ts';

test('released migrations are as they were', () => {
  const digestOf = (name) => createHash('sha256').update(MIGRATIONS[name]).digest('hex').slice(0, 16);
  expect(['001-disputes', '002-duels'].map(digestOf)).toEqual(['e98d17079f6a8b73', 'f7cf668f341871b7']);
});

describe('what edb2e86 stored', () => {
  const open = () => openRelease('edb2e86', 2);
  const ratingOf = async (club, member) => /Rating\s(\d+)/.exec(textOf(await club.run('stats', { member })))[1];

  test('rulings, cases, settings and an upload', async () => {
    const { club, messages } = await open();
    const judged = async (words, guild = club.home) =>
      textOf(await club.run('judge', { words, detail: true }, club.member('Zed', { guild })))
        .match(/[✅❌]/g)
        .slice(1)
        .join('');
    expect([await judged('glomf zebra quonk snerp'), await judged('wuzzet cat', club.away)]).toEqual([
      '✅❌✅❌',
      '✅❌',
    ]);
    expect(textOf(await club.run('ruling history', { word: 'quonk' }))).toMatch(/Removed by Mod.*for a week/s);
    expect(textOf(await club.run('define', { word: 'wuzzet' }, club.manager({ guild: club.away })))).toContain(
      'a small tool',
    );
    expect(textOf(await club.run('settings show', {}, club.manager()))).toContain('America/Chicago');

    await club.fill(club.moderator(), messages.openCase, 'Allow', { reason: 'fine' });
    expect(textOf(messages.openCase)).toMatch(/^Case #2: ZINTLE.*we all say it.*Allowed by Mod/s);
    expect(await judged('zintle')).toBe('✅');
  });

  test('duels that are under way', async () => {
    const { club, messages, members, words } = await open();
    await play(club, members.Jo, messages.playing, words.playing.worst);
    expect(textOf(messages.playing)).toMatch(new RegExp(`wins!.*Ivy: ${words.playing.best}.*Ivy: 1200 → 1216`, 's'));

    await club.press(members.Max, messages.invited, 'Accept');
    expect(rackOf(messages.invited)).toHaveLength(7);

    for (const name of ['Gus', 'Hal']) await club.press(members[name], messages.between, 'Next rack');
    const { worst } = wordsFor(rackOf(messages.between));
    for (const name of ['Gus', 'Hal']) await play(club, members[name], messages.between, worst);
    expect(textOf(messages.between)).toMatch(new RegExp(`Gus: ${words.between.best}.*Gus: 1200 → 1216`, 's'));

    await club.wait(3 * MINUTE);
    expect(textOf(messages.practice)).toMatch(/wins!.*Kit: no word/s);
  });

  test('finished duels, with their ratings and disputes', async () => {
    const { club, messages, members, words } = await open();
    const stats = textOf(await club.run('stats', {}, members.Ann));
    for (const fact of ['1216', '1 win in a row', '2 days', words.finished.best]) expect(stats).toContain(fact);
    expect(labelsOf(await club.press(members.Bob, messages.finished, 'Rematch'))).toContain('Accept');

    expect([await ratingOf(club, members.Cy), await ratingOf(club, members.Eve)]).toEqual(['1184', '1184']);
    const asked = await club.press(members.Cy, messages.disputable, 'Dispute');
    expect(asked.onlyFor).toBe(members.Cy.id);
    const card = await club.run('dispute', { word: words.disputable.nonsense }, members.Cy);
    expect(titleOf(card)).toContain(words.disputable.nonsense);
    await club.run(
      'ruling set',
      { word: words.disputable.nonsense, verdict: 'allow', reason: 'fine' },
      club.moderator(),
    );
    await club.fill(club.moderator(), messages.duelCase, 'Allow', { reason: 'fine' });
    expect([await ratingOf(club, members.Cy), await ratingOf(club, members.Eve)]).toEqual(['1216', '1216']);
  });

  test('daily plays, and buttons that store nothing', async () => {
    const { club, messages, members, words } = await open();
    await play(club, members.Bob, messages.dailyOpen, words.daily.worst);
    expect(textOf(messages.dailyOpen)).toMatch(/1\. Ann.*2\. Bob.*Yesterday’s words/s);
    expect(textOf(await club.press(members.Ann, messages.dailyDone, 'Share'))).toMatch(/Ann scored.*2 days/s);

    expect(textOf(await club.press(members.Cy, messages.finds, 'Next'))).toContain('Page 2');
    const gone = await club.press(members.Cy, messages.retry, 'Try again');
    expect([gone.onlyFor, textOf(gone)]).toEqual([members.Cy.id, expect.stringContaining('/help')]);
    await club.press(members.Cy, messages.dailyOffer, 'Start');
    expect(wordsFor(rackOf(messages.dailyOffer))).toEqual(words.daily);

    await club.press(members.Ann, messages.deletion, 'Delete');
    expect(await club.dump()).not.toContain(members.Ann.id);
  });
});
