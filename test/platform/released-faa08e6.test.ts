// Each thing that was under way in faa08e6 is finished from its old messages. Only facts are asserted: wording moves on.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dispute, isValid } from '../support/cases.ts';
import { DAY, HOUR, MINUTE } from '../support/club.ts';
import { play, playOwn, publicMessages } from '../support/duels.ts';
import { labelsOf, menuOf, rackOf, textOf, titleOf } from '../support/reading.ts';
import { openRelease } from '../support/released.ts';
import { wordsFor } from '../support/words.ts';

test('migrations 003 to 006 are as they were, apart from where their imports live', () => {
  const digestOf = (name) => {
    const source = readFileSync(new URL(`../../src/migrations/${name}.ts`, import.meta.url), 'utf8');
    return createHash('sha256')
      .update(source.replace(/^import .*\n/gm, ''))
      .digest('hex')
      .slice(0, 16);
  };
  expect(['003-platform', '004-club', '005-rulings', '006-games'].map(digestOf)).toEqual([
    '67930f0724b852d5',
    'a12434cf75b0f1f2',
    '8f9c78b350d0a513',
    '1aa8866e3a90f53a',
  ]);
});

const open = () => openRelease('faa08e6', 6);

function expectFacts(message, ...facts) {
  for (const fact of facts) expect(textOf(message)).toMatch(fact);
}

const statsOf = (club, member) => club.run('stats', { member });

/** The newest public message that has that button and names that player. */
const newest = (club, label, { name }) =>
  publicMessages(club).findLast((message) => labelsOf(message).includes(label) && textOf(message).includes(name));

describe('games that faa08e6 stored', () => {
  const confirm = async (club, actor, board, label) =>
    club.press(actor, await club.press(actor, board, label), 'Confirm');
  const place = async (club, actor, board, word, at) =>
    club.press(actor, await club.fill(actor, board, 'Play', { word, at }), 'Confirm');

  test('an invitation keeps who has accepted, and a game that was starting gets its board', async () => {
    const { club, messages, members } = await open();
    await club.press(members.Ike, messages.gameInvited, 'Accept');
    for (const ms of [0, MINUTE, MINUTE]) await club.wait(ms);
    expectFacts(newest(club, 'Rack', members.Ike), 'Ida', 'Ian', /\b79\b/);
    expectFacts(newest(club, 'Rack', members.Sue), 'Sam', /\b86\b/);
    expect(menuOf(await club.run('game list', {}, members.Dan))).toBeUndefined();
  });

  test.each([
    ['its board', (club, { gamePlaying }, Pip) => place(club, Pip, gamePlaying, 'quote', 'I4')],
    ['a copy from /game show', (club, { gameShown }, Pip) => place(club, Pip, gameShown, 'quote', 'I4')],
    ['a private rack', (club, { gameRack }, Pip) => place(club, Pip, gameRack, 'quote', 'I4')],
    ['a preview', (club, { gamePreview }, Pip) => club.press(Pip, gamePreview, 'Confirm')],
  ])('a game in a thread goes on from %s, and is rated', async (_, move) => {
    const { club, messages, members } = await open();
    await move(club, messages, members.Pip);
    const board = newest(club, 'Rack', members.Pip);
    expect([board.channelId, board.pinged]).toEqual([messages.gamePlaying.channelId, [members.Pam.id]]);
    expectFacts(board, 'QUOT', /Pam\D+34/, /Pip\D+15/);
    await confirm(club, members.Pip, board, 'Resign');
    expectFacts(await statsOf(club, members.Pam), '1216');
  });

  test('a game goes on where the bot cannot post', async () => {
    const { club, messages, members } = await open();
    await place(club, { ...members.Nia, guild: club.away }, messages.gameUnposted, 'quote', 'I4');
    expectFacts(newest(club, 'Rack', members.Nia), /Ned\D+34/, /Nia\D+15/);
  });

  test('the computer plays on, and a play can still be challenged', async () => {
    const { club, messages, members } = await open();
    await confirm(club, members.Cal, messages.gameComputer, 'Pass');
    await club.wait(0);
    const board = newest(club, 'Rack', members.Cal);
    expect([board.id === messages.gameComputer.id, board.pinged]).toEqual([false, [members.Cal.id]]);

    await confirm(club, members.Hugo, messages.gameChallengeable, 'Challenge');
    const after = newest(club, 'Rack', members.Hugo);
    expectFacts(after, /Hana\W+0/, /\b86\b/);
    expect(rackOf(await club.press(members.Hana, after, 'Rack')).join('')).toBe('ABERSTZ');
  });

  test('a turn still runs out', async () => {
    const { club, members } = await open();
    await club.wait(3 * DAY);
    expect(newest(club, 'Rack', members.Pam).pinged).toEqual([members.Pam.id]);
  });

  test('a finished game keeps its rating, its record and its buttons', async () => {
    const { club, messages, members } = await open();
    expectFacts(await statsOf(club, members.Oda), '1216', 'ZEBRA');
    const exported = await club.press(members.Oz, messages.gameOver, 'Export');
    expect(String(exported.attachments[0].data)).toContain('8H ZEBRA +34');
    expectFacts(await club.press(members.Oz, messages.gameOver, 'Review'), 'QUIXOTE');
    expect(labelsOf(await club.press(members.Oz, messages.gameOver, 'Rematch'))).toContain('Accept');
  });

  test('analyses keep their buttons', async () => {
    const { club, messages, members } = await open();
    expectFacts(await club.press(members.Oda, messages.gameReview, 'Step through'), 'ZEBRA');
    expectFacts(await club.press(members.Zoe, messages.review, 'Step through'), 'ZEBRA');
    expect(labelsOf(await club.press(members.Zoe, messages.solve, 'Next'))).toContain('Previous');
  });
});

describe('duels that faa08e6 stored', () => {
  test('invitations, also one whose host has played, and one that lapsed', async () => {
    const { club, messages, members, words } = await open();
    await club.press(members.Max, messages.duelInvited, 'Accept');
    expect(rackOf(messages.duelInvited)).toHaveLength(7);

    await club.press(members.Val, messages.duelPlayedFirst, 'Accept');
    const { word } = await playOwn(club, members.Val, messages.duelPlayedFirst, 'worst');
    expectFacts(messages.duelPlayedFirst, words.duelPlayedFirst.best, word, '1216');

    expect(labelsOf(await club.press(members.Lou, messages.duelLapsed, 'Invite again'))).toContain('Accept');
  });

  test('live, between racks, in own time and against the bot', async () => {
    const { club, messages, members, words } = await open();
    await play(club, members.Jo, messages.duelPlaying, words.duelPlaying.worst);
    expectFacts(messages.duelPlaying, words.duelPlaying.best, '1216');

    await play(club, members.Tia, messages.duelOwnRack, words.duelOwnTime.worst);
    expectFacts(messages.duelOwnTime, words.duelOwnTime.best, '1216');

    await play(club, members.Kit, messages.duelPractice, words.duelPractice.worst);
    expectFacts(messages.duelPractice, words.duelPractice.best);

    for (const name of ['Gus', 'Hal']) await club.press(members[name], messages.duelBetween, 'Next rack');
    const { worst } = wordsFor(rackOf(messages.duelBetween));
    for (const name of ['Gus', 'Hal']) await play(club, members[name], messages.duelBetween, worst);
    for (const name of ['Ivy', 'Tom', 'Gus']) expectFacts(await statsOf(club, members[name]), '1216');
  });

  test('an open rack comes back from the ping, and its clock still runs out', async () => {
    const { club, messages, members, words } = await open();
    const own = await club.press(members.Tia, messages.duelOwnTimePing, 'Start');
    expect(rackOf(own)).toEqual(rackOf(messages.duelOwnRack));
    await club.wait(HOUR);
    expectFacts(messages.duelPlaying, words.duelPlaying.best);
    expect(labelsOf(messages.duelPlaying)).toContain('Rematch');
  });

  test('finished ones, with their ratings, disputes and voids', async () => {
    const { club, messages, members, words } = await open();
    expectFacts(await statsOf(club, members.Ann), '1216', words.duelFinished.best);
    expect(textOf(await statsOf(club, members.Wes))).not.toContain('1216');
    expect(labelsOf(await club.press(members.Bob, messages.duelFinished, 'Rematch'))).toContain('Accept');
    const table = await club.press(members.Zoe, messages.leaderboard, 'Export');
    expect(String(table.attachments[0].data)).toMatch(/Fay.*1216/);

    const { nonsense } = words.duelDisputable;
    expect(titleOf(await dispute(club, members.Cy, messages.duelDisputable, nonsense))).toContain(nonsense);
    await club.run('ruling set', { word: nonsense, verdict: 'allow', reason: 'fine' }, club.moderator());
    await club.fill(club.moderator(), messages.duelCase, 'Allow', { reason: 'fine' });
    for (const name of ['Cy', 'Eve']) expectFacts(await statsOf(club, members[name]), '1216');
  });
});

describe('the rest of what faa08e6 stored', () => {
  test('rounds: an open rack, a pause and one that is over', async () => {
    const { club, messages, members, words } = await open();
    await play(club, members.Roz, messages.roundOpen, words.roundOpen.worst);
    const inPause = () =>
      publicMessages(club).findLast(({ channelId }) => channelId === messages.roundBetween.channelId);
    for (let waits = 0; waits < 6 && inPause() === messages.roundBetween; waits++) await club.wait(20_000);
    const { best } = wordsFor(rackOf(inPause()));
    await play(club, members.Bea, inPause(), best);
    await club.wait(2 * MINUTE);
    expectFacts(messages.roundOpen, words.roundOpen.best, 'Roz');
    expectFacts(await club.run('leaderboard', { of: 'rounds' }), /Rex\D+10\b/, 'Uma');
    expectFacts(inPause(), 'Bea wins!');
    const { nonsense } = words.roundOver;
    expect(titleOf(await dispute(club, members.Roz, messages.roundOver, nonsense))).toContain(nonsense);
  });

  test('daily plays, streaks and the announcement', async () => {
    const { club, messages, members, words } = await open();
    await play(club, members.Bob, messages.dailyOpen, words.daily.worst);
    expectFacts(messages.dailyOpen, /Ann\D+13/, 'Bob');
    expectFacts(await club.press(members.Ann, messages.dailyDone, 'Share'), 'Ann', /2.day/);
    for (const [name, offer] of [
      ['Cy', messages.dailyOffer],
      ['Di', messages.announcement],
    ])
      expect(rackOf(await club.press(members[name], offer, 'Start'))).toEqual([...'EFGORTW']);
    expectFacts(await club.run('leaderboard', { of: 'daily' }), /Ann\D+26/);

    await club.wait(DAY);
    expect(newest(club, 'Start', { name: words.daily.best }).channelId).toBe(club.home.channelId);
  });

  test('cases, evidence, an appeal, rulings and a waiting import', async () => {
    const { club, messages, members } = await open();
    const mod = { ...members.Mod, roles: [club.home.roleId] };
    const verdicts = (words) => Promise.all(words.split(' ').map((word) => isValid(club, word)));
    expect(await verdicts('glomf snerp zintle vorpy')).toEqual([true, false, false, false]);
    expectFacts(await club.run('ruling history', { word: 'quonk' }), 'for a week');

    await club.fill(mod, messages.openCase, 'Allow', { reason: 'fine' });
    expectFacts(messages.openCase, 'ZINTLE', 'my gran says it', 'https://example.org/zintle', 'fine');
    await club.fill(mod, messages.appeal, 'Allow', { reason: 'so it is' });
    await club.press(mod, messages.importPreview, 'Import');
    expect(await verdicts('snerp zintle vorpy frumble')).toEqual([true, true, true, true]);
    expect(titleOf(await club.press(members.Zoe, messages.judged, 'Dispute'))).toContain('BLORF');
  });

  test('settings, uploads, a form, and deleting a member', async () => {
    const { club, messages, members } = await open();
    const far = club.member('Far', { guild: club.away });
    expectFacts(await club.run('settings show', {}, club.manager()), 'America/Chicago', club.home.channelId);
    expect([await isValid(club, 'wuzzet', far), await isValid(club, 'blorf', far)]).toEqual([true, false]);
    expectFacts(await club.run('define', { word: 'wuzzet' }, far), 'a small tool');
    expect(titleOf(await club.run('score', { word: 'kiwi' }, members.Fleur))).toContain('22');
    expect(titleOf(await club.fill(members.Zoe, messages.retry, 'Try again', { word: 'zebra' }))).toContain('34');

    await club.press(members.Ann, await club.run('privacy delete', {}, members.Ann), 'Delete');
    expect(await club.dump()).not.toContain(members.Ann.id);
  });
});
