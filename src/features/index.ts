import type { Registry } from '../platform/feature.ts';
import { analysis } from './analysis/index.ts';
import { cases } from './cases/index.ts';
import { contests } from './contests/index.ts';
import { daily } from './daily/index.ts';
import { duel } from './duel/index.ts';
import { game } from './game/index.ts';
import { lexicon } from './lexicon/index.ts';
import { racks } from './racks/index.ts';
import { ratings } from './ratings/index.ts';
import { round } from './round/index.ts';
import { tournament } from './tournament/index.ts';
import { welcome } from './welcome/index.ts';

/** Every feature that stores something: the shared ones first, then the games in the order of their tables. */
export const features: Registry = {
  welcome,
  lexicon,
  cases,
  ratings,
  racks,
  analysis,
  contests,
  duel,
  daily,
  round,
  game,
  tournament,
};
