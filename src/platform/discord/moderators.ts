import { settingsOf } from '../db/guilds.ts';
import type { Services } from '../feature.ts';
import type { Actor } from './actor.ts';

export async function isModerator({ db }: Services, { guildId, roles, managesMessages }: Actor): Promise<boolean> {
  if (managesMessages) return true;
  const { moderatorRoleId } = await settingsOf(db, guildId);
  return moderatorRoleId !== null && roles.includes(moderatorRoleId);
}
