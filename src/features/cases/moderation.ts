// What moderators do: decide a case, rule on words and remove a ruling.
import { judge } from '../../core/graph/lexicon.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type TileSet } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf, saveMember, withPerson } from '../../platform/db/members.ts';
import { type Names, namesIn } from '../../platform/db/reasons.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import { isModerator } from '../../platform/discord/moderators.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { freeText } from '../../platform/text/member-text.ts';
import { MAX_REASON_LENGTH } from '../../platform/text/reasons.ts';
import { isEnglish } from '../../words/built-in.ts';
import { inflectionsOf } from '../../words/inflections.ts';
import { neverOffered } from '../../words/slurs.ts';
import { type Decision, loadRulebook, type Ruling, type Subject, selectRulings } from '../lexicon/index.ts';
import { type Judgement, makeRulings, playsServed } from './carry-through.ts';
import { caseIfOpen } from './disputes.ts';
import { rulingInForce } from './lifecycle.ts';
import { followsRulings, playsWhere } from './plays.ts';
import { type Case, selectCases } from './store.ts';

export const MAX_RULED_WORDS = 20;

export type RulingProblem = {
  readonly code: 'not-a-moderator' | 'bad-reason' | 'case-closed' | 'own-interest' | 'no-ruling' | 'ruling-changed';
};

export interface Ruled {
  /** With consecutive numbers, and one verdict and reason. */
  readonly rulings: readonly [Ruling, ...Ruling[]];
  readonly names: Names;
  readonly leftOpen: readonly number[];
  /** Regular forms of the allowed words that are not valid yet. */
  readonly inflections: readonly string[];
  /** Whether it closed a case whose word is still hidden. */
  readonly isSecret: boolean;
}

type Outcome = Promise<Result<Ruled, RulingProblem>>;

export async function asModerator<Value, Problem>(
  services: Services,
  actor: Actor,
  work: (change: Change, memberId: string) => Promise<Result<Value, Problem>>,
): Promise<Result<Value, Problem | { code: 'not-a-moderator' }>> {
  if (!(await isModerator(services, actor))) return fail({ code: 'not-a-moderator' });
  return inGuild(services, actor.guildId, async (change) => work(change, await saveMember(change, actor)));
}

async function inflectionsFor(change: Change, rulings: readonly Judgement[]): Promise<string[]> {
  const set = TILE_SETS[rulings[0]?.tiles ?? 'en'];
  const allowed = isEnglish(set) ? rulings.filter(({ verdict, word }) => verdict === 'allow' && word.length <= 12) : [];
  // The inflections of an inflection are no words.
  const roots = allowed.filter(({ word }) => !/(?<!S)S$|..ED$|..ING$/.test(word) && !neverOffered(set).has(word));
  const forms = [...new Set(roots.flatMap(({ word }) => inflectionsOf(word)))];
  const rulebook = await loadRulebook(change, change.guildId, set, forms);
  return forms.filter(
    (form) => !rulebook.rulings.has(form) && !judge(rulebook, [...form]).valid && !neverOffered(set).has(form),
  );
}

async function rule(change: Change, actor: Actor, memberId: string, judgements: readonly Judgement[]): Outcome {
  const { db, guildId, now } = change;
  const { rulings, leftOpen } = await makeRulings(change, memberId, judgements);
  const hidden = await selectCases(db, guildId)
    .where(
      'word',
      'in',
      rulings.map(({ word }) => word),
    )
    .where('hiddenUntil', '>', now())
    .executeTakeFirst();
  return ok({
    rulings: rulings.map((ruling) => ({ ...ruling, by: actor })) as unknown as Ruled['rulings'],
    names: await namesIn(db, guildId, rulings),
    leftOpen,
    inflections: await inflectionsFor(change, rulings),
    isSecret: hidden !== undefined,
  });
}

/** The case, if it is open and this moderator may give that verdict: one who played may only concede. */
export async function caseToDecide(
  services: Services,
  actor: Actor,
  id: string,
  verdict: Decision,
): Promise<Result<Case, RulingProblem>> {
  if (!(await isModerator(services, actor))) return fail({ code: 'not-a-moderator' });
  const open = await caseIfOpen(services, actor, id);
  if (!open.ok) return open;
  const plays = (await playsWhere(services.db, { caseId: id })).filter((play) => followsRulings(play, services.now()));
  const served = await playsServed(services, plays, await memberIdOf(services.db, actor), { verdict });
  return served.length > 0 ? fail({ code: 'own-interest' }) : open;
}

export function decideCase(
  services: Services,
  actor: Actor,
  id: string,
  verdict: Decision,
  typedReason: string | undefined,
): Outcome {
  return asModerator(services, actor, async (change, memberId): Outcome => {
    const open = await caseToDecide(change, actor, id, verdict);
    const reason = freeText(typedReason, MAX_REASON_LENGTH);
    if (!open.ok) return open;
    const { tiles, word } = open.value;
    return reason ? rule(change, actor, memberId, [{ tiles, word, verdict, reason }]) : fail({ code: 'bad-reason' });
  });
}

export function ruleOnWords(
  services: Services,
  actor: Actor,
  set: TileSet,
  words: readonly string[],
  verdict: Decision,
  typedReason: string,
): Outcome {
  const reason = freeText(typedReason, MAX_REASON_LENGTH);
  return asModerator(services, actor, async (change, memberId): Outcome => {
    if (!reason) return fail({ code: 'bad-reason' });
    return rule(
      change,
      actor,
      memberId,
      [...new Set(words)].map((word) => ({ tiles: set.key, word, verdict, reason })),
    );
  });
}

/** Allows what a run of rulings suggested, for their reason. The answer names the old words and the new. */
export function allowInflections(services: Services, actor: Actor, first: number, count: number): Outcome {
  return asModerator(services, actor, async (change, memberId): Outcome => {
    const run = selectRulings(change.db, actor.guildId)
      .where('number', '>=', first)
      .where('number', '<', first + count);
    const roots = (await run.where('inForce', '=', 1).execute()).map(withPerson).reverse();
    const [root] = roots;
    const forms = await inflectionsFor(change, roots);
    if (!root || forms.length === 0) return fail({ code: 'ruling-changed' });
    const { tiles, verdict, reason } = root;
    const ruled = await rule(
      change,
      actor,
      memberId,
      forms.map((word) => ({ tiles, word, verdict, reason })),
    );
    return ruled.ok
      ? ok({ ...ruled.value, rulings: [root, ...roots.slice(1), ...ruled.value.rulings], inflections: [] })
      : ruled;
  });
}

export function removeRuling(services: Services, actor: Actor, { tiles, word }: Subject): Outcome {
  return asModerator(services, actor, async (change, memberId): Outcome => {
    if (!(await rulingInForce(change, { tiles, word }))) return fail({ code: 'no-ruling' });
    return rule(change, actor, memberId, [{ tiles, word, verdict: 'remove', reason: null }]);
  });
}
