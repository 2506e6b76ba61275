// What a board game brings to `contests`.
import { summarise } from '../../core/board/game-summary.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { sendPost } from '../../platform/posts/outbox.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { type ContestKind, cardOf, noteWaiting, readLineup } from '../contests/index.ts';
import { loadList } from '../lexicon/index.ts';
import type { BoardGame } from './board-game.ts';
import { homeOf, liveBoardOf, redrawBoards, settleAt } from './boards.ts';
import { stopTurn } from './clock.ts';
import { TERMS } from './format.ts';
import { DEADLINES } from './kinds.ts';
import { readBoard } from './record.ts';
import { dealGame, saveMove } from './save.ts';
import { deleteScores, gameOf } from './store.ts';
import { cardView, listingOf, termsLines } from './views/lobby.ts';
import { noListRefusal } from './views/refusals.ts';

export const contestKind: ContestKind<'game'> = {
  terms: TERMS,
  command: '/game new',
  limits: { going: 20, invitations: 20 },
  drawsLots: true,
  whyUnplayable: async (change, tiles) =>
    (await loadList(change, change.guildId, TILE_SETS[tiles])) ? undefined : noListRefusal(TILE_SETS[tiles]),
  /** A thread takes a request, which a due job makes. Without one the game begins at once, in place. */
  async begin(change, contest, { destination, canThread }) {
    await settleAt(change, contest.id, destination);
    if (contest.isArranged) await sendPost(change, cardOf(contest), destination);
    if (!canThread) return dealGame(change, contest);
    await setDeadline(change, DEADLINES.thread(contest), change.now());
    await noteWaiting(change, contest, []);
  },
  async forfeit(change, contest, seat) {
    // Even a game whose thread is still being made ends with a result, which a tournament may be waiting for.
    if (!(await gameOf(change.db, contest))) await dealGame(change, contest);
    await saveMove(change, (await gameOf(change.db, contest)) as BoardGame, seat, { kind: 'resign' });
  },
  async onClosed(change, contest) {
    await stopTurn(change, contest);
    await redrawBoards(change, contest.id);
  },
  async onVoided(change, { id }) {
    await deleteScores(change, id);
    await redrawBoards(change, id);
  },
  onRematchChanged: (change, { id }) => redrawBoards(change, id),
  proposalOf:
    async (_, { terms }) =>
    (locale) => ({ text: termsLines(locale, terms) }),
  async drawCard(services, contest, post) {
    const [boardGame, { channelId }] = [await gameOf(services.db, contest), await homeOf(services.db, contest.id)];
    const board = boardGame && (await readBoard(services, boardGame));
    return cardView(await readLineup(services, contest), board, channelId === post.channelId ? undefined : channelId);
  },
  async listingOf(services, contest) {
    const boardGame = await gameOf(services.db, contest);
    return listingOf(await readLineup(services, contest), boardGame && summarise(boardGame.game));
  },
  progressOf: async ({ db }, contest) => ({
    hasBegun: Boolean((await gameOf(db, contest))?.game.events.length),
    post: await liveBoardOf(db, contest.id),
  }),
};
