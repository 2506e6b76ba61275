// All that a duel's messages show.
import { wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { Services } from '../../platform/feature.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import type { Definition } from '../../words/definitions.ts';
import { type Disputes, disputesOn } from '../cases/index.ts';
import { invitationClockOf, type Lineup, membersOf, type Rated, readLineup, readRated } from '../contests/index.ts';
import { definitionsOf, loadList } from '../lexicon/index.ts';
import { bestOf, type RackPlay } from '../racks/index.ts';
import { type Duel, duelOutcome, topPlayOf } from './duel.ts';
import { CLOCKS } from './kinds.ts';
import { findDuel, type StoredDuel } from './store.ts';

export type NamedDuel = StoredDuel & Lineup<'duel'>;

export interface DuelRecord extends NamedDuel, Rated {
  readonly dueAt: number;
  readonly disputes: Disputes;
  /** Of the winning word and the best word. */
  readonly meanings: ReadonlyMap<string, Definition | undefined>;
}

/** What a reveal dwells on: the duel's highest words once it is over, and until then the last rack's. */
export function highlightsOf(duel: Duel): { shown: Duel; best: RackPlay | null } {
  const revealed = duel.racks.filter((rack) => rack.revealed);
  const shown = { ...duel, racks: duel.phase === 'finished' ? revealed : revealed.slice(-1) };
  const bests = shown.racks.flatMap(({ best, plays }) => bestOf(best, plays) ?? []);
  return { shown, best: bests.sort((a, b) => b.points - a.points)[0] ?? null };
}

export async function readNamedDuel(services: Services, guildId: string, id: string): Promise<NamedDuel | undefined> {
  const stored = await findDuel(services, guildId, id);
  return stored && { ...stored, ...(await readLineup(services, stored.contest)) };
}

/** When the present phase ends. */
export async function phaseDueAt({ db, now }: Services, { contest, duel }: StoredDuel): Promise<number> {
  const clocks = {
    early: invitationClockOf,
    live: CLOCKS.liveRack,
    between: CLOCKS.between,
    'own-time': CLOCKS.ownTime,
  };
  const clock = duel.phase in clocks && clocks[duel.phase as keyof typeof clocks];
  return (clock && (await dueAtOf(db, clock(contest)))) || now();
}

async function meaningsFor(services: Services, { contest, duel }: StoredDuel): Promise<DuelRecord['meanings']> {
  const { shown, best } = highlightsOf(duel);
  const outcome = duelOutcome(shown);
  const winning = topPlayOf(shown, outcome === 'tie' ? 0 : outcome);
  const set = TILE_SETS[contest.tiles];
  const list = await loadList(services, contest.guildId, set);
  const meanings = new Map<string, Definition | undefined>();
  for (const word of new Set([winning?.valid && winning, best].flatMap((play) => (play ? wordOf(play.tiles) : []))))
    meanings.set(word, (await definitionsOf(services, { set, list }, word))[0]);
  return meanings;
}

export async function readDuelRecord(services: Services, stored: StoredDuel): Promise<DuelRecord> {
  const { contest, duel } = stored;
  const bare = {
    ...stored,
    ...(await readLineup(services, contest)),
    ...(await readRated(services, contest)),
    dueAt: await phaseDueAt(services, stored),
    disputes: { statuses: new Map(), until: undefined },
    meanings: new Map(),
  };
  if (!duel.racks[0]?.revealed) return bare;
  return {
    ...bare,
    disputes: await disputesOn(services, contest.id, (play) =>
      membersOf(contest).some((member) => (member === play.memberId) !== (play.valid === 1)),
    ),
    meanings: duel.phase === 'live' ? new Map() : await meaningsFor(services, stored),
  };
}
