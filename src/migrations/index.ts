import type { Migrations } from '../platform/db/migrate.ts';
import { disputes } from './001-disputes.ts';
import { duels } from './002-duels.ts';
import { platform } from './003-platform.ts';
import { club } from './004-club.ts';
import { rulings } from './005-rulings.ts';
import { games } from './006-games.ts';
import { outages } from './007-outages.ts';
import { contests } from './008-contests.ts';
import { racks } from './009-racks.ts';
import { cases } from './010-cases.ts';
import { welcome } from './011-welcome.ts';
import { tournaments } from './012-tournaments.ts';

/** In order. Never edit a released migration: add one. None imports a feature, whose code moves on. */
export const MIGRATIONS: Migrations = {
  '001-disputes': disputes,
  '002-duels': duels,
  '003-platform': platform,
  '004-club': club,
  '005-rulings': rulings,
  '006-games': games,
  '007-outages': outages,
  '008-contests': contests,
  '009-racks': racks,
  '010-cases': cases,
  '011-welcome': welcome,
  '012-tournaments': tournaments,
};
