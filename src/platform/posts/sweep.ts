// What is done for posts when no click or deadline asks for it.
import type { Services } from '../feature.ts';
import { TOKEN_MS } from './delivery.ts';

const BATCH = 100;
/** How long other sweeps leave a post to the one that has taken it. */
const LEASE_MS = 5000;

/** The posts that are overdue. Each goes to one process, and comes up again if that one dies. */
export async function claimOverdue({ db, database, now }: Services): Promise<string[]> {
  const overdue = await db
    .selectFrom('posts')
    .select('id')
    .where('retryAt', '<=', now())
    .orderBy('retryAt')
    .limit(BATCH)
    .execute();
  if (overdue.length === 0) return [];
  const ids = overdue.map(({ id }) => id);
  const claimed = await database.write('posts', (trx) =>
    trx
      .updateTable('posts')
      .set({ retryAt: now() + LEASE_MS })
      .where('id', 'in', ids)
      .where('retryAt', '<=', now())
      .returning('id')
      .execute(),
  );
  return claimed.map(({ id }) => id);
}

export async function forgetOldTokens({ database, now }: Services): Promise<void> {
  await database.write('posts', (db) =>
    db
      .updateTable('posts')
      .set({ token: null })
      .where('token', 'is not', null)
      .where('tokenAt', '<', now() - TOKEN_MS)
      .execute(),
  );
}
