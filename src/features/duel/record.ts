// All that a duel's messages show.

import { SIDES, type Side } from '../../core/pairs.ts';
import { wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { Services } from '../../platform/feature.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import type { Text } from '../../platform/text/catalogue.ts';
import type { Definition } from '../../words/definitions.ts';
import { type Disputes, disputesOn } from '../cases/index.ts';
import { invitationClockOf, type Lineup, membersOf, type Rated, readLineup, readRated } from '../contests/index.ts';
import { definitionsOf, loadList } from '../lexicon/index.ts';
import { type OpenRack, type Solution, solve } from '../racks/index.ts';
import { rackClockOf } from './clocks.ts';
import { DUEL } from './controls.ts';
import { type Duel, type DuelRack, duelOutcome, revealedRacks, topWordOf, wordAt } from './duel.ts';
import { CLOCKS, notesOf } from './kinds.ts';
import { say } from './messages.ts';
import { findDuel, type StoredDuel } from './store.ts';

export type NamedDuel = StoredDuel & Lineup<'duel'>;

export interface DuelRecord extends NamedDuel, Rated {
  readonly dueAt: number;
  readonly disputes: Disputes;
  /** By the rack's index, for the racks that the card dwells on. */
  readonly solutions: ReadonlyMap<number, Solution>;
  /** The winner's word, once a duel of one rack is over. A longer result has no room for it. */
  readonly winningWord: { readonly word: string; readonly meaning: Definition | undefined } | undefined;
}

export function rackTitle({ rackCount: count }: Duel, number: number): Text {
  return say(count > 1 ? 'title.rack' : 'title.duel', { number, count });
}

/** For a rack that is open to that side. */
export async function readOpenRack(
  { db, now }: Services,
  stored: StoredDuel,
  side: Side,
  number: number,
): Promise<OpenRack> {
  const {
    contest: { id },
    duel,
  } = stored;
  const { rack, attempts } = duel.racks[number - 1] as DuelRack;
  return {
    id,
    number,
    rack,
    attempt: attempts[side],
    dueAt: (await dueAtOf(db, rackClockOf(stored, side))) ?? now(),
    title: rackTitle(duel, number),
    controls: DUEL,
    noteSubject: duel.phase === 'live' ? notesOf(id, side) : undefined,
  };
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

/** By the text, since two forms of a word share one meaning. */
function isExplained(solutions: DuelRecord['solutions'], meaning: Definition | undefined): boolean {
  return [...solutions.values()].some(({ parMeaning }) => parMeaning?.text === meaning?.text);
}

/** Every rack once the duel is over, and until then the one that has just been revealed. */
async function solutionsOf(services: Services, { contest, duel }: StoredDuel): Promise<DuelRecord['solutions']> {
  const racks = [...revealedRacks(duel).entries()];
  const solutions = new Map<number, Solution>();
  for (const [index, dealt] of duel.phase === 'finished' ? racks : racks.slice(-1)) {
    const words = SIDES.map((side) => wordAt(dealt, side));
    const solution = await solve(services, contest.guildId, dealt.rack, words);
    const isRepeat = isExplained(solutions, solution.parMeaning);
    solutions.set(index, isRepeat ? { ...solution, parMeaning: undefined } : solution);
  }
  return solutions;
}

async function winningWordOf(
  services: Services,
  { contest, duel }: StoredDuel,
  solutions: DuelRecord['solutions'],
): Promise<DuelRecord['winningWord']> {
  const outcome = duelOutcome(duel);
  const top = duel.phase === 'finished' && duel.racks.length === 1 && topWordOf(duel, outcome === 'tie' ? 0 : outcome);
  if (!top) return undefined;
  const [set, word] = [TILE_SETS[contest.tiles], wordOf(top.tiles)];
  const [meaning] = await definitionsOf(services, { set, list: await loadList(services, contest.guildId, set) }, word);
  return isExplained(solutions, meaning) ? undefined : { word, meaning };
}

export async function readDuelRecord(services: Services, stored: StoredDuel): Promise<DuelRecord> {
  const { contest, duel } = stored;
  const bare = {
    ...stored,
    ...(await readLineup(services, contest)),
    ...(await readRated(services, contest)),
    dueAt: await phaseDueAt(services, stored),
    disputes: { statuses: new Map(), until: undefined },
    solutions: new Map(),
    winningWord: undefined,
  };
  if (!duel.racks[0]?.revealed) return bare;
  const solutions = duel.phase === 'live' ? new Map() : await solutionsOf(services, stored);
  return {
    ...bare,
    disputes: await disputesOn(services, contest.id, (play) =>
      membersOf(contest).some((member) => (member === play.memberId) !== (play.valid === 1)),
    ),
    solutions,
    winningWord: await winningWordOf(services, stored, solutions),
  };
}
