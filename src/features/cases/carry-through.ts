// A disputed play follows the ruling. Every route to a ruling ends here, inside the server's transaction.

import { batchesOf } from '../../platform/db/pages.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { markStale, sendBeside } from '../../platform/posts/outbox.ts';
import {
  addRulings,
  type Decision,
  type NewRuling,
  type RulingRow,
  type Subject,
  servesMaker,
} from '../lexicon/index.ts';
import { type Consequences, consequencesOf, type Effect } from './consequences.ts';
import { wouldTurn } from './hooks.ts';
import { POSTS } from './kinds.ts';
import { endCase } from './lifecycle.ts';
import { followsRulings, stakeIn, updatePlay } from './plays.ts';
import type { CaseRow, JudgedPlay } from './schema.ts';
import { casesOnWords } from './store/cases.ts';
import { playsOfWords } from './store/plays.ts';

export type Judgement = Omit<NewRuling, 'caseNumber'>;

interface Scored {
  readonly effects: Effect[];
  /** The ids of the cases that hold a play for which the ruling does not count. */
  readonly stillWaiting: Set<string | null>;
}

export const keyOf = ({ tiles, word }: Subject): string => `${tiles} ${word}`;

/** Whether a moderator's verdict would help their own game, so that it is as if not made for this play. */
export async function servesModerator(
  services: Services,
  memberId: string,
  verdict: Decision,
  play: JudgedPlay,
): Promise<boolean> {
  return servesMaker({ memberId, at: services.now() }, verdict === 'allow', await stakeIn(services, play));
}

/** The plays of one source turn its result together, or not at all. */
async function flip(change: Change, plays: readonly JudgedPlay[]): Promise<Effect[]> {
  const kind = (await wouldTurn(change, plays)) ? 'turned' : 'rescored';
  for (const play of plays) await updatePlay(change, play, { dispute: 'ruled', valid: play.valid ? 0 : 1 });
  return plays.map((play) => ({ kind, play }));
}

async function scorePlays(
  change: Change,
  memberId: string,
  plays: readonly JudgedPlay[],
  bySubject: ReadonlyMap<string, Judgement>,
): Promise<Scored> {
  const { effects, stillWaiting }: Scored = { effects: [], stillWaiting: new Set() };
  const toFlip = new Map<string, JudgedPlay[]>();
  for (const play of plays) {
    const verdict = bySubject.get(keyOf(play))?.verdict;
    const follows = followsRulings(play, change.now());
    // A removal changes no result, but the message has to say that the ruling is gone.
    if (verdict === 'remove' && follows) await markStale(change, sourcePost(play.sourceId));
    if (!verdict || verdict === 'remove') continue;

    const differs = (verdict === 'allow') !== (play.valid === 1);
    if (!follows) {
      if (differs) effects.push({ kind: play.dispute === 'none' ? 'not-disputed' : 'too-old', play });
    } else if (await servesModerator(change, memberId, verdict, play)) {
      stillWaiting.add(play.caseId);
      if (differs) effects.push({ kind: 'own-game', play });
    } else if (differs) toFlip.set(play.sourceId, [...(toFlip.get(play.sourceId) ?? []), play]);
    else await updatePlay(change, play, { dispute: 'ruled' });
  }
  for (const together of toFlip.values()) effects.push(...(await flip(change, together)));
  return { effects, stillWaiting };
}

/** Each subject comes once. */
export async function makeRulings(
  change: Change,
  memberId: string,
  judgements: readonly Judgement[],
): Promise<Consequences & { readonly rulings: readonly RulingRow[] }> {
  const { db, guildId } = change;
  const bySubject = new Map(judgements.map((judgement) => [keyOf(judgement), judgement]));
  const [cases, plays]: [CaseRow[], JudgedPlay[]] = [[], []];
  for (const words of batchesOf([...new Set(judgements.map(({ word }) => word))])) {
    cases.push(...(await casesOnWords(db, guildId, words)).filter((entry) => bySubject.has(keyOf(entry))));
    plays.push(...(await playsOfWords(db, guildId, words)));
  }
  const { effects, stillWaiting } = await scorePlays(change, memberId, plays, bySubject);

  const open = cases.filter((entry) => entry.ending === null && bySubject.get(keyOf(entry))?.verdict !== 'remove');
  const closing = new Map(open.filter(({ id }) => !stillWaiting.has(id)).map((entry) => [keyOf(entry), entry]));
  const entries = judgements.map((judgement) => ({
    ...judgement,
    caseNumber: closing.get(keyOf(judgement))?.number ?? null,
  }));
  const rulings = await addRulings(change, memberId, entries);
  for (const ruling of rulings) {
    const closed = closing.get(keyOf(ruling));
    if (closed) await endCase(change, closed, { rulingNumber: ruling.number });
    if (closed && closed.memberId !== memberId) await sendBeside(change, POSTS.verdict(closed), POSTS.card(closed));
  }
  // Every card on a word shows the ruling as it stands now.
  for (const { id } of cases) await markStale(change, POSTS.card({ id }));
  const leftOpen = open.filter(({ id }) => stillWaiting.has(id)).map(({ number }) => number);
  return { rulings, ...(await consequencesOf(change, effects, leftOpen)) };
}
