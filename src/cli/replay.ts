import { type Replay, replay } from '../index.ts';
import { type BoardOptions, doubtsAbout, forEachGame, totalsAsText } from './board-io.ts';

const SCORES_DIFFER = 1;

function asText(game: Replay): string {
  const findings = [
    ...game.differences.map(
      ({ line, recorded, computed }) => `Line ${line}: recorded as ${recorded}, but scores ${computed}.`,
    ),
    ...doubtsAbout(game),
  ];
  return [game.board, '', totalsAsText(game), findings.join('\n') || 'Every play is scored right.'].join('\n');
}

function asJson({ totals, differences, wrongTotals, fits }: Replay): string {
  return JSON.stringify({ totals, differences, wrongTotals: wrongTotals.length > 0 ? wrongTotals : undefined, fits });
}

export function replayFiles(paths: readonly string[], options: BoardOptions): Promise<void> {
  return forEachGame(paths, options, (text) => {
    const game = replay(text, options);
    if (game.differences.length > 0) process.exitCode ??= SCORES_DIFFER;
    return options.json ? asJson(game) : asText(game);
  });
}
