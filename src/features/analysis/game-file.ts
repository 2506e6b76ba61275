import type { TileChoice } from '../../core/board/file-tiles.ts';
import { MAX_RECORD_BYTES } from '../../core/board/gcg-lines.ts';
import { type ReadGame, readGame } from '../../core/board/read-game.ts';
import { fail } from '../../core/result.ts';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { decodeGame } from '../../words/decode-game.ts';
import type { Attachment } from '../../words/upload/download.ts';
import { tileSetFor } from '../lexicon/index.ts';
import type { AnalysisResult } from './problems.ts';

export async function tileChoiceOf(services: Services, caller: Caller, tiles?: TileSetKey): Promise<TileChoice> {
  const usual = await tileSetFor(services, caller, tiles);
  return { chosen: tiles && usual, usual };
}

export function gameIn(text: string, choice: TileChoice): AnalysisResult<ReadGame> {
  const game = readGame(text, choice);
  return game.ok ? game : fail({ code: 'bad-record', problem: game.problem });
}

export async function downloadGame(
  { attachments }: Services,
  file: Attachment,
  choice: TileChoice,
): Promise<AnalysisResult<ReadGame>> {
  if (file.size > MAX_RECORD_BYTES)
    return fail({ code: 'bad-record', problem: { code: 'too-big', line: 1, set: choice.usual } });
  const bytes = await attachments.download(file);
  if (!bytes.ok) return fail({ code: 'bad-download', problem: bytes.problem });
  return gameIn(decodeGame(bytes.value, choice), choice);
}
