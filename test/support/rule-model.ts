// The two rules of disputes, written down with no code of the bot's: lists of facts, and results worked out afresh.
const DAY = 86_400_000;

const VALUES = { A: 1, B: 3, E: 1, R: 1, S: 1, T: 1, Z: 10 };

/** For a word of up to six of those tiles. */
export function scoreOnSquares(word, squares) {
  const letters = [...word].reduce((sum, tile, at) => sum + VALUES[tile] * ({ DL: 2, TL: 3 }[squares[at]] ?? 1), 0);
  return squares.indexOf('DW') < word.length ? 2 * letters : letters;
}

export class RuleModel {
  /** { game, players, dealtAt, plays, isVoid }, and for a rated duel the ratings that it was played at. */
  contests = [];
  /** Every ruling, removal and change of list, oldest first. */
  log = [];
  /** The open cases, by word. */
  cases = new Map();
  /** How often each rule had an effect. */
  seen = {
    takenBack: 0,
    rescored: 0,
    turned: 0,
    setAside: 0,
    conceded: 0,
    tooOld: 0,
    lapsed: 0,
    passedOn: 0,
    appealed: 0,
  };
  #appeals = new Map();

  constructor(now, firstList) {
    this.now = now;
    this.firstList = firstList;
  }

  playsOf(word) {
    return this.contests.flatMap(({ plays, isVoid }) => (isVoid ? [] : plays)).filter((play) => play.word === word);
  }

  /** Rule 2. */
  #gains({ by, at }, makesValid, { player, contest }) {
    if (at < contest.dealtAt || !contest.players.includes(by)) return false;
    return makesValid === (by === player);
  }

  #isListed(play, until) {
    const changes = this.log.filter(({ list, at }) => list && at <= until);
    const says = (change) => (change?.list ?? this.firstList).includes(play.word);
    const isFair = (change) => !this.#gains(change, says(change), play);
    const takesBack = (change, index) =>
      says(change) ===
      says(
        changes
          .slice(0, index)
          .findLast((old) => old.at < play.contest.dealtAt || (old.by !== change.by && isFair(old))),
      );
    return says(changes.findLast((change, index) => isFair(change) || takesBack(change, index)));
  }

  /** The ruling that holds for a play, if any, and whether it is also the word's last. */
  #rulingFor(play) {
    const entries = this.log.filter(({ word }) => word === play.word);
    const counted = entries.findLast(
      (entry) => !this.#gains(entry, entry.allows ?? this.#isListed(play, entry.at), play),
    );
    return { allows: counted?.allows, isLast: counted === entries.at(-1) };
  }

  isRuled(word) {
    return this.log.findLast((entry) => entry.word === word)?.allows !== undefined;
  }

  /** The second chance. `tried` has this word too. */
  seals(contest, player, tried, word, insists) {
    const play = { contest, player, word };
    const isSealed = insists || tried.size === 3 || (this.#rulingFor(play).allows ?? this.#isListed(play, this.now()));
    this.seen.takenBack += Number(!isSealed);
    return isSealed;
  }

  reveal(contest, player, word, points) {
    const play = { contest, player, word, points, revealedAt: this.now(), state: 'undisputed' };
    const { allows, isLast } = this.#rulingFor(play);
    play.valid = allows ?? this.#isListed(play, this.now());
    this.seen.setAside += Number(!isLast);
    contest.plays.push(play);
    return play;
  }

  #score(play, valid) {
    const before = this.#gainOf(play.contest);
    this.seen.rescored += Number(play.valid !== valid);
    play.valid = valid;
    this.seen.turned += Number(before !== this.#gainOf(play.contest));
  }

  #follows({ state, revealedAt }) {
    return state !== 'undisputed' && this.now() < revealedAt + 30 * DAY;
  }

  /** Whoever would like a play to go the other way. */
  wants(member, { player, valid }) {
    return valid ? member !== player : member === player;
  }

  isDisputable(play) {
    const isFree = play.state === 'undisputed' || (play.state === 'waiting' && !this.wants(play.disputer, play));
    return isFree && !play.contest.isVoid && this.now() < play.revealedAt + DAY;
  }

  #open(word, asker) {
    if (this.cases.has(word)) return true;
    if ([...this.cases.values()].filter((open) => open.asker === asker).length === 3) return false;
    return Boolean(this.cases.set(word, { asker, at: this.now(), joiners: [] }));
  }

  join(member, word) {
    const open = this.cases.get(word);
    if (open && open.asker !== member) open.joiners.push(member);
  }

  /** Plays of one word that were revealed together are disputed together. */
  dispute(member, word, aimedAt) {
    const plays = this.playsOf(word).filter(
      (play) => this.isDisputable(play) && aimedAt.some(({ sourceId }) => sourceId === play.sourceId),
    );
    this.join(member, word);
    const isSettled = (play) => this.#rulingFor(play).isLast && this.isRuled(word);
    if (!(this.isRuled(word) && plays.every(isSettled)) && !this.#open(word, member)) return;
    for (const play of plays) {
      Object.assign(play, { disputer: member, state: isSettled(play) ? 'following' : 'waiting' });
      this.#score(play, this.#rulingFor(play).allows ?? play.valid);
    }
  }

  appeal(member, word) {
    if (this.now() < (this.#appeals.get(word) ?? 0) + 30 * DAY) return;
    if (this.cases.has(word)) return this.join(member, word);
    if (!this.#open(word, member)) return;
    this.cases.get(word).isAppeal = true;
    this.seen.appealed++;
  }

  mayDecide(by, word, allows) {
    return !this.playsOf(word).some((play) => this.#follows(play) && this.#gains({ by, at: this.now() }, allows, play));
  }

  /** Rule 1. `allows` is undefined for a removal. */
  rule(by, word, allows) {
    const entry = { by, word, allows, at: this.now() };
    this.log.push(entry);
    if (allows === undefined) return;
    if (this.mayDecide(by, word, allows)) {
      if (this.cases.get(word)?.isAppeal) this.#appeals.set(word, this.cases.get(word).at);
      this.cases.delete(word);
    }
    for (const play of this.playsOf(word).filter(({ state }) => state !== 'undisputed')) {
      const changes = Number(play.valid !== allows);
      if (!this.#follows(play)) this.seen.tooOld += changes;
      else if (this.#gains(entry, allows, play)) this.seen.setAside++;
      else {
        if (play.contest.players.includes(by)) this.seen.conceded += changes;
        play.state = 'following';
        this.#score(play, allows);
      }
    }
  }

  changeList(by, list) {
    this.log.push({ by, list, at: this.now() });
  }

  /** The members who still wait for the case, once its asker has gone. */
  withdraw(word) {
    const waiting = this.playsOf(word).filter(({ state }) => state === 'waiting');
    const open = this.cases.get(word);
    const { asker } = open;
    open.joiners = open.joiners.filter((member) => member !== asker);
    for (const play of waiting) if (play.disputer === asker) play.state = 'undisputed';
    const heirs = [...waiting.map(({ disputer }) => disputer), ...open.joiners].filter((member) => member !== asker);
    if (heirs.length === 0) this.cases.delete(word);
    else this.seen.passedOn++;
    return heirs;
  }

  passTime() {
    for (const [word, { at }] of this.cases) {
      if (this.now() < at + 14 * DAY) continue;
      this.cases.delete(word);
      this.seen.lapsed++;
      for (const play of this.playsOf(word)) if (play.state === 'waiting') play.state = 'undisputed';
    }
  }

  pointsOf({ plays }, member) {
    return plays.reduce((sum, { player, valid, points }) => sum + (player === member && valid ? points : 0), 0);
  }

  /** The first player's Elo gain. */
  #gainOf(duel) {
    if (!duel.playedAt || duel.isVoid) return 0;
    const [first, second] = duel.players.map((member) => this.pointsOf(duel, member));
    const expected = 1 / (1 + 10 ** ((duel.playedAt[1] - duel.playedAt[0]) / 400));
    return Math.round(32 * ((Math.sign(first - second) + 1) / 2 - expected));
  }

  /** A member's figure in a game's table of all time. */
  figureOf(member, game) {
    const theirs = this.contests.filter((contest) => contest.game === game && contest.players.includes(member));
    return game === 'duel'
      ? theirs.reduce((sum, duel) => sum + (duel.players[0] === member ? 1 : -1) * this.#gainOf(duel), 1200)
      : theirs.reduce((sum, contest) => sum + this.pointsOf(contest, member), 0);
  }
}
