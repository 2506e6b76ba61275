// Who may have the computer look at a board, and how often.
import pLimit, { type LimitFunction } from 'p-limit';
import type { Position } from '../../core/board/position.ts';
import type { Lexicon } from '../../core/graph/lexicon.ts';
import { fail, ok } from '../../core/result.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { loadLexicon } from '../lexicon/index.ts';
import { whyNoSearch } from '../racks/index.ts';
import { showsOwnGame } from './own-game.ts';
import type { AnalysisResult } from './problems.ts';

const RUNNING_AND_WAITING = 2;

const queues = new Map<string, { readonly run: LimitFunction; size: number }>();

/** A member has one analysis running and one waiting. Another is refused. */
export async function inMembersTurn<Value>(
  { userId }: Caller,
  analyse: () => Promise<AnalysisResult<Value>>,
): Promise<AnalysisResult<Value>> {
  const queue = queues.get(userId) ?? { run: pLimit(1), size: 0 };
  if (queue.size === RUNNING_AND_WAITING) return fail({ code: 'busy' });
  queues.set(userId, queue);
  queue.size++;
  try {
    return await queue.run(analyse);
  } finally {
    if (--queue.size === 0) queues.delete(userId);
  }
}

/** The lexicon to search, if this caller may have the computer look at these positions. */
export async function lexiconFor(
  services: Services,
  caller: Caller,
  set: TileSet,
  positions: readonly Position[],
): Promise<AnalysisResult<Lexicon>> {
  const barred = await whyNoSearch(services, caller, positions.length === 1 ? (positions[0]?.racks[0] ?? []) : []);
  if (barred) return fail(barred);
  if (await showsOwnGame(services, caller.userId, positions)) return fail({ code: 'own-game' });
  const lexicon = await loadLexicon(services, caller.guildId, set);
  return lexicon.list ? ok(lexicon) : fail({ code: 'no-list', set });
}
