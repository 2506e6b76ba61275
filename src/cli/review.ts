import { type Review, review, type Turn } from '../index.ts';
import {
  type BoardOptions,
  doubtsAbout,
  forEachGame,
  libraryOptions,
  moveAsText,
  nameOf,
  SEARCH_NOTES,
  table,
  totalsAsText,
} from './board-io.ts';

const LOST_TO = { challenge: 'lost to a challenge', clock: 'out of time' };

function rowOf(game: Review, turn: Turn): string[] {
  const { played, best, lostTo, invalidWords } = turn;
  const misrecorded = game.differences.find(({ line }) => line === turn.line);
  const advice = best
    ? [moveAsText(best), `${best.score}`, turn.loss.toFixed(1)]
    : [lostTo ? '' : 'no usable rack', '', ''];
  const notes = [
    best && turn.partialRack && 'part of the rack',
    turn.missedBingo && 'missed a bingo',
    invalidWords.length > 0 && `not in the list: ${invalidWords.join(', ')}`,
    turn.withdrawn && 'withdrawn',
    misrecorded && `recorded as ${misrecorded.recorded}`,
  ];
  const made = lostTo ? LOST_TO[lostTo] : moveAsText(played);
  return [nameOf(game, turn.player), turn.rack, made, `${played.score}`, ...advice, notes.filter(Boolean).join('; ')];
}

function highlightLines(game: Review): string[] {
  return game.highlights.flatMap(({ bestPlay, costliestMiss }, seat) => {
    const parts = [
      bestPlay && `best play ${moveAsText(bestPlay)}, ${bestPlay.score}`,
      costliestMiss && `costliest miss ${moveAsText(costliestMiss)}, worth ${costliestMiss.loss.toFixed(1)} more`,
      game.resigned.includes(seat + 1) && 'resigned',
    ].filter(Boolean);
    return parts.length > 0 ? `${nameOf(game, seat + 1)}: ${parts.join('; ')}.` : [];
  });
}

function asText(game: Review, { wordlist }: BoardOptions): string {
  const searches = game.turns.flatMap(({ search }) => search ?? []);
  const list = wordlist ?? 'the built-in list';
  const isOtherList = game.lexicon && !wordlist?.toUpperCase().includes(game.lexicon.toUpperCase());
  return [
    game.board,
    '',
    table(
      ['Player', 'Rack', 'Played', 'Score', 'Best', 'Score', 'Loss', ''],
      game.turns.map((turn) => rowOf(game, turn)),
    ),
    '',
    totalsAsText(game),
    ...highlightLines(game),
    ...doubtsAbout(game),
    ...(isOtherList ? [`The game was played with ${game.lexicon}, and this review uses ${list}.`] : []),
    'A loss is in equity: the score and the worth of the tiles kept. The judgement looks no further.',
    ...(searches.length > 0 ? [SEARCH_NOTES[searches.includes('incomplete') ? 'incomplete' : 'complete']] : []),
  ].join('\n');
}

function asJson({ turns, fits }: Review): string {
  return JSON.stringify({
    turns: turns.map(({ player, played, best, loss, lostTo, search }) => ({
      player,
      played,
      best,
      loss,
      lostTo,
      search,
    })),
    fits,
  });
}

export async function reviewFiles(paths: readonly string[], options: BoardOptions): Promise<void> {
  const given = await libraryOptions(options);
  await forEachGame(paths, options, async (text) => {
    const game = await review(text, given);
    return options.json ? asJson(game) : asText(game, options);
  });
}
