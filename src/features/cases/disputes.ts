// Disputing a word or a play. It opens a case, joins one, or meets the ruling that is in force.

import { fail, ok, type Result } from '../../core/result.ts';
import { tilesIn } from '../../core/tiles/spelling.ts';
import { TILE_SETS, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf, saveMember } from '../../platform/db/members.ts';
import { type Names, namesIn } from '../../platform/db/reasons.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { freeText } from '../../platform/text/member-text.ts';
import { MAX_REASON_LENGTH } from '../../platform/text/reasons.ts';
import {
  type BadWord,
  lastRuling,
  type Ruling,
  readWord,
  type Subject,
  tileSetFor,
  wordJudgeFor,
} from '../lexicon/index.ts';
import { type AppealProblem, keepForAppeal, noAppealUntil } from './appeals.ts';
import { areLookUpsBarred, gameOf } from './hooks.ts';
import { openCase } from './lifecycle.ts';
import { type Joined, joinCase } from './open-cases.ts';
import { disputableUntil, isUnclaimed, isUnderRuling, stakeIn, updatePlay, wouldGain } from './plays.ts';
import type { JudgedPlay } from './schema.ts';
import { type Case, findOpenCase } from './store/cases.ts';
import { playsWhere, playsWithVerdicts } from './store/plays.ts';

export type DisputeProblem =
  AppealProblem | BadWord | { readonly code: 'clock-runs' | 'not-a-player' | 'nothing-to-dispute' };

export type Disputed =
  | { readonly kind: 'opened'; readonly case: Case }
  | Joined
  | {
      readonly kind: 'ruled';
      readonly ruling: Ruling;
      readonly names: Names;
      readonly withPlay: boolean;
      readonly noAppealUntil: number | undefined;
    }
  | { readonly kind: 'choice'; readonly plays: readonly JudgedPlay[]; readonly memberId: string };

/** Applies the ruling that is in force for a play. Returns whether that settles it. */
async function applyRuling(change: Change, play: JudgedPlay, disputedBy: string): Promise<boolean> {
  const set = TILE_SETS[play.tiles];
  const judgeWord = await wordJudgeFor(change, change.guildId, set, await stakeIn(change, play));
  const { valid, ruled, setAside } = judgeWord(tilesIn(set, play.word), play.memberId);
  const settled = ruled && !setAside;
  await updatePlay(change, play, {
    disputedBy,
    dispute: settled ? 'ruled' : 'open',
    ...(ruled && { valid: valid ? 1 : 0 }),
  });
  return settled;
}

async function dispute(
  change: Change,
  actor: Actor,
  { tiles, word }: Subject,
  plays: readonly JudgedPlay[],
  reason: string | null,
): Promise<Result<Disputed, DisputeProblem>> {
  const { db, guildId } = change;
  const open = await findOpenCase(db, guildId, { tiles, word });
  const last = await lastRuling(db, guildId, { tiles, word });
  const ruling = last?.inForce && !open ? last : undefined;
  const withPlay = plays.length > 0;
  // Someone who only looks at a ruling is not stored.
  const memberId = ruling && !withPlay && !reason ? '' : await saveMember(change, actor);
  const waiting: JudgedPlay[] = [];
  for (const play of plays) if (!(await applyRuling(change, play, memberId))) waiting.push(play);
  if (ruling && waiting.length === 0) {
    if (reason) await keepForAppeal(change, { memberId, rulingNumber: ruling.number, reason });
    const names = await namesIn(db, guildId, [ruling]);
    return ok({ kind: 'ruled', ruling, withPlay, names, noAppealUntil: await noAppealUntil(change, ruling) });
  }

  const found = open ? ok(open) : await openCase(change, actor, { tiles, word, reason, memberId, appealOf: null });
  if (!found.ok) return found;
  for (const play of plays) await updatePlay(change, play, { caseId: found.value.id });
  return ok(open ? await joinCase(change, open, memberId, reason, withPlay) : { kind: 'opened', case: found.value });
}

/** The plays of one word stand or fall together, wherever a source has several. */
async function disputablePlays(
  services: Services,
  { sourceId, word }: Pick<JudgedPlay, 'sourceId' | 'word'>,
): Promise<JudgedPlay[]> {
  if (!(await disputableUntil(services, sourceId))) return [];
  return (await playsWhere(services.db, { sourceId, word })).filter(isUnclaimed);
}

/** The tiles with which the member has lately played a word, which need not be their usual ones. */
async function tilesPlayedWith(services: Services, actor: Actor, typed: string): Promise<TileSetKey | undefined> {
  const own = await playsWhere(services.db, { memberId: await memberIdOf(services.db, actor) });
  for (const play of own.reverse()) {
    const read = readWord(TILE_SETS[play.tiles], typed);
    if (read.ok && read.value.join('') === play.word && (await disputableUntil(services, play.sourceId)))
      return play.tiles;
  }
  return undefined;
}

/** It brings along the member's plays of the word that can still be disputed. */
export async function disputeWord(
  services: Services,
  actor: Actor,
  typed: { readonly word: string; readonly tiles?: TileSetKey; readonly reason?: string },
): Promise<Result<Disputed, DisputeProblem>> {
  // A case's card has the list's verdict on it, so opening one is a look-up.
  if (await areLookUpsBarred(services, actor)) return fail({ code: 'clock-runs' });
  if ([...(typed.reason ?? '')].length > MAX_REASON_LENGTH) return fail({ code: 'bad-reason' });
  const set = await tileSetFor(services, actor, typed.tiles ?? (await tilesPlayedWith(services, actor, typed.word)));
  const read = readWord(set, typed.word);
  if (!read.ok) return read;
  const subject = { tiles: set.key, word: read.value.join('') };
  return inGuild(services, actor.guildId, async (change) => {
    const own = await playsWhere(change.db, { memberId: await memberIdOf(change.db, actor), ...subject });
    const plays: JudgedPlay[] = [];
    for (const sourceId of new Set(own.map((play) => play.sourceId)))
      plays.push(...(await disputablePlays(change, { sourceId, ...subject })));
    return dispute(change, actor, subject, plays, freeText(typed.reason, MAX_REASON_LENGTH) ?? null);
  });
}

/** A player may dispute a play by which they would gain, or appeal the ruling on it. `key` picks one of several. */
export function disputePlay(
  services: Services,
  actor: Actor,
  sourceId: string,
  key?: string,
): Promise<Result<Disputed, DisputeProblem>> {
  return inGuild(services, actor.guildId, async (change) => {
    const memberId = await memberIdOf(change.db, actor);
    const all = (await disputableUntil(change, sourceId)) ? await playsWithVerdicts(change.db, sourceId) : [];
    if (all[0] && !(await gameOf(change, all[0]).playersOf(change, all[0])).includes(memberId))
      return fail({ code: 'not-a-player' });
    const wanted = all
      .filter((play) => (isUnclaimed(play) || isUnderRuling(play)) && wouldGain(memberId, play))
      .filter((play) => key === undefined || play.key === key)
      .sort((a, b) => a.valid - b.valid || b.points - a.points);
    const plays = wanted.filter((play, index) => wanted.findIndex(({ word }) => word === play.word) === index);
    const [play] = plays;
    if (!play) return fail({ code: 'nothing-to-dispute' });
    if (plays.length > 1) return ok({ kind: 'choice', plays, memberId });
    return dispute(change, actor, play, isUnclaimed(play) ? await disputablePlays(change, play) : [], null);
  });
}
