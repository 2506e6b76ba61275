// Reads what `judgeFairly` needs. Only the changes that players have made since the deal call for a word's history.
import { judge, type WordList } from '../../core/graph/lexicon.ts';
import { isSpelledBy } from '../../core/tiles/spelling.ts';
import type { Tile, TileSet } from '../../core/tiles/tile-sets.ts';
import type { Services } from '../../platform/feature.ts';
import { type FairVerdict, judgeFairly, type Stake } from './fairness.ts';
import { listAfter } from './lists.ts';
import { loadLexicon } from './load.ts';
import { listChanges } from './store/lists.ts';
import { historiesTouchedBy } from './store/rulings.ts';

/** Says whether a word is valid in one member's play, leaving out the rulings and lists by which a player would gain. */
export type WordJudge = (tiles: readonly Tile[], player: string | null) => FairVerdict;

type Deal = Omit<Stake, 'player'>;

export async function wordJudgeFor(services: Services, guildId: string, set: TileSet, deal: Deal): Promise<WordJudge> {
  const lexicon = await loadLexicon(services, guildId, set);
  const histories = await historiesTouchedBy(services.db, guildId, set.key, deal);
  const changes = await listChanges(services.db, guildId, set.key);
  const since = changes.filter(({ at }) => at >= (deal.beganAt ?? deal.dealtAt));
  const atDeal = await listAfter(services, set, changes[since.length]);
  const lists = await Promise.all(
    since.reverse().map(async (change) => ({ ...change, list: await listAfter(services, set, change) })),
  );

  return (tiles, player) => {
    const isIn = (list: WordList | undefined): boolean =>
      judge({ set, list, rulings: new Map() }, tiles).valid === true;
    const current = judge(lexicon, tiles);
    const history = isSpelledBy(set, tiles) ? histories.get(tiles.join('')) : undefined;
    if (!history && current.source === 'ruling') return { valid: current.valid, ruled: true, setAside: false };
    const listEvents = lists.map(({ memberId, at, list }) => ({ memberId, at, listed: isIn(list) }));
    const events = [...listEvents, ...(history ?? [])].sort((a, b) => a.at - b.at);
    return judgeFairly(isIn(atDeal), events, { ...deal, player });
  };
}
