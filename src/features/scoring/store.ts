import type { Db } from '../../platform/db/schema.ts';

export async function hasMemberNamed(db: Db, guildId: string, name: string): Promise<boolean> {
  const member = await db
    .selectFrom('members')
    .select('id')
    .where('guildId', '=', guildId)
    .where((row) => row(row.fn('lower', ['name']), '=', row.fn('lower', [row.val(name)])))
    .limit(1)
    .executeTakeFirst();
  return member !== undefined;
}
