// The work that no click starts: deadlines, edits that are still owed, and clean-up.
import type { Client } from 'discord.js';
import { fireDailyDeadline } from '../actions/daily.ts';
import { fireDuelDeadline } from '../actions/duels.ts';
import { playsDue } from '../storage/daily.ts';
import { dropOldCopies } from '../storage/database.ts';
import { duelsDue } from '../storage/duels.ts';
import { claimPostsBehind, forgetOldTokens } from '../storage/posts.ts';
import type { Context } from './command.ts';
import { reconcileGuilds } from './presence.ts';

const BATCH = 100;

/** Any process may fire any deadline: the server's lock lets only the first one change anything. Returns the posts to edit. */
export async function fireDeadlines(context: Context): Promise<string[]> {
  const { db, now, log } = context;
  const fired: string[] = [];
  for (const [findDue, fire] of [
    [duelsDue, fireDuelDeadline],
    [playsDue, fireDailyDeadline],
  ] as const) {
    for (const due of await findDue(db, now(), BATCH)) {
      // One bad row must not hold up the others.
      const changed = await fire(context, due).catch((err) => log.error({ err, post: due.id }, 'A deadline failed'));
      if (changed) fired.push(due.id);
    }
  }
  return [...new Set([...fired, ...(await claimPostsBehind(db, now(), BATCH))])];
}

export async function cleanUp(client: Client, context: Context): Promise<void> {
  await reconcileGuilds(client, context);
  await forgetOldTokens(context.db, context.now());
  // A deletion does this itself, but cannot while a backup is reading.
  await dropOldCopies(context.db);
}
