// A case that would give away a word of today's daily is hidden until the day ends, and so are the rulings on it.
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { isEnglish } from '../../words/built-in.ts';
import { inflectionsOf } from '../../words/inflections.ts';
import type { Subject } from '../lexicon/index.ts';
import { casesHiddenAt } from './store/cases.ts';
import { playsWhere } from './store/plays.ts';

/** Until when a case that a member opens now is hidden. An appeal shows an earlier ruling, so it is hidden with that. */
export async function hideUntil(
  change: Change,
  { memberId, tiles, word, isAppeal }: Subject & { readonly memberId: string; readonly isAppeal: boolean },
): Promise<number> {
  const { db, guildId, now, features } = change;
  const earlier = isAppeal ? (await casesHiddenAt(db, guildId, now())).filter((hidden) => hidden.word === word) : [];
  const ends = [...earlier, ...(await playsWhere(db, { memberId, tiles, word }))].map(({ hiddenUntil }) => hiddenUntil);
  for (const { hiddenUntil } of Object.values(features))
    ends.push((await hiddenUntil?.(change, memberId, { tiles, word })) ?? 0);
  return Math.max(0, ...ends);
}

/** The words of the hidden cases, with their inflections, which would give them away. */
export async function hiddenWords({ db, now }: Services, guildId: string): Promise<string[]> {
  const hidden = await casesHiddenAt(db, guildId, now());
  return hidden.flatMap(({ tiles, word }) => [word, ...(isEnglish(TILE_SETS[tiles]) ? inflectionsOf(word) : [])]);
}
