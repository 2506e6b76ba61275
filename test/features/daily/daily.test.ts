import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, openClub } from '../../support/club.ts';
import { deleteData, exportOf, play, playDaily, tableOf, tryWord, withPlayers } from '../../support/duels.ts';
import { buttonId, labelsOf, rackOf, textOf, titleOf } from '../../support/reading.ts';
import { nonsenseFor, wordsFor } from '../../support/words.ts';

async function start(club, actor) {
  const daily = await club.run('daily', {}, actor);
  const day = titleOf(daily).slice(-10);
  expect([daily.onlyFor, rackOf(daily)]).toEqual([actor.id, []]);
  await club.press(actor, daily, 'Start');
  return { daily, day, rack: rackOf(daily), ...wordsFor(rackOf(daily)) };
}

const streakOf = async (club, actor) =>
  Number(/Streak: (\d+)/.exec(textOf(await club.run('stats', {}, actor)))?.[1] ?? 0);

test('everyone gets the same three racks, with par after each, and words stay hidden until tomorrow', async () => {
  const { club, ann, bob } = await withPlayers();
  const anns = await playDaily(club, ann);
  await club.restart();
  const pars = [];
  for (const [index, kind] of ['nonsense', 'worst', 'worst'].entries()) {
    const { daily, racks, words } = await playDaily(club, bob, [kind]);
    expect([racks[0], racks[0].squares]).toEqual([anns.racks[index], anns.racks[index].squares]);
    expect(textOf(daily)).toMatch(new RegExp(`${words[0]}.*Par: \\d+ for [A-Z]+.*Your words`, 's'));
    expect(daily.attachments[0].description).toContain(`Rack ${index + 1}: Bob`);
    pars.push(Number(/Par: (\d+)/.exec(textOf(daily))[1]));
    await club.wait(HOUR);
  }
  const bobs = textOf(await club.run('daily', {}, bob));
  expect(bobs).toMatch(
    new RegExp(`(⬜.*){3}Par: ${pars[0] + pars[1] + pars[2]}\\nYou’re 2nd of 2.*Streak: 1 day`, 's'),
  );
  expect(bobs).toContain(`1. Ann: ${anns.total} points\n`);
  expect(bobs).not.toContain(anns.words[0]);

  await club.wait(DAY);
  const next = await club.run('daily', {}, bob);
  expect(textOf(next)).toContain(`Ann: ${anns.total} points (${anns.words.join(', ')})`);
});

test('the card gives nothing away, is shared once, and lets others play', async () => {
  const { club, ann, bob } = await withPlayers();
  const { daily, words, total } = await playDaily(club, ann, ['best', 'worst', 'best']);
  const share = buttonId(daily, 'Share');
  const card = await club.press(ann, daily, 'Share');
  expect([card.onlyFor, labelsOf(daily)]).toEqual([undefined, []]);
  expect(textOf(card)).toMatch(new RegExp(`[⭐🟩]⬜[⭐🟩]\\nAnn scored ${total} points`, 'u'));
  const said = textOf(card) + card.attachments[0].description;
  expect([said.match(/\b[A-Z]+\b/g), words.length]).toEqual([null, 3]);
  const again = await club.settle(club.discord.app.press(ann, daily, share));
  expect(again.sent.map(({ onlyFor }) => onlyFor)).toEqual([ann.id]);
  const offer = await club.press(bob, card, 'Play the daily');
  expect([offer.onlyFor, labelsOf(offer)]).toEqual([bob.id, ['Start']]);
});

test('a rack stays in one message through a shuffle, a mistake and two second chances', async () => {
  const { club, ann } = await withPlayers();
  const { daily, rack } = await start(club, ann);
  const messages = club.discord.messages.size;
  await club.press(ann, daily, 'Shuffle');
  expect(rackOf(daily)).not.toEqual(rack);
  expect([rackOf(daily).toSorted(), rackOf(daily).squares]).toEqual([rack.toSorted(), rack.squares]);
  await tryWord(club, ann, daily, 'qqqq');
  expect(textOf(daily)).toContain('You don’t have the letter Q');
  const [first, second, third] = nonsenseFor(rack);
  await tryWord(club, ann, daily, first);
  for (const word of [first, second]) await tryWord(club, ann, daily, word, 'Try another');
  expect(textOf(daily)).toContain('Your next word is final');
  await tryWord(club, ann, daily, third, 'Try another');
  expect([labelsOf(daily), club.discord.messages.size]).toEqual([['Next rack', 'Dispute'], messages]);
  expect(textOf(daily)).toContain(`${third} ❌`);
});

test('a late word is refused, the last one tried is sealed, and an old form cannot play the next rack', async () => {
  const { club, ann } = await withPlayers();
  const { daily, rack, best, nonsense } = await start(club, ann);
  expect(titleOf(await club.run('find', { letters: 'abc' }, ann))).toMatch(/^No look-ups/);
  const forms = [await club.click(ann, daily, 'Play word'), await club.click(ann, daily, 'Play word')];
  await tryWord(club, ann, daily, nonsense);
  expect(rackOf(await club.run('daily', {}, ann))).toEqual(rack);
  club.skip(3 * MINUTE);
  expect(titleOf(await club.submit(forms[0], { word: best }))).toBe('That rack is over');
  await club.wait(0);
  expect(textOf(daily)).toContain(`${nonsense} ❌`);

  await club.press(ann, daily, 'Next rack');
  expect(titleOf(await club.submit(forms[1], { word: best }))).toBe('That rack is over');
  await club.wait(3 * MINUTE);
  expect([labelsOf(daily)[0], textOf(daily)]).toEqual(['Next rack', expect.stringContaining('no word, 0 points')]);
});

test('at midnight unopened racks score 0, and one word keeps the streak', async () => {
  const { club, ann } = await withPlayers();
  const { daily, total } = await playDaily(club, ann, ['best']);
  await club.wait(DAY);
  const refusal = await club.press(ann, daily, 'Next rack');
  expect([labelsOf(refusal), labelsOf(daily)]).toEqual([['Play the daily'], ['Share']]);
  expect(textOf(daily)).toContain(`Total: ${total} points`);
  await playDaily(club, ann, ['worst', 'worst']);
  expect(await streakOf(club, ann)).toBe(2);
  for (const [ms, streak] of [
    [DAY, 2],
    [DAY, 0],
  ]) {
    await club.wait(ms);
    expect(await streakOf(club, ann)).toBe(streak);
  }
});

test('a short outage gives the rack its time back, and after a long one it comes back with Start', async () => {
  const { club, ann } = await withPlayers();
  const { daily, rack, best } = await start(club, ann);
  await club.restart(() => club.skip(5 * MINUTE));
  await club.wait(5000);
  expect(textOf(daily)).toContain(`<t:${club.discord.now() / 1000 + 175}:R>`);
  expect(titleOf(await club.run('find', { letters: 'abc' }, ann))).toMatch(/^No look-ups/);

  await club.restart(() => club.skip(HOUR));
  await club.wait(HOUR);
  const again = await club.run('daily', {}, ann);
  expect(rackOf(await club.press(ann, again, 'Start'))).toEqual(rack);
  await play(club, ann, again, best);
  expect(textOf(again)).toContain(`${best} scores`);
});

test.each([
  [13, 2],
  [11, 1],
])('after a missed day with the bot down for %i hours, the streak is %i', async (hours, streak) => {
  const { club, ann } = await withPlayers();
  await playDaily(club, ann, ['best']);
  await club.wait(13 * HOUR);
  await club.restart(() => club.skip(hours * HOUR));
  await club.wait((24 - hours) * HOUR);
  await playDaily(club, ann, ['best']);
  expect(await streakOf(club, ann)).toBe(streak);
});

test('a move from Los Angeles to Sydney breaks no streak', async () => {
  const { club, ann } = await withPlayers({ at: '2027-03-01T20:00:00Z' });
  await club.run('settings set', { timezone: 'America/Los_Angeles' }, club.manager());
  await playDaily(club, ann, ['best']);
  await club.run('settings set', { timezone: 'Australia/Sydney' }, club.manager());
  await club.wait(DAY);
  const { daily } = await playDaily(club, ann, ['best']);
  expect([titleOf(daily), await streakOf(club, ann)]).toEqual(['Daily for 2027-03-03', 2]);
});

test('a case is hidden if a rack that its asker has seen makes its word', async () => {
  const { club, ann, bob } = await withPlayers();
  const [seen, unseen] = (await playDaily(club, bob)).racks.map(nonsenseFor);
  await playDaily(club, ann, ['worst']);
  expect((await club.run('dispute', { word: seen[0] }, ann)).onlyFor).toBe(ann.id);
  expect((await club.run('dispute', { word: unseen[0] }, ann)).onlyFor).toBeUndefined();
  expect((await club.run('dispute', { word: seen[1] })).onlyFor).toBeUndefined();
});

test.each([
  ['springs forward', '2027-03-14T06:00:00Z', 23, ['2027-03-13', '2027-03-14', '2027-03-15']],
  ['falls back', '2027-11-07T05:00:00Z', 25, ['2027-11-06', '2027-11-07', '2027-11-08']],
])('the rack turns at midnight in Chicago as the clock %s', async (_change, midnight, hours, [before, day, after]) => {
  const club = await openClub({ at: new Date(Date.parse(midnight) - 1).toISOString() });
  await club.run('settings set', { timezone: 'America/Chicago' }, club.manager());
  const seen = [];
  for (const step of [0, 1, hours * HOUR - 1, 1]) {
    await club.wait(step);
    const { day: shown, rack } = await start(club, club.member('Someone'));
    seen.push({ day: shown, rack: rack.join('') });
  }
  expect(seen.map((entry) => entry.day)).toEqual([before, day, day, after]);
  expect(seen[2].rack).toBe(seen[1].rack);
  expect(new Set(seen.map(({ rack }) => rack)).size).toBe(3);
});

test('a rack that spans midnight keeps its day, and that day’s words stay hidden meanwhile', async () => {
  const club = await openClub({ at: '2027-03-01T23:59:00Z' });
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const anns = await start(club, ann);
  await club.wait(2 * MINUTE);
  expect(textOf(await club.run('daily', {}, bob))).not.toContain('Yesterday');
  await play(club, ann, anns.daily, anns.best);
  expect(textOf(await club.run('daily', {}, bob))).toContain(`(${anns.best})`);
});

test('a change of time zone never brings back an earlier day', async () => {
  const club = await openClub({ at: '2027-03-02T01:00:00Z' });
  await start(club, club.member('Ann'));
  await club.run('settings set', { timezone: 'America/Chicago' }, club.manager());
  expect(titleOf(await club.run('daily'))).toBe('Daily for 2027-03-02');
});

test('moving the time zone gives no second play and no early look', async () => {
  const club = await openClub();
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const [best] = (await playDaily(club, ann)).words;
  for (const timezone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Tokyo']) {
    await club.run('settings set', { timezone }, club.manager());
    await club.wait(3 * HOUR);
    expect(labelsOf(await club.run('daily', {}, ann))).toEqual(['Share']);
    expect(textOf(await club.run('daily', {}, bob))).not.toContain(best);
  }
  await club.wait(3 * HOUR);
  const next = await club.run('daily', {}, ann);
  expect([labelsOf(next), textOf(next)]).toEqual([['Start'], expect.stringContaining(best)]);
});

test('the standings show before one has played, and a member who deletes their data leaves them with no second go', async () => {
  const club = await openClub();
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const offer = await club.run('daily', {}, ann);
  const { daily, best } = await start(club, ann);
  await play(club, ann, daily, best);
  const [{ words, points }] = (await exportOf(club, ann)).dailyRacks;
  expect(words).toEqual([best]);
  const bobs = await club.run('daily', {}, bob);
  expect([rackOf(bobs), textOf(bobs)]).toEqual([[], expect.stringContaining(`1. Ann: ${points} points`)]);
  expect(textOf(await club.run('stats', { member: ann }, bob))).not.toContain(best);
  expect(await tableOf(club, { of: 'daily', period: 'week' })).toEqual([expect.stringContaining(`Ann: ${points} `)]);

  await deleteData(club, ann);
  expect(textOf(await club.run('daily', {}, bob))).not.toContain(`${points} points`);
  expect(await tableOf(club, { of: 'daily' })).toEqual([]);

  for (const answer of [await club.run('daily', {}, ann), await club.press(ann, offer, 'Start')])
    expect(titleOf(answer)).toBe('You’ve played today');
  expect(await club.dump()).not.toContain(ann.id);
  await club.wait(12 * HOUR);
  expect(JSON.parse(await club.dump())).toMatchObject({ past_players: [] });
  expect((await start(club, ann)).rack).toHaveLength(7);
});
