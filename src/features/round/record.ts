// All that a round's messages show.
import { wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { Services } from '../../platform/feature.ts';
import type { Definition } from '../../words/definitions.ts';
import { type Disputes, disputesOn } from '../cases/index.ts';
import { definitionsOf, loadList } from '../lexicon/index.ts';
import { bestOf, type RackPlay } from '../racks/index.ts';
import { rackPost } from './progress.ts';
import {
  countPlayers,
  findRack,
  findRound,
  isGoing,
  playsOn,
  type Round,
  type RoundPlay,
  type RoundRack,
  type Total,
  totalsAfter,
} from './store.ts';

const PODIUM_STEPS = 3;

export interface OpenRack {
  readonly kind: 'open';
  readonly round: Round;
  readonly rack: RoundRack;
  readonly played: number;
}

export interface RevealedRack {
  readonly kind: 'revealed';
  readonly round: Round;
  readonly rack: RoundRack;
  readonly plays: readonly RoundPlay[];
  readonly totals: readonly Total[];
  readonly meaning: Definition | undefined;
  readonly disputes: Disputes;
}

export interface Podium {
  readonly kind: 'podium';
  readonly round: Round;
  readonly totals: readonly Total[];
  /** The highest word of each of the first three. */
  readonly topPlays: readonly (RackPlay | undefined)[];
}

async function readPodium({ db }: Services, round: Round): Promise<Podium> {
  const totals = await totalsAfter(db, round.id, round.current);
  const plays: RoundPlay[] = [];
  for (let number = 1; number <= round.current; number++) plays.push(...(await playsOn(db, round.id, number)));
  plays.sort((a, b) => b.points - a.points);
  const topPlays = totals
    .slice(0, PODIUM_STEPS)
    .map(({ memberId }) => plays.find((play) => play.memberId === memberId && play.points > 0)?.play);
  return { kind: 'podium', round, totals, topPlays };
}

/** Rack 0 stands for the podium. */
export async function readRound(
  services: Services,
  guildId: string,
  id: string,
  number: number,
): Promise<OpenRack | RevealedRack | Podium | undefined> {
  const { db } = services;
  const round = await findRound(db, guildId, id);
  if (round && number === 0) return isGoing(round) ? undefined : readPodium(services, round);
  const dealt = round && (await findRack(db, id, number));
  if (!dealt) return undefined;
  if (round.phase === 'open' && round.current === number)
    return { kind: 'open', round, rack: dealt, played: await countPlayers(db, { roundId: id, number }) };

  const plays = await playsOn(db, id, number);
  const best = bestOf(
    dealt.best,
    plays.map(({ play }) => play),
  );
  const set = TILE_SETS[round.tiles];
  const [meaning] = best
    ? await definitionsOf(services, { set, list: await loadList(services, guildId, set) }, wordOf(best.tiles))
    : [];
  const disputes = await disputesOn(services, rackPost(round, number).postId);
  return {
    kind: 'revealed',
    round,
    rack: { ...dealt, best },
    plays,
    meaning,
    disputes,
    totals: await totalsAfter(db, id, number),
  };
}
