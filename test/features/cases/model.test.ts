// Random plays, disputes and rulings on the features' own actions, held after each step to a model of the two rules.
import { expect, onTestFinished, test, vi } from 'vitest';
import { TILE_SETS } from '../../../src/core/tiles/tile-sets.ts';
import * as cases from '../../../src/features/cases/index.ts';
import { answerInvitation, invite } from '../../../src/features/contests/index.ts';
import { nextDailyRack, playDaily, startDaily } from '../../../src/features/daily/index.ts';
import { playInDuel } from '../../../src/features/duel/index.ts';
import { features } from '../../../src/features/index.ts';
import { addUpload, lastRuling, useList } from '../../../src/features/lexicon/index.ts';
import * as dealing from '../../../src/features/racks/rules/deal.ts';
import { voidResult } from '../../../src/features/ratings/index.ts';
import { playInRound, startRound, stopRound } from '../../../src/features/round/index.ts';
import { MIGRATIONS } from '../../../src/migrations/index.ts';
import { inGuild } from '../../../src/platform/db/guilds.ts';
import { saveMember } from '../../../src/platform/db/members.ts';
import { openDatabase } from '../../../src/platform/db/open.ts';
import { Scheduler } from '../../../src/platform/schedule/scheduler.ts';
import { DAY, HOUR } from '../../support/club.ts';
import { scratchDatabase } from '../../support/databases.ts';
import { pick, seeded } from '../../support/random.ts';
import { RuleModel, scoreOnSquares } from '../../support/rule-model.ts';
import { lexiconOf } from '../../support/words.ts';

const SEEDS = [1, 2];
const STEPS = 200;
const { en } = TILE_SETS;
// Every deal is this rack, so that the same few words meet again and again.
const RACK = {
  setKey: 'en',
  tiles: [...'ABERSTZ'],
  squares: ['plain', 'TL', 'DL', 'plain', 'DW', 'plain', 'plain'],
  par: null,
};
const [good, worst, nonsense] = ['ZEBRA', 'AT', 'BZERTS'];
const WORDS = [good, worst, nonsense];
const BUILT_IN = [good, worst];
const UPLOADED = [good, nonsense];

async function openTable(seed) {
  vi.spyOn(dealing, 'dealRack').mockImplementation((_, __, dealtAt) => ({ ok: true, value: { ...RACK, dealtAt } }));
  vi.spyOn(dealing, 'whyUndealable').mockReturnValue(undefined);
  onTestFinished(() => vi.restoreAllMocks());
  const scratch = await scratchDatabase();
  const database = await openDatabase(scratch.url, MIGRATIONS);
  onTestFinished(() => database.close().then(scratch.remove));
  let time = Date.parse('2027-03-01T12:00:00Z');
  const [db, now, guildId, errors] = [database.reader, () => time, '1', []];
  const log = { error: (entry) => errors.push(entry) };
  const bot = {
    db,
    database,
    features,
    now,
    log,
    countedUntil: now,
    owed: new Set(),
    random: seeded(1),
    keyedHash: String,
  };
  const [jobs, posts] = [{ run() {} }, { refresh() {} }];
  const uptime = { shards: [{ shardCount: 1, shardId: 0, countedUntil: Number.MAX_SAFE_INTEGER }] };
  const scheduler = new Scheduler(bot, { jobs, posts, uptime });
  const destination = { channelId: '2', locale: 'en', canPost: 1, token: null, tokenAt: 0 };
  const members = [];
  for (const name of ['Ann', 'Bob', 'Cyd', 'Dee']) {
    const actor = { guildId, userId: name, name, destination, roles: [], managesMessages: true };
    members.push({ ...actor, id: await inGuild(bot, guildId, (change) => saveMember(change, actor)) });
  }

  const [model, random] = [new RuleModel(now, BUILT_IN), seeded(seed)];
  const any = (items) => pick(random, items);
  const two = () =>
    members
      .map((member) => [random(99), member])
      .sort(([a], [b]) => a - b)
      .slice(2)
      .map(([, member]) => member);
  const subject = (word) => ({ tiles: 'en', word });
  const verdictOf = (allows) => (allows ? 'allow' : 'reject');
  const openCases = () => db.selectFrom('cases').selectAll().where('ending', 'is', null).orderBy('number').execute();
  const today = () => Math.floor(time / DAY);

  async function pass(ms) {
    time += ms;
    await scheduler.sweep();
    model.passTime();
  }

  async function rule(by = any(members), word = any(WORDS)) {
    const allows = any([true, true, false, false, undefined]);
    if (allows === undefined) expect((await cases.removeRuling(bot, by, subject(word))).ok).toBe(model.isRuled(word));
    else await cases.ruleOnWords(bot, by, en, [word], verdictOf(allows), 'because');
    if (allows !== undefined || model.isRuled(word)) model.rule(by, word, allows);
  }

  async function changeList(by = any(members)) {
    const list = any([BUILT_IN, UPLOADED]);
    const packed = {
      graph: lexiconOf(en, list).list.graph,
      definitions: new Map(),
      report: { wordCount: list.length },
    };
    await inGuild(bot, guildId, async (change) => {
      const about = { tiles: 'en', memberId: by.id };
      const uploadId = list === UPLOADED ? await addUpload(change, { ...about, name: 'Ours' }, packed) : null;
      await useList(change, { ...about, uploadId });
    });
    model.changeList(by, list);
  }

  /** Words are sealed, and the players meddle before the reveal. */
  async function playOut(contest, players, sourceId, keyOf, seal) {
    const words = players.map(() => any(WORDS));
    for (let left = random(4); left > 0; left--) {
      await pass(1000);
      const by = any([...players, any(members)]);
      await (random(3) === 0 ? changeList(by) : rule(by, any(words)));
    }
    await pass(1000);
    // Each tries words until one is sealed: a valid one, the third that is not, or one that they insist on.
    for (const [side, player] of players.entries()) {
      for (let tried = new Set(), isSealed = false; !isSealed; ) {
        if (tried.size > 0) words[side] = any(WORDS);
        const [typed, insists] = [words[side], random(2) === 0];
        isSealed = model.seals(contest, player, tried.add(typed), typed, insists);
        const { value } = await seal(player, { typed, insists });
        expect(value.attempt.sealed !== null).toBe(isSealed);
      }
    }
    for (const [side, player] of players.entries()) {
      const play = model.reveal(contest, player, words[side], scoreOnSquares(words[side], RACK.squares));
      Object.assign(play, { sourceId, key: keyOf(player, side) });
    }
  }

  function begin(game, players, more) {
    const contest = { game, players, dealtAt: time, day: today(), plays: [], ...more };
    model.contests.push(contest);
    return contest;
  }

  async function duel() {
    const players = two();
    const wish = {
      kind: 'duel',
      tiles: 'en',
      terms: { rackCount: 1 },
      players: players.map((one) => ({ ...one, kind: 'member' })),
    };
    const id = (await invite(bot, players[0], wish)).value.postId;
    await answerInvitation(bot, players[1], { kind: 'duel', id }, 'accept');
    const rated = model.contests.filter(
      (old) => old.playedAt && !old.isVoid && old.day === today() && players.every((one) => old.players.includes(one)),
    );
    const contest = begin('duel', players, { id });
    const seal = (player, word) => playInDuel(bot, player, { id, number: 1 }, word);
    await playOut(contest, players, id, (_, side) => `0.${side}`, seal);
    if (rated.length < 3) contest.playedAt = players.map((player) => model.figureOf(player, 'duel'));
  }

  async function daily() {
    const player = any(members);
    const dealt = model.contests.find(({ game, day }) => game === 'daily' && day === today());
    const done = dealt?.plays.filter((play) => play.player === player) ?? [];
    if (done.length === 3) return;
    const number = done.length + 1;
    const opening = done[0] ? nextDailyRack(bot, player, { id: done[0].sourceId, number }) : startDaily(bot, player);
    const id = (await opening).value.postId;
    const contest = dealt ?? begin('daily', []);
    if (number === 1) contest.players.push(player);
    await playOut(
      contest,
      [player],
      id,
      () => String(number),
      (_, word) => playDaily(bot, player, { id, number }, word),
    );
  }

  async function round() {
    const players = two();
    const sourceId = (await startRound(bot, players[0], { tiles: 'en', rackCount: 1, seconds: 90 })).value.postId;
    const [id] = sourceId.split('/');
    const seal = (player, word) => playInRound(bot, player, { id, number: 1 }, word);
    await playOut(begin('round', players), players, sourceId, (player) => player.id, seal);
    await stopRound(bot, players[0], id);
  }

  const recentPlay = () => any(model.contests.slice(-3).flatMap(({ plays }) => plays));

  async function pressDispute(play = recentPlay()) {
    if (!play) return;
    const member = play.contest.game === 'daily' ? play.player : any(play.contest.players);
    await cases.disputePlay(bot, member, play.sourceId, play.key);
    if (model.isDisputable(play) && model.wants(member, play)) model.dispute(member, play.word, [play]);
    else if (play.state === 'following' && model.isRuled(play.word) && model.wants(member, play))
      if (!play.contest.isVoid && time < play.revealedAt + DAY) model.join(member, play.word);
  }

  async function typeDispute(member = any(members), word = any(WORDS)) {
    await cases.disputeWord(bot, member, subject(word));
    model.dispute(
      member,
      word,
      model.playsOf(word).filter(({ player }) => player === member),
    );
  }

  async function appeal(member = any(members), word = any(WORDS)) {
    if (!model.isRuled(word)) return;
    await cases.appeal(bot, member, (await lastRuling(db, guildId, subject(word))).number, 'think again');
    model.appeal(member, word);
  }

  async function decide(by = any(members), allows = random(2) === 0) {
    const open = any(await openCases());
    if (!open) return;
    const { ok } = await cases.decideCase(bot, by, open.id, verdictOf(allows), 'because');
    expect(ok).toBe(model.mayDecide(by, open.word, allows));
    if (ok) model.rule(by, open.word, allows);
  }

  async function withdraw() {
    const open = any(await openCases());
    if (!open) return;
    await cases.withdrawCase(bot, model.cases.get(open.word).asker, open.id);
    const heirs = model.withdraw(open.word);
    const heir = (await openCases()).find(({ id }) => id === open.id)?.memberId;
    if (heirs.length > 0) model.cases.get(open.word).asker = heirs.find(({ id }) => id === heir);
  }

  async function askJoinAndWithdraw(play = recentPlay()) {
    await typeDispute(any(members), play?.word);
    await pressDispute(play);
    await withdraw();
  }

  async function cancel(by = any(members)) {
    const contest = any(model.contests.filter(({ game, isVoid }) => game === 'duel' && !isVoid));
    if (!contest) return;
    contest.isVoid = !contest.players.includes(by);
    expect((await voidResult(bot, by, contest.id, 'because')).ok).toBe(contest.isVoid);
  }

  async function check() {
    const rows = await db.selectFrom('standings').selectAll().where('period', '=', 'all').execute();
    const scoreOf = ({ id }, game) => rows.find((row) => row.memberId === id && row.game === game)?.score ?? 0;
    for (const [game, start] of Object.entries({ duel: 1200, daily: 0, round: 0 }))
      expect(
        members.map((member) => start + scoreOf(member, game)),
        game,
      ).toEqual(members.map((member) => model.figureOf(member, game)));
    expect(members.reduce((sum, member) => sum + scoreOf(member, 'duel'), 0)).toBe(0);

    const entries = await db.selectFrom('entries').selectAll().where('game', '=', 'duel').execute();
    const duels = model.contests.filter(({ game, isVoid }) => game === 'duel' && !isVoid);
    const sidesOf = ({ id, players }) =>
      players.map((player) => entries.find(({ sourceId, memberId }) => sourceId === id && memberId === player.id));
    expect(duels.map(sidesOf).map(([a, b]) => [a.points, b.points, a.result, a.ratingChange + b.ratingChange])).toEqual(
      duels
        .map((duel) => duel.players.map((player) => model.pointsOf(duel, player)))
        .map(([a, b]) => [a, b, a === b ? 'tie' : a > b ? 'win' : 'loss', 0]),
    );
    expect((await openCases()).map(({ word, memberId }) => [word, memberId])).toEqual(
      [...model.cases].map(([word, { asker }]) => [word, asker.id]),
    );
    expect(errors).toEqual([]);
  }

  const wait = () => pass(any([HOUR, DAY, 15 * DAY, 29 * DAY]));
  const steps = [
    [5, duel],
    [3, daily],
    [2, round],
    [9, pressDispute],
    [4, typeDispute],
    [5, rule],
    [3, decide],
    [1, withdraw],
    [3, askJoinAndWithdraw],
    [2, appeal],
    [1, changeList],
    [1, cancel],
    [3, wait],
  ].flatMap(([weight, step]) => Array(weight).fill(step));

  async function step() {
    await pass(1000);
    await any(steps)();
    await check();
  }
  return { step, seen: model.seen };
}

test('results, ratings and open cases are what the two rules give, and rating changes sum to zero', {
  timeout: 300_000,
}, async () => {
  const runs = [];
  for (const seed of SEEDS) {
    const { step, seen } = await openTable(seed);
    for (let done = 0; done < STEPS; done++)
      await step().catch((error) => {
        error.message = `Seed ${seed}, step ${done}: ${error.message}`;
        throw error;
      });
    runs.push(seen);
  }
  // A run in which a rule never mattered would prove nothing about it.
  expect(Object.keys(runs[0]).filter((effect) => runs.every((seen) => seen[effect] === 0))).toEqual([]);
});
