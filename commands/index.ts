import type { Command } from '../src/discord/command.ts';
import { daily } from './daily.ts';
import { define } from './define.ts';
import { dispute } from './dispute.ts';
import { duel } from './duel.ts';
import { duelMember } from './duel-member.ts';
import { find } from './find.ts';
import { help } from './help.ts';
import { judge } from './judge.ts';
import { leaderboard } from './leaderboard.ts';
import { privacy } from './privacy.ts';
import { ruling } from './ruling.ts';
import { score } from './score.ts';
import { scoreWords } from './score-words.ts';
import { settings } from './settings.ts';
import { stats } from './stats.ts';

/** The one list: the bot serves it, and `register` deploys it. */
export const commands: readonly Command[] = [
  score,
  duel,
  judge,
  define,
  find,
  dispute,
  ruling,
  daily,
  leaderboard,
  stats,
  settings,
  privacy,
  help,
  scoreWords,
  duelMember,
];
