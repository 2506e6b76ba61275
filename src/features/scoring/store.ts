import type { Db } from '../../platform/db/schema.ts';

/** The user id, if exactly one stored member has that name. */
export async function onlyMemberNamed(db: Db, guildId: string, name: string): Promise<string | undefined> {
  const [only, other] = await db
    .selectFrom('members')
    .select('userId')
    .where('guildId', '=', guildId)
    .where((row) => row(row.fn('lower', ['name']), '=', row.fn('lower', [row.val(name)])))
    .limit(2)
    .execute();
  return (!other && only?.userId) || undefined;
}
