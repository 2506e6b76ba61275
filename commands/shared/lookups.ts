import type { BaseInteraction } from 'discord.js';
import type { Context } from '../../src/discord/command.ts';
import { hasOpenRound } from '../../src/storage/open-rounds.ts';

/** Nobody looks words up during their own round, in any server or DM. */
export function isBarred({ user }: BaseInteraction, { db, now }: Context): Promise<boolean> {
  return hasOpenRound(db, user.id, now());
}
