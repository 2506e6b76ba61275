// A disputed play follows the ruling, and nobody gains by their own: in duels, dailies and rounds.
import { describe, expect, onTestFinished, test } from 'vitest';
import { disputeOutlook } from '../../../src/features/cases/index.ts';
import { casesOf, dispute, endingsOf, pingsOf, rule, scoresIn, startDaily } from '../../support/cases.ts';
import { DAY, HOUR, openClub } from '../../support/club.ts';
import { play, playDuel, startDuel } from '../../support/duels.ts';
import { labelsOf, menuOf, rackOf, textOf, titleOf } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

/** All three are moderators. Ann's nonsense would beat Bob's worst word. */
async function openTable() {
  const club = await openClub();
  const [ann, bob, mod] = ['Ann', 'Bob', 'Mod'].map((name) => club.moderator(name));
  const ratings = () => scoresIn(club, 'duel', ann, bob);
  return { club, ann, bob, mod, ratings, lose: () => playDuel(club, ann, bob, ['nonsense', 'worst']) };
}

const fileOf = (text) => ({ name: 'words.txt', data: Buffer.from(text) });
const [ANN_WINS, BOB_WINS] = [
  [16, -16],
  [-16, 16],
];

describe('in a duel', () => {
  test('/dispute takes the tiles that the word was played with', async () => {
    const { club, ann, bob } = await openTable();
    const { duel, nonsense, worst } = await startDuel(club, ann, bob, { tiles: 'wwf' });
    await play(club, ann, duel, nonsense);
    await play(club, bob, duel, worst);
    expect(textOf(await club.run('dispute', { word: nonsense.toLowerCase() }, ann))).toContain('At stake');
    expect(await casesOf(club)).toMatchObject([{ tiles: 'wwf', word: nonsense }]);
  });

  test('the result, the ratings, the card and the message follow each ruling for 30 days', async () => {
    const { club, ann, mod, ratings, lose } = await openTable();
    const { duel, nonsense, worst } = await lose();
    expect((await club.press(mod, duel, 'Dispute')).onlyFor).toBe(mod.id);
    const question = await club.press(ann, duel, 'Dispute');
    expect([question.onlyFor, menuOf(question).options.map(({ label }) => label)]).toEqual([ann.id, [nonsense, worst]]);
    const card = await club.choose(ann, question, nonsense);
    expect(textOf(card)).toMatch(new RegExp(`\\d+ points, enough to change who wins the duel.*${duel.id}`));
    expect(textOf(duel)).toContain('disputed');

    await club.fill(mod, card, 'Reject', { reason: 'a slip' });
    expect([await ratings(), textOf(duel)]).toEqual([BOB_WINS, expect.not.stringContaining('disputed')]);
    await club.wait(29 * DAY);
    await rule(club, mod, nonsense, 'allow', 'on reflection');
    expect([await ratings(), titleOf(duel)]).toEqual([ANN_WINS, expect.stringContaining('Ann')]);
    expect(textOf(card)).toContain('on reflection');
    await club.run('ruling remove', { word: nonsense }, mod);
    await club.wait(DAY);
    await rule(club, mod, nonsense, 'reject');
    expect(await ratings()).toEqual(ANN_WINS);
    expect(pingsOf(club, ann).filter((ping) => titleOf(ping).includes(nonsense))).toHaveLength(1);
  });

  test('a player’s ruling, import or list does not help them, and another moderator decides', async () => {
    const { club, ann, bob, mod, ratings } = await openTable();
    const { duel, nonsense, worst } = await startDuel(club, ann, bob);
    await play(club, ann, duel, nonsense);
    await club.upload(nonsense, { ...ann, permissions: ['ManageGuild'] });
    await rule(club, ann, nonsense, 'allow');
    await club.press(ann, await club.run('ruling import', { file: fileOf(worst), verdict: 'reject' }, ann), 'Import');
    await play(club, bob, duel, worst);
    expect(await ratings()).toEqual(BOB_WINS);

    const card = await dispute(club, ann, duel, nonsense);
    for (const [actor, label] of [
      [ann, 'Allow'],
      [bob, 'Reject'],
    ])
      expect((await club.click(actor, card, label)).form).toBeUndefined();
    await rule(club, bob, nonsense, 'reject');
    expect([await endingsOf(club), await ratings()]).toEqual([[null], BOB_WINS]);
    await club.fill(mod, card, 'Allow', { reason: 'fair enough' });
    expect([await endingsOf(club), await ratings()]).toEqual([['ruled'], ANN_WINS]);
  });

  test('a concession counts once the play is disputed, and cannot be taken back', async () => {
    const { club, ann, bob, ratings, lose } = await openTable();
    const { duel, nonsense } = await lose();
    await rule(club, bob, nonsense, 'allow');
    expect(await ratings()).toEqual(BOB_WINS);
    expect(labelsOf(await dispute(club, ann, duel, nonsense))).toEqual(['Appeal']);
    await rule(club, bob, nonsense, 'reject');
    expect([await casesOf(club), await ratings()]).toEqual([[], ANN_WINS]);
  });

  test('a player cannot close an appeal in their own favour', async () => {
    const { club, ann, bob, mod, ratings, lose } = await openTable();
    const { duel, nonsense } = await lose();
    await rule(club, mod, nonsense, 'reject');
    const card = await club.fill(ann, await dispute(club, ann, duel, nonsense), 'Appeal', { reason: 'look again' });
    expect(textOf(card)).toContain('change who wins the duel');
    expect((await club.click(bob, card, 'Reject')).form).toBeUndefined();
    await rule(club, ann, nonsense, 'allow');
    expect([await endingsOf(club), await ratings()]).toEqual([[null], BOB_WINS]);
    await club.fill(bob, card, 'Allow', { reason: 'conceded' });
    expect(await ratings()).toEqual(ANN_WINS);
  });

  test('a player cannot shield a word by disputing it first and withdrawing later', async () => {
    const { club, ann, bob, mod, ratings } = await openTable();
    const { duel, best, worst } = await playDuel(club, ann, bob);
    await dispute(club, ann, duel, worst);
    const card = await club.run('dispute', { word: best }, ann);
    await dispute(club, bob, duel, best);
    await club.wait(2 * DAY);
    await club.press(ann, card, 'Withdraw');
    expect(textOf(card)).toContain('Bob');
    await club.fill(mod, card, 'Reject', { reason: 'not here' });
    expect(await ratings()).toEqual(BOB_WINS);
  });

  test.each(['withdrawn', 'lapsed'])('a play whose case was %s stays, and is then forgotten', async (ending) => {
    const { club, ann, mod, ratings, lose } = await openTable();
    const { duel, nonsense } = await lose();
    const card = await club.run('dispute', { word: nonsense }, ann);
    await club.wait(DAY);
    expect(labelsOf(duel)).not.toContain('Dispute');
    await (ending === 'lapsed' ? club.wait(13 * DAY) : club.press(ann, card, 'Withdraw'));
    await rule(club, mod, nonsense, 'allow');
    expect([await endingsOf(club), labelsOf(card), await ratings()]).toEqual([[ending], [], BOB_WINS]);
    expect(textOf(duel)).not.toContain('disputed');
    expect(await club.db.selectFrom('judgedPlays').selectAll().execute()).toEqual([]);
  });

  test('the moderator is told which results a ruling changed, or why it did not', async () => {
    const { club, ann, mod, lose } = await openTable();
    const { duel, nonsense } = await lose();
    const answerTo = async (actor, verdict) => textOf(await rule(club, actor, nonsense, verdict));
    expect(await answerTo(mod, 'allow')).toContain('(Ann) stays at 0 points unless a player disputes it');
    await dispute(club, ann, duel, nonsense);
    expect(await answerTo(mod, 'reject')).toMatch(
      new RegExp(`now scores 0 points, which changes who wins the duel.*${duel.id}`),
    );
    expect(await answerTo(ann, 'allow')).toContain('since you played there too');
    await club.wait(30 * DAY);
    expect(await answerTo(mod, 'allow')).toContain('over 30 days old');
  });

  test('Dispute offers Appeal to a player who lost by a ruling', async () => {
    const { club, ann, bob, mod, lose } = await openTable();
    const { duel, nonsense } = await lose();
    const card = await dispute(club, ann, duel, nonsense);
    await club.fill(mod, card, 'Allow', { reason: 'fine' });
    const told = [...club.discord.messages.values()].filter(({ onlyFor }) => onlyFor === mod.id);
    expect(told.map(textOf).join()).toContain('changes who wins the duel');
    expect(labelsOf(await dispute(club, bob, duel, nonsense))).toEqual(['Appeal']);
  });

  test('one that is under way has a lead to change, and the asker learns what their play scores', async () => {
    const { club, ann, bob, mod } = await openTable();
    const { duel, nonsense, worst } = await startDuel(club, ann, bob, { rounds: 3 });
    await play(club, ann, duel, nonsense);
    await play(club, bob, duel, worst);
    const card = await club.run('dispute', { word: nonsense }, ann);
    const [, points] = /(\d+ points), enough to change who is in the lead/.exec(textOf(card));
    expect(textOf(await rule(club, mod, nonsense, 'allow'))).toContain('which changes who is in the lead');
    expect(textOf(pingsOf(club, ann).at(-1))).toContain(`Your play scores ${points}`);
  });

  test('an outage uses up none of the day for disputes', async () => {
    const { club, ann, lose } = await openTable();
    const { duel, nonsense } = await lose();
    await club.restart(() => club.skip(3 * DAY));
    await club.wait(23 * HOUR);
    expect(textOf(await dispute(club, ann, duel, nonsense))).toContain('At stake');
  });

  test('nobody can dispute a word while they have a rack open', async () => {
    const { club, ann, bob } = await openTable();
    await startDuel(club, ann, bob);
    expect((await club.run('dispute', { word: 'glomf' }, ann)).onlyFor).toBe(ann.id);
    expect(await casesOf(club)).toEqual([]);
  });

  test('other features learn whether a dispute could still turn it, and when its case ends', async () => {
    const { club, ann, mod, lose } = await openTable();
    const { services } = club.bot;
    const ended = [];
    services.features.cases.onCaseEnded = async (_, sourceIds) => ended.push(sourceIds);
    onTestFinished(() => delete services.features.cases.onCaseEnded);
    const { duel, nonsense } = await lose();
    const plays = await club.db.selectFrom('judgedPlays').selectAll().orderBy('valid').execute();
    const [{ sourceId }] = plays;
    const outlooks = () => Promise.all(plays.map(({ memberId }) => disputeOutlook(services, sourceId, memberId)));
    const settled = { canDisputeUntil: undefined, openCases: [] };
    expect(await outlooks()).toEqual([{ canDisputeUntil: services.now() + DAY, openCases: [] }, settled]);
    const card = await dispute(club, ann, duel, nonsense);
    expect(await outlooks()).toEqual([{ canDisputeUntil: undefined, openCases: [1] }, settled]);
    await club.fill(mod, card, 'Reject', { reason: 'no' });
    expect([await outlooks(), ended]).toEqual([[settled, settled], [[sourceId]]]);
  });

  test('a moderator who did not play voids it, and nothing is at stake any more', async () => {
    const { club, ann, bob, mod, ratings, lose } = await openTable();
    const { duel, nonsense } = await lose();
    const card = await dispute(club, ann, duel, nonsense);
    const [result] = (await club.discord.app.autocomplete(mod, 'ruling void', { result: 'an' }, 'result')).choices;
    const cancel = (actor) => club.run('ruling void', { result, reason: 'they had help' }, actor);
    for (const actor of [ann, club.member('Cyd'), club.moderator('Far', { guild: club.away })]) await cancel(actor);
    expect(await ratings()).toEqual(BOB_WINS);

    await cancel(mod);
    expect(textOf(duel)).toContain('they had help');
    expect(textOf(card)).not.toContain('change who wins');
    await club.press(ann, card, 'Withdraw');
    await rule(club, mod, nonsense, 'allow');
    expect([await ratings(), labelsOf(duel)]).toEqual([[0, 0], expect.not.arrayContaining(['Dispute'])]);
    expect(textOf(await club.run('history', {}, bob))).toMatch(/void/i);
  });
});

describe('in the daily rack', () => {
  test('a case is hidden from other members until the day ends, and its ruling scores the word', async () => {
    const club = await openClub();
    const [ann, bob, mod] = [club.member('Ann'), club.member('Bob'), club.moderator()];
    await club.run('settings set', { cases: club.home.channelId }, club.manager());
    const { daily, nonsense } = await startDaily(club, ann);
    await play(club, ann, daily, nonsense);
    await club.press(ann, daily, 'Dispute');
    const seenByBob = () =>
      [...club.discord.messages.values()].filter(
        (message) => (message.onlyFor ?? bob.id) === bob.id && JSON.stringify(message).includes(nonsense),
      );
    await club.run('ruling open', {}, bob);
    expect(seenByBob()).toEqual([]);
    expect(textOf(await club.run('ruling open', {}, mod))).toContain(nonsense);

    await club.wait(13 * HOUR);
    const card = seenByBob().find((message) => labelsOf(message).includes('Allow'));
    await club.fill(mod, card, 'Allow', { reason: 'fine' });
    const [points] = await scoresIn(club, 'daily', ann);
    expect(points).toBeGreaterThan(0);
    expect(textOf(await club.run('daily', {}, bob))).toMatch(new RegExp(`Ann: ${points} points .${nonsense}`));
  });

  test('a ruling on a hidden case gives the word to nobody, and a rival moderator can only concede', async () => {
    const club = await openClub();
    const [ann, bob, rival] = [club.member('Ann'), club.member('Bob'), club.moderator('Rival')];
    const { daily, nonsense, worst } = await startDaily(club, ann);
    await play(club, ann, daily, nonsense);
    await play(club, rival, (await startDaily(club, rival)).daily, worst);
    expect((await club.run('dispute', { word: nonsense }, ann)).onlyFor).toBe(ann.id);
    await rule(club, rival, nonsense, 'reject');
    expect(await endingsOf(club)).toEqual([null]);
    await club.fill(rival, await club.run('ruling open', {}, rival), 'Allow', { reason: `${nonsense} is fine` });

    const [anns, rivals] = await scoresIn(club, 'daily', ann, rival);
    expect(anns).toBeGreaterThan(rivals);
    expect(textOf(daily)).toContain(`${anns} points`);
    expect(pingsOf(club, ann)).toHaveLength(1);
    for (const path of ['ruling list', 'ruling export', 'daily']) await club.run(path, {}, bob);
    const shown = [...club.discord.messages.values()].filter(({ onlyFor }) => (onlyFor ?? bob.id) === bob.id);
    const files = shown.flatMap(({ attachments }) => attachments.map(({ data }) => data));
    expect(shown.map(textOf).concat(files).join()).not.toContain(nonsense);
  });

  test('a hidden word’s inflections are hidden with it, and only its asker can appeal from the ping', async () => {
    const club = await openClub();
    const [ann, bob, mod] = [club.member('Ann'), club.member('Bob'), club.moderator()];
    const { daily, nonsense } = await startDaily(club, ann);
    await play(club, ann, daily, nonsense);
    await club.run('dispute', { word: nonsense }, ann);
    const ruled = await rule(club, mod, nonsense, 'allow');
    await club.press(mod, ruled, 'Allow these too');
    const listedFor = async (actor) => (await club.run('ruling list', {}, actor)).embeds[0].fields?.length ?? 0;
    expect([ruled.onlyFor, await listedFor(mod), await listedFor(bob)]).toEqual([mod.id, 4, 0]);

    const [ping] = pingsOf(club, ann).filter((message) => labelsOf(message).includes('Appeal'));
    expect((await club.click(bob, ping, 'Appeal')).form).toBeUndefined();
    expect((await club.fill(ann, ping, 'Appeal', { reason: 'second thoughts' })).onlyFor).toBe(ann.id);
    await club.wait(DAY);
    expect(await listedFor(bob)).toBe(4);
  });

  test('a manager who uploads a list and presses Undo can still play a word', async () => {
    const club = await openClub();
    const manager = club.manager();
    const { daily, best } = await startDaily(club, manager);
    await club.press(manager, await club.upload('glomf', manager), 'Undo');
    await play(club, manager, daily, best);
    expect((await scoresIn(club, 'daily', manager))[0]).toBeGreaterThan(0);
  });
});

test('in a round, the table and the podium follow a ruling, for all who played the word but its maker', async () => {
  const { club, ann, bob, mod } = await openTable();
  const cyd = club.member('Cyd');
  const rack = await club.run('round', { racks: 1, seconds: 30 }, ann);
  const { nonsense, worst } = wordsFor(rackOf(rack));
  for (const actor of [ann, cyd]) await play(club, actor, rack, nonsense);
  await play(club, bob, rack, worst);
  await club.wait(31_000);
  const podium = [...club.discord.messages.values()].at(-1);
  expect(titleOf(podium)).toContain('Bob');

  const card = await dispute(club, ann, rack, nonsense);
  expect(textOf(card)).toContain('change who wins the round');
  await dispute(club, cyd, rack, nonsense);
  await rule(club, ann, nonsense, 'allow');
  const [anns, bobs, cyds] = await scoresIn(club, 'round', ann, bob, cyd);
  expect([anns, cyds > bobs, await endingsOf(club)]).toEqual([0, true, [null]]);
  expect(titleOf(podium)).toContain('Cyd');
  await club.press(ann, card, 'Withdraw');
  await rule(club, mod, nonsense, 'reject');
  expect([await scoresIn(club, 'round', ann, bob, cyd), titleOf(podium)]).toEqual([
    [0, bobs, 0],
    expect.stringContaining('Bob'),
  ]);
});
