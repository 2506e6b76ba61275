import type { GameProblem } from '../../core/board/read-game.ts';
import type { PositionProblem } from '../../core/board/read-position.ts';
import type { Result } from '../../core/result.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import type { FileProblem } from '../../words/upload/problems.ts';
import type { SearchProblem } from '../racks/index.ts';

export type AnalysisProblem =
  | SearchProblem
  | { readonly code: 'position-or-file' | 'no-rack' | 'own-game' | 'expired' | 'no-turns' | 'busy' }
  | { readonly code: 'no-such-turn'; readonly turns: number }
  | { readonly code: 'no-list'; readonly set: TileSet }
  | { readonly code: 'bad-download'; readonly problem: FileProblem }
  | { readonly code: 'bad-position'; readonly problem: PositionProblem }
  | { readonly code: 'bad-record'; readonly problem: GameProblem };

export type AnalysisResult<Value> = Result<Value, AnalysisProblem>;
