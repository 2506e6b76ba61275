import type { Command } from '../src/platform/discord/command.ts';
import { daily } from './daily.ts';
import { define } from './define.ts';
import { dispute } from './dispute.ts';
import { duel, duelMember } from './duel/index.ts';
import { find } from './find.ts';
import { game } from './game/index.ts';
import { help } from './help.ts';
import { history } from './history.ts';
import { judge } from './judge.ts';
import { leaderboard } from './leaderboard.ts';
import { privacy } from './privacy.ts';
import { review } from './review.ts';
import { round } from './round.ts';
import { ruling } from './ruling.ts';
import { score } from './score.ts';
import { scoreWords } from './score-words.ts';
import { settings } from './settings/index.ts';
import { solve } from './solve.ts';
import { stats } from './stats.ts';
import { tournament } from './tournament/index.ts';

/** The one list: the bot serves it, and `register` deploys it. */
export const commands: readonly Command[] = [
  score,
  duel,
  daily,
  round,
  game,
  tournament,
  solve,
  review,
  judge,
  define,
  find,
  dispute,
  ruling,
  leaderboard,
  history,
  stats,
  settings,
  privacy,
  help,
  scoreWords,
  duelMember,
];
