// A disputed play follows the ruling. Every route to a ruling ends here, inside the server's transaction.

import { batchesOf } from '../../platform/db/pages.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { markStale, sendBeside } from '../../platform/posts/outbox.ts';
import { addRulings, type NewRuling, type RulingRow, type Subject, servesMaker } from '../lexicon/index.ts';
import { POSTS } from './kinds.ts';
import { endCase } from './lifecycle.ts';
import { FOLLOW_MS, stakeIn, updatePlay } from './plays.ts';
import type { CaseRow, JudgedPlay } from './schema.ts';

export type Judgement = Omit<NewRuling, 'caseNumber'>;

export interface Carried {
  readonly rulings: readonly RulingRow[];
  /** The open cases that wait for another moderator, as the ruling does not count for a play in them. */
  readonly leftOpen: readonly number[];
}

const keyOf = ({ tiles, word }: Subject): string => `${tiles} ${word}`;

/** The plays for which a moderator's verdict is as if not made. */
export async function playsServed(
  services: Services,
  plays: readonly JudgedPlay[],
  memberId: string,
  { verdict }: Pick<Judgement, 'verdict'>,
): Promise<JudgedPlay[]> {
  const served: JudgedPlay[] = [];
  for (const play of plays)
    if (servesMaker({ memberId, at: services.now() }, verdict === 'allow', await stakeIn(services, play)))
      served.push(play);
  return served;
}

async function touchedBy(
  { db, guildId, now }: Change,
  judgements: readonly Judgement[],
): Promise<{ cases: CaseRow[]; plays: JudgedPlay[] }> {
  const touched = { cases: [] as CaseRow[], plays: [] as JudgedPlay[] };
  for (const words of batchesOf([...new Set(judgements.map(({ word }) => word))])) {
    const cases = db.selectFrom('cases').selectAll().where('guildId', '=', guildId).where('word', 'in', words);
    const plays = db
      .selectFrom('judgedPlays')
      .selectAll()
      .where('guildId', '=', guildId)
      .where('word', 'in', words)
      .where((play) =>
        play.or([
          play('dispute', '=', 'open'),
          play('dispute', '=', 'ruled').and('revealedAt', '>', now() - FOLLOW_MS),
        ]),
      );
    touched.cases.push(...(await cases.execute()));
    touched.plays.push(...(await plays.execute()));
  }
  return touched;
}

/** Each subject comes once. */
export async function makeRulings(
  change: Change,
  memberId: string,
  judgements: readonly Judgement[],
): Promise<Carried> {
  const bySubject = new Map(judgements.map((judgement) => [keyOf(judgement), judgement]));
  const { cases, plays } = await touchedBy(change, judgements);
  const stillWaiting = new Set<string | null>();
  for (const play of plays) {
    const judgement = bySubject.get(keyOf(play));
    // A removal changes no result, but the message has to say that the ruling is gone.
    if (judgement?.verdict === 'remove') await markStale(change, sourcePost(play.sourceId));
    if (!judgement || judgement.verdict === 'remove') continue;
    if ((await playsServed(change, [play], memberId, judgement)).length > 0) stillWaiting.add(play.caseId);
    else await updatePlay(change, play, { dispute: 'ruled', valid: judgement.verdict === 'allow' ? 1 : 0 });
  }

  const concerned = cases.filter((entry) => bySubject.has(keyOf(entry)));
  const open = concerned.filter((entry) => entry.ending === null && bySubject.get(keyOf(entry))?.verdict !== 'remove');
  const closing = new Map(open.filter(({ id }) => !stillWaiting.has(id)).map((entry) => [keyOf(entry), entry]));
  const entries = judgements.map((judgement) => ({
    ...judgement,
    caseNumber: closing.get(keyOf(judgement))?.number ?? null,
  }));
  const rulings = await addRulings(change, memberId, entries);
  for (const ruling of rulings) {
    const closed = closing.get(keyOf(ruling));
    if (closed) await endCase(change, closed.id, { ending: 'ruled', rulingNumber: ruling.number });
    if (closed && closed.memberId !== memberId) await sendBeside(change, POSTS.verdict(closed), POSTS.card(closed));
  }
  // Every card on a word shows the ruling as it stands now.
  for (const { id } of concerned) await markStale(change, POSTS.card({ id }));
  return { rulings, leftOpen: open.filter(({ id }) => stillWaiting.has(id)).map(({ number }) => number) };
}
