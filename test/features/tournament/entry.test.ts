import { expect, it } from 'vitest';
import { newGuild } from '../../../src/simulator/people.ts';
import { DAY } from '../../support/club.ts';
import { publicMessages } from '../../support/duels.ts';
import { labelsOf, textOf, titleOf } from '../../support/reading.ts';
import { openCup, pinged, startCup } from './cup.ts';

const KNOCKOUT = { format: 'knockout' };

it('needs three players and its organiser or a moderator to start, and pairs once for two presses', async () => {
  const { club, card, host, players, settle } = await openCup(3, KNOCKOUT);
  expect(titleOf(await club.press(players[0], card, 'Join'))).toBe('You’re already in');
  await club.click(players[0], card, 'Leave');
  expect(titleOf(await club.press(host, card, 'Start'))).toBe('It takes at least 3 players');
  await club.click(host, card, 'Join');
  expect(titleOf(await club.press(players[1], card, 'Start'))).toBe('That’s for the organiser');
  await Promise.all([club.click(host, card, 'Start'), club.click(club.moderator(), card, 'Start')]);
  await settle();
  expect(publicMessages(club).map(titleOf)).toEqual(['🏆 Winter cup', 'Winter cup · Semi-finals']);
  expect(labelsOf(card)).not.toContain('Join');
});

it('lapses after 14 days, and a server has five at most', async () => {
  const { club, card, settle } = await openCup(1, KNOCKOUT);
  const create = (more) => club.run('tournament new', { name: 'More', ...KNOCKOUT, ...more });
  expect(titleOf(await create({ stages: 3 }))).toBe('Only a league takes `stages`');
  expect(titleOf(await create({ name: '\u200b' }))).toBe('What’s it called?');
  for (let count = 1; count < 5; count++) await create();
  expect(titleOf(await create())).toBe('More will have to wait');
  await settle(14 * DAY);
  expect([labelsOf(card), textOf(card)]).toEqual([[], expect.stringContaining('within 14 days')]);
  expect(labelsOf(await create())).toContain('Join');
});

it('can be shown again and cancelled by a moderator, and is no other server’s', async () => {
  const cup = await startCup(4, KNOCKOUT);
  const { club } = cup;
  const own = await cup.myMatch(cup.players[0]);
  const copy = await club.run('tournament show', { tournament: 'winter' });
  expect([titleOf(copy), copy.content]).toEqual(['Winter cup · Semi-finals', '']);
  const { id } = await club.db.selectFrom('tournaments').select('id').executeTakeFirst();
  const stranger = club.member('Far', { guild: club.away });
  expect(titleOf(await club.run('tournament show', { tournament: id }, stranger))).toBe('I can’t find that tournament');

  const moderator = club.moderator();
  await club.press(moderator, await club.press(moderator, cup.card, 'Cancel'), 'Cancel tournament');
  await cup.settle(4 * DAY);
  expect(textOf(cup.end())).toContain('called off');
  expect(cup.latest('My match')).toBeUndefined();
  expect(labelsOf(await club.press(cup.players[0], own, 'Start'))).not.toContain('Play word');
});

it('runs in place where there can be no thread, and keeps its name as text', async () => {
  const appPermissions = ['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles'];
  const guilds = [{ ...newGuild('Home'), appPermissions }, newGuild('Away')];
  const cup = await startCup(3, { ...KNOCKOUT, name: '@everyone **cup**' }, { guilds });
  expect(cup.stage().channelId).toBe(cup.card.channelId);
  expect(cup.stage().content).toContain('\\@everyone \\*\\*cup\\*\\*');
});

it('takes 64 players, pings them in one message and pages in private', async () => {
  const cup = await startCup(64, { format: 'league', play: 'in-person' });
  expect(pinged(cup.stage())).toHaveLength(64);
  expect(titleOf(cup.stage())).toBe('Winter cup · Stage 1 of 7');
  let [page, text] = [cup.stage(), textOf(cup.stage())];
  while (labelsOf(page).includes('Next')) {
    page = await cup.club.press(cup.host, page, 'Next');
    text += `\n${textOf(page)}`;
  }
  expect(page.onlyFor).toBeTruthy();
  expect([text.match(/ v /g).length, text.match(/^\d+\. /gm).length]).toEqual([32, 64]);
});
