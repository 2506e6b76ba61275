import type { Change } from '../../platform/feature.ts';

declare module '../../platform/db/schema.ts' {
  interface Declared {
    welcome: { welcomes: { guildId: string } };
  }
}

/** False if the server already had its welcome. */
export async function markWelcomed({ db, guildId }: Change): Promise<boolean> {
  const added = await db
    .insertInto('welcomes')
    .values({ guildId })
    .onConflict((conflict) => conflict.doNothing())
    .returning('guildId')
    .executeTakeFirst();
  return added !== undefined;
}
