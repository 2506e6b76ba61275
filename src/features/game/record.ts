// All that a game's public messages show.
import { type Summary, summarise } from '../../core/board/game-summary.ts';
import { wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { Services } from '../../platform/feature.ts';
import type { Definition } from '../../words/definitions.ts';
import { definitionsOf, loadList } from '../lexicon/index.ts';
import { type Entry, entriesOf, findVoiding, type Voiding } from '../ratings/index.ts';
import { type MatchIn, seatOf } from './match.ts';
import type { Named } from './store.ts';

export interface BoardRecord extends Named<MatchIn<'playing' | 'over'>> {
  readonly summary: Summary;
  /** Of the last play's main word, unless that could still be challenged. */
  readonly meaning: Definition | undefined;
  /** In the order of the seats, once the game is over. */
  readonly entries: readonly Entry[];
  readonly voiding: Voiding | undefined;
}

export async function readBoard(services: Services, guildId: string, named: Named): Promise<BoardRecord | undefined> {
  const { id, match } = named;
  if (!('game' in match)) return undefined;
  const summary = summarise(match.game);
  const set = TILE_SETS[match.tiles];
  const isNews = match.game.events.slice(match.messages.fromEvent).some(({ kind }) => kind === 'play');
  const word = isNews && !summary.canChallenge && summary.lastPlay && wordOf(summary.lastPlay.play.tiles);
  const [meaning] = word
    ? await definitionsOf(services, { set, list: await loadList(services, guildId, set) }, word)
    : [];
  const entries = match.phase === 'over' ? await entriesOf(services.db, id) : [];
  entries.sort((a, b) => seatOf(match, a.memberId) - seatOf(match, b.memberId));
  return {
    ...named,
    match,
    summary,
    meaning,
    entries,
    voiding: entries[0]?.stage === 'void' ? await findVoiding(services.db, id) : undefined,
  };
}
