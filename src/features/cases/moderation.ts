// What moderators do: decide a case, rule on words and remove a ruling.
import { judge } from '../../core/graph/lexicon.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type TileSet } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf, saveMember } from '../../platform/db/members.ts';
import { type Names, namesIn } from '../../platform/db/reasons.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import { isModerator } from '../../platform/discord/moderators.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { freeText } from '../../platform/text/member-text.ts';
import { MAX_REASON_LENGTH } from '../../platform/text/reasons.ts';
import { isEnglish } from '../../words/built-in.ts';
import { inflectionsOf } from '../../words/inflections.ts';
import { neverOffered } from '../../words/slurs.ts';
import { type Decision, lastRuling, loadRulebook, type Ruling, rulingsOfRun, type Subject } from '../lexicon/index.ts';
import { type Judgement, makeRulings, servesModerator } from './carry-through.ts';
import type { Consequences } from './consequences.ts';
import { hiddenWords } from './hiding.ts';
import { caseIfOpen } from './open-cases.ts';
import { followsRulings } from './plays.ts';
import type { Case } from './store/cases.ts';
import { playsWhere } from './store/plays.ts';

export const MAX_RULED_WORDS = 20;

export type RulingProblem = {
  readonly code: 'not-a-moderator' | 'bad-reason' | 'case-closed' | 'own-interest' | 'no-ruling' | 'ruling-changed';
};

interface Inflections {
  /** Regular forms of the allowed words that are not valid yet, and have no ruling. */
  readonly inflections: readonly string[];
  /** The forms that have a ruling, which stays. */
  readonly leftAlone: readonly Subject[];
}

export interface Ruled extends Consequences, Inflections {
  /** With consecutive numbers, and one verdict and reason. */
  readonly rulings: readonly [Ruling, ...Ruling[]];
  readonly names: Names;
  /** Whether telling of it would give away a word that is hidden. */
  readonly isSecret: boolean;
}

type RulingResult = Promise<Result<Ruled, RulingProblem>>;

export async function asModerator<Value, Problem>(
  services: Services,
  actor: Actor,
  work: (change: Change, memberId: string) => Promise<Result<Value, Problem>>,
): Promise<Result<Value, Problem | { code: 'not-a-moderator' }>> {
  if (!(await isModerator(services, actor))) return fail({ code: 'not-a-moderator' });
  return inGuild(services, actor.guildId, async (change) => work(change, await saveMember(change, actor)));
}

async function inflectionsFor(change: Change, rulings: readonly Judgement[]): Promise<Inflections> {
  const set = TILE_SETS[rulings[0]?.tiles ?? 'en'];
  const allowed = isEnglish(set) ? rulings.filter(({ verdict, word }) => verdict === 'allow' && word.length <= 12) : [];
  // The inflections of an inflection are no words.
  const roots = allowed.filter(({ word }) => !/(?<!S)S$|..ED$|..ING$/.test(word) && !neverOffered(set).has(word));
  const forms = [...new Set(roots.flatMap(({ word }) => inflectionsOf(word)))];
  const rulebook = await loadRulebook(change, change.guildId, set, forms);
  const isNew = (form: string): boolean => !judge(rulebook, [...form]).valid && !neverOffered(set).has(form);
  return {
    inflections: forms.filter((form) => !rulebook.rulings.has(form) && isNew(form)),
    leftAlone: forms.filter((form) => rulebook.rulings.get(form) === false).map((word) => ({ tiles: set.key, word })),
  };
}

/** `earlier` rulings are named in the answer too. */
async function rule(
  change: Change,
  actor: Actor,
  memberId: string,
  judgements: readonly Judgement[],
  earlier: readonly Ruling[] = [],
): RulingResult {
  const { db, guildId, now } = change;
  const { rulings: made, ...consequences } = await makeRulings(change, memberId, judgements);
  const rulings = [...earlier, ...made.map((ruling) => ({ ...ruling, by: actor }))] as [Ruling, ...Ruling[]];
  const { inflections, leftAlone } = await inflectionsFor(change, earlier.length > 0 ? earlier : made);
  const hidden = new Set(await hiddenWords(change, guildId));
  const named = [...inflections, ...[...rulings, ...leftAlone].map(({ word }) => word)];
  const isSecret =
    named.some((word) => hidden.has(word)) || consequences.effects.some(({ play }) => play.hiddenUntil > now());
  return ok({ ...consequences, rulings, inflections, leftAlone, isSecret, names: await namesIn(db, guildId, rulings) });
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
  const memberId = await memberIdOf(services.db, actor);
  for (const play of await playsWhere(services.db, { caseId: id }))
    if (followsRulings(play, services.now()) && (await servesModerator(services, memberId, verdict, play)))
      return fail({ code: 'own-interest' });
  return open;
}

export function decideCase(
  services: Services,
  actor: Actor,
  id: string,
  verdict: Decision,
  typedReason: string | undefined,
): RulingResult {
  return asModerator(services, actor, async (change, memberId): RulingResult => {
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
): RulingResult {
  const reason = freeText(typedReason, MAX_REASON_LENGTH);
  return asModerator(services, actor, async (change, memberId): RulingResult => {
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
export function allowInflections(services: Services, actor: Actor, first: number, count: number): RulingResult {
  return asModerator(services, actor, async (change, memberId): RulingResult => {
    const roots = await rulingsOfRun(change.db, actor.guildId, first, count);
    const { inflections, leftAlone } = await inflectionsFor(change, roots);
    if (!roots[0] || inflections.length + leftAlone.length === 0) return fail({ code: 'ruling-changed' });
    const { tiles, verdict, reason } = roots[0];
    const judgements = inflections.map((word) => ({ tiles, word, verdict, reason }));
    return rule(change, actor, memberId, judgements, roots);
  });
}

export function removeRuling(services: Services, actor: Actor, { tiles, word }: Subject): RulingResult {
  return asModerator(services, actor, async (change, memberId): RulingResult => {
    if (!(await lastRuling(change.db, actor.guildId, { tiles, word }))?.inForce) return fail({ code: 'no-ruling' });
    return rule(change, actor, memberId, [{ tiles, word, verdict: 'remove', reason: null }]);
  });
}
