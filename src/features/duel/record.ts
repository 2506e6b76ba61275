// All that a duel's messages show.
import { wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { type People, peopleById } from '../../platform/db/members.ts';
import type { Services } from '../../platform/feature.ts';
import type { Definition } from '../../words/definitions.ts';
import { type Disputes, disputesOn } from '../cases/index.ts';
import { definitionsOf, loadList } from '../lexicon/index.ts';
import { bestOf, type RackPlay } from '../racks/index.ts';
import { type Entry, entriesOf, findVoiding, type Voiding } from '../ratings/index.ts';
import { type Duel, duelOutcome, membersOf, topPlayOf } from './duel.ts';
import { findDuel, type StoredDuel } from './store.ts';

export interface NamedDuel extends StoredDuel {
  readonly people: People;
}

export interface DuelRecord extends NamedDuel {
  readonly disputes: Disputes;
  /** In the order of the seats, once the duel is finished. */
  readonly entries: readonly Entry[];
  readonly voiding: Voiding | undefined;
  /** Of the winning word and the best word. */
  readonly meanings: ReadonlyMap<string, Definition | undefined>;
}

/** What a reveal dwells on: the duel's highest words once it is over, and until then the last round's. */
export function highlightsOf(duel: Duel): { shown: Duel; best: RackPlay | null } {
  const revealed = duel.rounds.filter((round) => round.revealed);
  const shown = { ...duel, rounds: duel.phase === 'finished' ? revealed : revealed.slice(-1) };
  const bests = shown.rounds.flatMap(({ best, plays }) => bestOf(best, plays) ?? []);
  return { shown, best: bests.sort((a, b) => b.points - a.points)[0] ?? null };
}

export async function readNamedDuel({ db }: Services, guildId: string, id: string): Promise<NamedDuel | undefined> {
  const stored = await findDuel(db, guildId, id);
  return stored && { ...stored, people: await peopleById(db, [stored.duel.host, ...membersOf(stored.duel)]) };
}

async function meaningsFor(services: Services, guildId: string, duel: Duel): Promise<DuelRecord['meanings']> {
  const { shown, best } = highlightsOf(duel);
  const outcome = duelOutcome(shown);
  const winning = topPlayOf(shown, outcome === 'tie' ? 0 : outcome);
  const set = TILE_SETS[duel.tiles];
  const list = await loadList(services, guildId, set);
  const meanings = new Map<string, Definition | undefined>();
  for (const word of new Set([winning?.valid && winning, best].flatMap((play) => (play ? wordOf(play.tiles) : []))))
    meanings.set(word, (await definitionsOf(services, { set, list }, word))[0]);
  return meanings;
}

export async function readDuelRecord(services: Services, guildId: string, id: string): Promise<DuelRecord | undefined> {
  const named = await readNamedDuel(services, guildId, id);
  if (!named) return undefined;
  const { duel } = named;
  const bare = {
    ...named,
    disputes: { statuses: new Map(), until: undefined },
    entries: [],
    voiding: undefined,
    meanings: new Map(),
  };
  if (!duel.rounds[0]?.revealed) return bare;
  const members = membersOf(duel);
  const entries = duel.phase === 'finished' ? await entriesOf(services.db, id) : [];
  return {
    ...bare,
    disputes: await disputesOn(services, id, (play) =>
      members.some((member) => (member === play.memberId) !== (play.valid === 1)),
    ),
    entries: entries.sort((a, b) => members.indexOf(a.memberId) - members.indexOf(b.memberId)),
    voiding: entries[0]?.stage === 'void' ? await findVoiding(services.db, id) : undefined,
    meanings: duel.phase === 'playing' ? new Map() : await meaningsFor(services, guildId, duel),
  };
}
