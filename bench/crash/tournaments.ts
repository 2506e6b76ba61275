// A club that plays one tournament after another. Duels end by a player's leaving, since other tables play racks.
import assert from 'node:assert/strict';
import { isOpen, NOBODY } from '../../src/features/tournament/rules/state.ts';
import { findTournament } from '../../src/features/tournament/store.ts';
import type { Tournament } from '../../src/features/tournament/tournament.ts';
import { memberIdOf } from '../../src/platform/db/members.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import type { Message } from '../../src/simulator/messages.ts';
import { type Actor, newId } from '../../src/simulator/people.ts';
import { answerOf, labelsOf, textOf, titleOf } from '../../test/support/reading.ts';
import { type Members, subjectOf } from '../members.ts';
import type { Table } from './table.ts';

const PLAYERS = 4;

type Play = 'in-person' | 'duel';

interface Seen {
  readonly id: string;
  readonly card: Message;
  readonly joined: Set<Actor>;
  /** Who was shown as whose opponent. */
  readonly pairs: [Actor, Actor][];
  /** Those who confirmed that they had lost, once for each time. */
  readonly losers: Actor[];
  readonly leavers: Set<Actor>;
}

export class Tournaments implements Table {
  readonly #members: Members;
  readonly #play: Play;
  readonly #host: Actor;
  readonly #seen: Seen[] = [];
  #players: Actor[] = [];
  #turn = 0;

  constructor(members: Members, play: Play) {
    this.#members = members;
    this.#play = play;
    this.#host = members.add('Organiser', { channelId: newId() });
  }

  /** Read from the screen, so that one whose answer a kill cut off is played too, and takes up none of the server's five. */
  #current(): Seen | undefined {
    const screen = this.#members.screenOf(this.#host.channelId as string);
    const card = screen.find((message) => labelsOf(message).includes('Leave'));
    if (card && !this.#seen.some((seen) => seen.card === card)) {
      // New members have used up no rate limit.
      const { channelId } = card;
      this.#players = Array.from({ length: PLAYERS }, (_, index) =>
        this.#members.add(`Player ${index}`, { channelId }),
      );
      const id = subjectOf(card, 'Leave');
      this.#seen.push({ id, card, joined: new Set(), pairs: [], losers: [], leavers: new Set() });
    }
    return this.#seen.find((seen) => seen.card === card);
  }

  async step(): Promise<void> {
    const [members, seen] = [this.#members, this.#current()];
    const format = this.#play === 'duel' ? 'knockout' : 'league';
    if (!seen) return void (await members.run(this.#host, 'tournament new', { name: 'Cup', format, play: this.#play }));
    if (labelsOf(seen.card).includes('My match')) return this.#playMatch(seen);
    if (!labelsOf(seen.card).includes('Join')) return;
    const newcomer = this.#players.find((player) => !seen.joined.has(player));
    const answer = answerOf(await members.press(newcomer ?? this.#host, seen.card, newcomer ? 'Join' : 'Start'));
    if (newcomer && (textOf(seen.card).includes(newcomer.name) || /already in/.test(titleOf(answer))))
      seen.joined.add(newcomer);
  }

  async #playMatch(seen: Seen): Promise<void> {
    const [members, player] = [this.#members, this.#players[this.#turn++ % PLAYERS] as Actor];
    const own = answerOf(await members.press(player, seen.card, 'My match'));
    const opponent = this.#players.find(({ name }) => titleOf(own) === `You play ${name}`);
    if (!opponent) return;
    seen.pairs.push([player, opponent]);
    const labels = labelsOf(own);
    if (labels.includes('Report'))
      await members.submit(await members.press(player, own, 'Report'), { mine: '400', theirs: '350' });
    else if (labels.includes('Confirm')) {
      if (answerOf(await members.press(player, own, 'Confirm')) === own) seen.losers.push(player);
    } else if (labels.includes('Start')) {
      const question = answerOf(await members.press(player, own, 'Leave'));
      await members.press(player, question, 'Leave');
      if (titleOf(question) === 'You’ve left') seen.leavers.add(player);
    }
  }

  async #stored(db: Db, { id }: Seen): Promise<Tournament> {
    const tournament = await findTournament(db, this.#host.guild?.id ?? '', id);
    assert.ok(tournament, `tournament ${id} is lost`);
    return tournament;
  }

  async assertNothingLost(db: Db): Promise<void> {
    for (const seen of this.#seen) {
      const { id, guildId, players, matches } = await this.#stored(db, seen);
      const seeds = new Map<Actor, number>();
      for (const actor of seen.joined) {
        const memberId = await memberIdOf(db, { guildId, userId: actor.id });
        const player = players.find((stored) => stored.memberId === memberId);
        assert.ok(player, `${actor.name} is lost from ${id}`);
        assert.ok(player.withdrawn || !seen.leavers.has(actor), `${actor.name} is back in ${id}`);
        seeds.set(actor, player.seed);
        const lost = matches.filter(
          ({ seeds, result }) => result.kind === 'played' && result.scores[seeds.indexOf(player.seed)] === 350,
        );
        assert.ok(lost.length >= seen.losers.filter((loser) => loser === actor).length, `a score is lost from ${id}`);
      }
      const paired = matches.filter(({ seeds }) => seeds[1] !== NOBODY).map(({ seeds }) => seeds.toSorted().join());
      assert.equal(new Set(paired).size, paired.length, `a pair meets twice in ${id}`);
      for (const pair of seen.pairs)
        assert.ok(
          paired.includes(
            pair
              .map((actor) => seeds.get(actor))
              .sort()
              .join(),
          ),
          `a pairing changed in ${id}`,
        );
    }
    const strays = await db
      .selectFrom('contests')
      .select('id')
      .where('isArranged', '=', 1)
      .where('id', 'not in', db.selectFrom('tournamentMatches').select('contestId').where('contestId', 'is not', null))
      .execute();
    assert.deepEqual(strays, [], 'a match was started twice');
  }

  async hasCaughtUp(db: Db): Promise<boolean> {
    for (const seen of this.#seen) {
      const { phase, matches, postedStage } = await this.#stored(db, seen);
      const isMovingOn = phase === 'going' && !matches.some((match) => isOpen(match) && match.stage === postedStage);
      if (isMovingOn || (phase === 'over') !== textOf(seen.card).includes('Won by')) return false;
    }
    return true;
  }

  confirmed(): Record<string, number> {
    return {
      'tournament matches decided': this.#seen.reduce(
        (sum, { losers, leavers }) => sum + losers.length + leavers.size,
        0,
      ),
      'whole tournaments': this.#seen.filter(({ card }) => textOf(card).includes('Won by')).length,
    };
  }
}
