// A score needs no database, so these two reads give way when storage fails or stalls.
import type { BaseInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { loadLexicon } from '../../src/actions/lexicons.ts';
import { DEFAULT_SETTINGS } from '../../src/core/records.ts';
import { wordOf } from '../../src/core/tiles/notation.ts';
import type { Score } from '../../src/core/tiles/scoring.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../../src/core/tiles/tile-sets.ts';
import type { Context } from '../../src/discord/command.ts';
import { within } from '../../src/platform/ops/within.ts';
import { settingsOf } from '../../src/storage/guilds.ts';
import type { Validity } from '../../src/views/verdict.ts';
import { isBarred } from './lookups.ts';

/** Twice this leaves time to answer within Discord's three seconds. */
const PATIENCE_MS = 900;

/** Read only when storage is out of reach, so that a French server does not suddenly score in English. */
const lastKnownTiles = new LRUCache<string, TileSetKey>({ max: 10_000 });

export async function scoringSet(
  { guildId }: BaseInteraction,
  { db, log }: Context,
  chosen?: TileSetKey,
): Promise<TileSet> {
  if (chosen || !guildId) return TILE_SETS[chosen ?? DEFAULT_SETTINGS.tiles];
  try {
    const { tiles } = await within(PATIENCE_MS, settingsOf(db, guildId));
    lastKnownTiles.set(guildId, tiles);
    return TILE_SETS[tiles];
  } catch (err) {
    log.warn({ err }, 'Scoring without the server’s settings');
    return TILE_SETS[lastKnownTiles.get(guildId) ?? DEFAULT_SETTINGS.tiles];
  }
}

export function validityFor(
  interaction: BaseInteraction,
  context: Context,
  set: TileSet,
  scores: readonly Score[],
): Promise<Validity> {
  const words = scores.map((score) => wordOf(score.tiles));
  const read = async (): Promise<Validity> =>
    (await isBarred(interaction, context)) ? 'hidden' : loadLexicon(context, interaction.guildId, set, words);
  return within(PATIENCE_MS, read()).catch((err) => {
    context.log.warn({ err }, 'Scoring without the word list');
    return 'unavailable';
  });
}
