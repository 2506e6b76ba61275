import type { Stats } from '../core/records.ts';
import { findMemberId, type Member } from '../storage/members.ts';
import { bestWordOf, findStanding, winStreak } from '../storage/ratings.ts';
import { dailyStreak } from './daily.ts';
import type { Services } from './services.ts';

export async function statsOf(services: Services, member: Member): Promise<Stats> {
  const { db } = services;
  const memberId = await findMemberId(db, member);
  if (!memberId) return { standing: undefined, winStreak: 0, dailyStreak: 0, best: undefined };
  const standing = await findStanding(db, memberId);
  return {
    standing,
    winStreak: standing ? await winStreak(db, memberId, standing) : 0,
    dailyStreak: await dailyStreak(services, member.guildId, memberId),
    best: await bestWordOf(db, memberId),
  };
}
