// The steps that every change to a duel shares. All run inside the server's transaction.
import { type Duel, membersOf } from '../core/duel.ts';
import { applyDeadline, type Table } from '../core/duel-rules.ts';
import { TILE_SETS, type TileSetKey } from '../core/tiles/tile-sets.ts';
import { addPlayers, findDuel, type StoredDuel, updateDuel } from '../storage/duels.ts';
import { closeRound, openRound } from '../storage/open-rounds.ts';
import { markBehind } from '../storage/posts.ts';
import { isEverydayWord } from '../words/built-in.ts';
import { loadLexicon } from './lexicons.ts';
import type { Services } from './services.ts';
import { countResult, settleDuel } from './settle-duel.ts';

export async function tableFor(services: Services, guildId: string, tiles: TileSetKey): Promise<Table> {
  const set = TILE_SETS[tiles];
  const lexicon = await loadLexicon(services, guildId, set);
  return { lexicon, now: services.now(), random: services.random, isEveryday: (word) => isEverydayWord(set, word) };
}

/** Keeps the tables that are derived from a duel's state in step with it. */
export async function indexDuel({ db }: Services, stored: StoredDuel): Promise<void> {
  const { id, duel } = stored;
  await addPlayers(db, stored);
  await closeRound(db, id);
  if (duel.phase === 'playing') await openRound(db, id, membersOf(duel), duel.dueAt as number);
}

export async function saveDuel(services: Services, before: StoredDuel, duel: Duel): Promise<StoredDuel> {
  if (duel === before.duel) return before;
  const after = { ...before, duel };
  await updateDuel(services.db, after);
  await indexDuel(services, after);
  if (before.duel.phase === 'finished') await countResult(services.db, after);
  else if (duel.phase === 'finished') await settleDuel(services, after);
  await markBehind(services.db, after.id, services.now());
  return after;
}

/** The duel as it stands now: a deadline that has passed fires here, if the sweep has not got to it. */
export async function currentDuel(
  services: Services,
  guildId: string,
  id: string,
): Promise<{ stored: StoredDuel; table: Table; fired: boolean } | undefined> {
  const found = await findDuel(services.db, guildId, id);
  if (!found) return undefined;
  const table = await tableFor(services, guildId, found.duel.tiles);
  const stored = await saveDuel(services, found, applyDeadline(found.duel, table));
  return { stored, table, fired: stored !== found };
}
