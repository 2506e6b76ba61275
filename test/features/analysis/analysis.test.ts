import { expect, onTestFinished, test, vi } from 'vitest';
import { gridOf } from '../../board/tables.ts';
import { DAY, openClub } from '../../support/club.ts';
import { startGame } from '../../support/games.ts';
import { answerOf, labelsOf, menuOf, textOf, titleOf, until } from '../../support/reading.ts';

const position = (row, rack) => `${'15/'.repeat(7)}${row}${'/15'.repeat(7)} ${rack}/`;
const gcg = (...lines) => ({
  name: 'game.gcg',
  data: Buffer.from(['#player1 ann Ann', '#player2 ben *Ben* @everyone', ...lines].join('\r\n')),
});
const ZEBRA = '>ann: ABERSTZ 8H ZEBRA +34 34';
const GAME = gcg(ZEBRA, '>ben: AEINRST L8 .T +9 9', '>ann: DGLOSTU H8 .DG +14 48', '>ben: -3 +0 9');
const movesIn = (message) => menuOf(message).options.map(({ label }) => label);

test('/solve pages privately through the best moves, draws the chosen one, and keeps them for a week', async () => {
  const club = await openClub();
  const ann = club.member('Ann', { guild: null });
  const solved = await club.run('solve', { position: position('7ZEBRA3', 'AEINRST') }, ann);
  const best = movesIn(solved);
  expect([solved.onlyFor, best.length, labelsOf(solved)]).toEqual([ann.id, 10, ['Next']]);
  expect(solved.attachments[0].description).toContain(best[0]);
  await club.restart();
  await club.press(ann, solved, 'Next');
  const next = movesIn(solved);
  expect(next.filter((move) => best.includes(move))).toEqual([]);
  await club.choose(ann, solved, next[3]);
  expect([movesIn(solved), solved.attachments[0].description]).toEqual([next, expect.stringContaining(next[3])]);

  club.skip(7 * DAY + 1);
  await club.bot.cleanUp();
  expect(await club.press(ann, solved, 'Previous')).not.toBe(solved);
  expect(await club.db.selectFrom('studies').selectAll().execute()).toEqual([]);
});

test('/solve takes a turn of a file, follows the server’s words, and suggests no slur', async () => {
  const club = await openClub();
  expect(textOf(await club.run('solve', { file: GAME, turn: 2 }))).toContain('A E I N R S T');
  expect(textOf(await club.run('solve', { file: GAME }))).toContain('D G L O S T U');
  await club.upload('wop\npow\nop');
  await club.run('ruling set', { word: 'pow', verdict: 'reject', reason: 'no' }, club.moderator());
  await club.run('ruling set', { word: 'pwo', verdict: 'allow', reason: 'yes' }, club.moderator());
  const text = textOf(await club.run('solve', { position: position('15', 'WOP') }));
  expect(new Set(text.match(/(?<=8[A-O] )[A-Z•]+/g))).toEqual(new Set(['PWO', 'OP']));
});

test('what cannot be read is refused privately, with its cause', async () => {
  const club = await openClub();
  for (const [path, values, cause] of [
    ['solve', {}, /`position`.*`file`/],
    ['solve', { position: position('15', 'A'), file: GAME }, /`position`.*`file`/],
    ['solve', { position: position('14', 'A') }, /8.*14/],
    ['solve', { position: position('15', '') }, /rack/],
    ['solve', { position: position('15', 'HUS'), tiles: 'no' }, /\/settings wordlist/],
    ['solve', { position: '???????' }, /only 2/],
    ['solve', { position: 'https://woogles.io/game/abc' }, /attach/],
    ['review', { file: gcg('#tile-distribution klingon') }, /klingon/],
    ['review', { file: gcg('#player1 cy') }, /two `#player1`/],
    ['solve', { file: GAME, turn: 9 }, /4 turns/],
    ['review', { file: gcg(ZEBRA, '>ben: AEINRST 1A AT +6 6') }, /Line 4/],
    ['review', { file: gcg('>cy: - +0 0') }, /Line 3.*cy/],
    ['review', { file: gcg() }, /no turns/],
    ['review', { file: { name: 'a.png', data: Buffer.from([0x89, 0x50, 0, 0xff]) } }, /GCG/],
    ['review', { file: { name: 'a.gcg', data: Buffer.alloc(1_100_000, '#') } }, /1 MB/],
  ]) {
    const refusal = await club.run(path, values);
    expect([Boolean(refusal.onlyFor), textOf(refusal)]).toEqual([true, expect.stringMatching(cause)]);
  }
  expect([...club.discord.messages.values()].filter(({ onlyFor }) => !onlyFor)).toEqual([]);
});

test('/review finds the missed bingo, the phony and the wrong score, and steps through the game', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const review = await club.run('review', { file: GAME }, ann);
  const [first, second, third] = textOf(review).match(/^\S+ \d\. .*/gm);
  expect([review.pinged, review.attachments.length]).toEqual([[], 1]);
  expect(first).toMatch(/8H ZEBRA 34.*8D \w+ 5\d/);
  expect(second).toMatch(/L8 \(A\)T 2.*bingo.*recorded as 9/);
  expect(third).toContain('ZDG');
  expect(textOf(review)).toContain('no further');

  await club.restart();
  await club.press(ann, review, 'Step through');
  await club.press(ann, review, 'Next');
  expect([titleOf(review), review.attachments[0].description]).toEqual([
    'Turn 2 of 4',
    expect.stringContaining('L8 (A)T'),
  ]);
  await club.press(ann, review, 'Show best');
  expect(review.attachments[0].description).not.toContain('L8 (A)T');
  await club.choose(ann, review, '3. ');
  await club.press(ann, review, 'Next');
  expect([titleOf(review), labelsOf(review)]).toEqual(['Turn 4 of 4', ['Previous', 'Overview']]);
});

test('a player gets no help with their own game in progress, wherever they ask', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: ['ZEBRAST', 'AEINRST'] });
  const [first, second] = table.seats;
  const isHelped = async (who, path, values) => (await club.run(path, values, who)).attachments.length > 0;
  expect(await isHelped(first, 'solve', { position: position('15', 'TSARBEZ') })).toBe(false);
  await table.play(first, 'zebra', '8H');

  const board = { position: position('7ZEBRA3', 'AEINRST') };
  const turned = { position: `${'15/'.repeat(7)}7Z7/7E7/7B7/7R7/7A7/15/15/15 AEINRST/` };
  for (const guild of [club.home, club.away, null])
    expect(await isHelped({ ...second, guild }, 'solve', board)).toBe(false);
  expect(await isHelped(second, 'solve', turned)).toBe(false);
  expect(await isHelped(second, 'review', { file: gcg(ZEBRA) })).toBe(false);
  expect(await isHelped(second, 'solve', { position: position('7QUOTE3', 'AEINRST') })).toBe(true);
  const watchers = await club.run('review', { file: GAME }, club.member('Sam'));
  expect((await club.press(second, watchers, 'Step through')).onlyFor).toBe(second.id);

  await table.confirm(first, 'Resign');
  expect(await isHelped(second, 'solve', board)).toBe(true);
});

test('/solve takes a bare rack, and a position’s own tiles unless others are chosen', async () => {
  const club = await openClub();
  const best = async (values) => textOf(await club.run('solve', values)).match(/▶ .*?\d+ points/)[0];
  expect(await best({ position: 'jüke box' })).toMatch(/JUKEBOX.* 120 points/);
  const french = `${position('15', 'KIS')} lex FRA24;`;
  expect(await best({ position: french })).toMatch(/ 24 points/);
  expect(await best({ position: french, tiles: 'en' })).toMatch(/ 12 points/);
});

test('a review leads with each player, and says what makes it unsure, also from what it stored', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const file = gcg(
    '#lexicon NWL20',
    ZEBRA.replace('+34 34', '+34 43'),
    '>ben: AEINRST - +0 0',
    '#note ben runs out of time.',
    '>ann: DGLOSTU H8 .DG +14 57',
    '>ann: DGLOSTU -- -14 43',
    '#note ben resigns.',
  );
  const review = await club.run('review', { file }, ann);
  const text = textOf(review);
  expect(text).toMatch(/Ann \(1 on the chart\) scored 34.*\nBest play: 8H ZEBRA, 34 points. Costliest miss: /);
  expect(text).toMatch(/\(2 on the chart\) scored 0. They resigned.\n\n.*total.* turn 1.\n.*NWL20/);
  expect(text).toMatch(/2\. Ran out of time\n.*3\. H8 \(Z\)DG 0 · better.*challenged off/);

  const searched = vi.spyOn(club.bot.services.engine, 'review');
  await club.press(ann, review, 'Step through');
  expect([titleOf(review), searched.mock.calls]).toEqual(['Turn 1 of 3', []]);
  const [saved] = await club.db.selectFrom('studies').selectAll().execute();
  const fromStore = { name: 'saved.gcg', data: Buffer.from(saved.text) };
  expect(textOf(await club.run('review', { file: fromStore }, ann))).toBe(text);
});

test('a review says which tiles fit, and judges by the rulings a word that it would never suggest', async () => {
  const club = await openClub();
  expect(textOf(await club.run('review', { file: gcg('>ann: 8G SKI +24 24') }))).toContain('`tiles:fr`');
  await club.upload('wop\npow\nop');
  await club.run('ruling set', { word: 'pow', verdict: 'reject', reason: 'no' }, club.moderator());
  const verdictOn = async (word) => textOf(await club.run('review', { file: gcg(`>ann: OPW 8G ${word} +16 16`) }));
  expect(await verdictOn('POW')).toContain('not in the list: POW');
  expect(await verdictOn('WOP')).not.toContain('not in the list');
});

test('a member has one analysis running and one waiting', async () => {
  const club = await openClub();
  const [ann, gate] = [club.member('Ann'), {}];
  const held = new Promise((resolve) => Object.assign(gate, { open: resolve }));
  const searched = vi.spyOn(club.bot.services.engine, 'solve').mockReturnValue(held);
  const ask = async (who) => answerOf(await club.discord.app.slash(who, 'solve', { position: 'ZEBRA' }));
  const answers = [await ask(ann), await ask(ann), await ask(ann), await ask(club.member('Ben'))];
  await until('the refusal', () => !answers[2].loading && searched.mock.calls.length === 2);
  expect(titleOf(answers[2])).toMatch(/still working/);
  gate.open({ count: 0, moves: [] });
  await club.settle();
  expect([searched.mock.calls.length, titleOf(answers[1])]).toEqual([3, 'No word fits']);
});

test('a finished game can be reviewed, however much it looks like one in progress', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: ['ZEBRAST', 'AEINRST'] });
  const [first, second] = table.seats;
  await table.play(first, 'zebra', '8H');
  await table.confirm(second, 'Resign');
  const ended = [...club.discord.messages.values()].findLast((message) => labelsOf(message).includes('Review'));
  const lookalike = { grid: gridOf(['8H ZEBRA']), rack: [] };
  const inPlay = vi.spyOn(club.bot.services.features.game, 'boardsInPlay').mockResolvedValue([lookalike]);
  onTestFinished(() => inPlay.mockRestore());

  expect((await club.run('review', { file: gcg(ZEBRA) }, first)).attachments).toEqual([]);
  const review = await club.press(first, ended, 'Review');
  await club.press(first, review, 'Step through');
  expect(titleOf(review)).toBe('Turn 1 of 1');
});
