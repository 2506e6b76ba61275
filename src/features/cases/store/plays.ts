import { batchesOf } from '../../../platform/db/pages.ts';
import type { Db } from '../../../platform/db/schema.ts';
import type { Change } from '../../../platform/feature.ts';
import type { CaseRow, JudgedPlay } from '../schema.ts';

type Match = Partial<Pick<JudgedPlay, 'guildId' | 'sourceId' | 'caseId' | 'memberId' | 'tiles' | 'word' | 'dispute'>>;

function selectPlays(db: Db, match: Match) {
  return db
    .selectFrom('judgedPlays')
    .selectAll()
    .where((row) => row.and(match))
    .orderBy('revealedAt')
    .orderBy('key');
}

export function playsWhere(db: Db, match: Match): Promise<JudgedPlay[]> {
  return selectPlays(db, match).execute();
}

/** In every tile set. */
export function playsOfWords(db: Db, guildId: string, words: readonly string[]): Promise<JudgedPlay[]> {
  return selectPlays(db, { guildId }).where('word', 'in', words).execute();
}

/** A source's plays, each with the verdict of the ruling that is in force on its word. */
export function playsWithVerdicts(db: Db, sourceId: string): Promise<(JudgedPlay & { verdict: string | null })[]> {
  return db
    .selectFrom('judgedPlays as play')
    .leftJoin('rulings', (join) =>
      join
        .onRef('rulings.guildId', '=', 'play.guildId')
        .onRef('rulings.tiles', '=', 'play.tiles')
        .onRef('rulings.word', '=', 'play.word')
        .on('inForce', '=', 1),
    )
    .selectAll('play')
    .select('verdict')
    .where('sourceId', '=', sourceId)
    .orderBy('play.revealedAt')
    .orderBy('play.key')
    .execute();
}

export async function insertPlays(
  { db }: Change,
  plays: readonly Omit<JudgedPlay, 'disputedBy' | 'caseId'>[],
): Promise<void> {
  for (const batch of batchesOf(plays)) await db.insertInto('judgedPlays').values(batch).execute();
}

export async function savePlay(
  { db }: Change,
  { sourceId, key }: JudgedPlay,
  changes: Partial<JudgedPlay>,
): Promise<void> {
  await db
    .updateTable('judgedPlays')
    .set(changes)
    .where((row) => row.and({ sourceId, key }))
    .execute();
}

/** Puts into a case the plays of its word that were ruled on, and were revealed after a time. */
export async function attachRuledPlays(
  { db }: Change,
  { id, guildId, tiles, word }: CaseRow,
  since: number,
): Promise<void> {
  await db
    .updateTable('judgedPlays')
    .set({ caseId: id })
    .where((play) => play.and({ guildId, tiles, word, dispute: 'ruled' }))
    .where('revealedAt', '>', since)
    .execute();
}

/** Returns the cases that they were in. */
export async function deletePlays({ db }: Change, match: Match & { sourceId: string }): Promise<Set<string>> {
  const rows = await db
    .deleteFrom('judgedPlays')
    .where((row) => row.and(match))
    .returning('caseId')
    .execute();
  return new Set(rows.flatMap(({ caseId }) => caseId ?? []));
}
