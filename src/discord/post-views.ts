import { readDailyRecord } from '../actions/daily.ts';
import { definitionsOf, loadLexicon } from '../actions/lexicons.ts';
import type { Services } from '../actions/services.ts';
import { TILE_SETS } from '../core/tiles/tile-sets.ts';
import { findCase } from '../storage/cases.ts';
import { readDuelRecord } from '../storage/duels.ts';
import type { Post } from '../storage/posts.ts';
import { earlierRuling, rulingByNumber } from '../storage/rulings.ts';
import { caseCard } from '../views/cases.ts';
import { dailyView } from '../views/daily.ts';
import { duelView } from '../views/duel.ts';
import type { View } from '../views/view.ts';

async function caseView(services: Services, { id, guildId }: Post): Promise<View | undefined> {
  const { db } = services;
  const found = await findCase(db, guildId, id);
  if (!found) return undefined;
  const lexicon = await loadLexicon(services, guildId, TILE_SETS[found.tiles], []);
  return caseCard({
    case: found,
    lexicon,
    definition: (await definitionsOf(services, lexicon, found.word))[0],
    earlier: await earlierRuling(db, found, found.rulingNumber),
    ruling: found.rulingNumber === null ? undefined : await rulingByNumber(db, guildId, found.rulingNumber),
  });
}

/** What a post should show now, from the database alone. */
export async function viewOfPost(services: Services, post: Post): Promise<View | undefined> {
  if (post.kind === 'case') return caseView(services, post);
  if (post.kind === 'duel') {
    const record = await readDuelRecord(services.db, post.id);
    return record && duelView(record);
  }
  const record = await readDailyRecord(services, post.id);
  return record && dailyView(record);
}
