import { expect, test } from 'vitest';
import { HOUR, MINUTE, openClub } from '../../support/club.ts';
import { deleteData, exportOf, play, tableOf } from '../../support/duels.ts';
import { labelsOf, rackOf, textOf, titleOf } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

async function start(club, actor) {
  const daily = await club.run('daily', {}, actor);
  expect([daily.onlyFor, rackOf(daily)]).toEqual([actor.id, []]);
  await club.press(actor, daily, 'Start');
  return { daily, rack: rackOf(daily), ...wordsFor(rackOf(daily)) };
}

test('everyone gets one try at one rack, and words stay hidden until tomorrow', async () => {
  const club = await openClub();
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const anns = await start(club, ann);
  expect(titleOf(await club.run('find', { letters: 'abc' }, ann))).toBe('No look-ups during a round');
  const secondForm = await club.click(ann, anns.daily, 'Play word');
  await play(club, ann, anns.daily, anns.best);
  expect(titleOf(await club.submit(secondForm, { word: anns.worst }))).toBe('That round is over');

  await club.restart();
  const bobs = await start(club, bob);
  expect(bobs.rack).toEqual(anns.rack);
  await play(club, bob, bobs.daily, bobs.nonsense);
  expect(textOf(bobs.daily)).toMatch(/not valid.*1\. Ann: \d+ points\n2\. Bob: 0 points/s);
  expect(textOf(bobs.daily)).not.toContain(anns.best);

  const shared = await club.press(ann, anns.daily, 'Share');
  expect([shared.onlyFor, textOf(shared).includes(anns.best), labelsOf(anns.daily)]).toEqual([undefined, false, []]);

  await club.wait(24 * HOUR);
  const next = await start(club, ann);
  await play(club, ann, next.daily, next.worst);
  expect(textOf(next.daily)).toMatch(new RegExp(`Streak: 2 days.*Yesterday’s words.*Ann: ${anns.best}`, 's'));
  expect(textOf(await club.run('stats', {}, ann))).toContain('Streak: 2 days');
  await club.wait(48 * HOUR);
  expect(textOf(await club.run('stats', {}, ann))).not.toContain('Streak');
});

test('a round that runs out scores 0', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const { daily, rack } = await start(club, ann);
  const again = await club.run('daily', {}, ann);
  expect(rackOf(again)).toEqual(rack);
  await club.wait(3 * MINUTE);
  expect(textOf(again)).toContain('no word, 0 points');
  expect(titleOf(await club.press(ann, daily, 'Play word'))).toBe('That round is over');
  expect(labelsOf(daily)).toEqual(['Share']);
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
    const { daily, rack } = await start(club, club.member('Someone'));
    seen.push({ day: titleOf(daily).slice(-10), rack: rack.join('') });
  }
  expect(seen.map((entry) => entry.day)).toEqual([before, day, day, after]);
  expect(seen[2].rack).toBe(seen[1].rack);
  expect(new Set(seen.map(({ rack }) => rack)).size).toBe(3);
});

test('a round that spans midnight keeps its day, and that day’s words stay hidden meanwhile', async () => {
  const club = await openClub({ at: '2027-03-01T23:59:00Z' });
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const anns = await start(club, ann);
  await club.wait(2 * MINUTE);
  const bobs = await start(club, bob);
  await play(club, bob, bobs.daily, bobs.best);
  expect(textOf(bobs.daily)).not.toContain('Yesterday');
  await play(club, ann, anns.daily, anns.best);
  expect(textOf(await club.run('daily', {}, bob))).toContain(`Ann: ${anns.best}`);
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
  const { daily, best } = await start(club, ann);
  await play(club, ann, daily, best);
  for (const timezone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Tokyo']) {
    await club.run('settings set', { timezone }, club.manager());
    await club.wait(3 * HOUR);
    expect(labelsOf(await club.run('daily', {}, ann))).toEqual(['Share']);
    expect(textOf(await club.run('daily', {}, bob))).not.toContain(best);
  }
  await club.wait(3 * HOUR);
  const next = await club.run('daily', {}, ann);
  expect([labelsOf(next), textOf(next)]).toEqual([['Start'], expect.stringContaining(`Ann: ${best}`)]);
});

test('the standings show before one has played, and a member who deletes their data leaves them', async () => {
  const club = await openClub();
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const { daily, best } = await start(club, ann);
  await play(club, ann, daily, best);
  const [{ word, points }] = (await exportOf(club, ann)).dailyRacks;
  expect(word).toBe(best);
  const bobs = await club.run('daily', {}, bob);
  expect([rackOf(bobs), textOf(bobs)]).toEqual([[], expect.stringContaining(`1. Ann: ${points} points`)]);
  expect(textOf(await club.run('stats', { member: ann }, bob))).not.toContain(best);
  expect(await tableOf(club, { of: 'daily', period: 'week' })).toEqual([expect.stringContaining(`Ann: ${points} `)]);

  await deleteData(club, ann);
  expect(textOf(await club.run('daily', {}, bob))).not.toContain(`${points} points`);
  expect(await tableOf(club, { of: 'daily' })).toEqual([]);
});
