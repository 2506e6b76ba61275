// What members read: open cases, rulings and evidence. A hidden case, and its ruling, are for moderators alone.
import { type Page, pageOf } from '../../platform/db/pages.ts';
import { type Names, namesIn } from '../../platform/db/reasons.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import { isModerator } from '../../platform/discord/moderators.ts';
import type { Services } from '../../platform/feature.ts';
import { everyRuling, pageOfRulings, type Ruling, rulingByNumber, type Subject } from '../lexicon/index.ts';
import { hiddenWords } from './hiding.ts';
import { type Case, findCase, pageOfOpenCases } from './store/cases.ts';
import { type Evidence, evidenceIn } from './store/evidence.ts';

/** A message has five rows of buttons, and the pages need one. Four reasons of full length fit in one embed, too. */
const REASONS_A_PAGE = 4;
const RULINGS_A_PAGE = 10;

export type Listing<Item> = Page<Item> & { readonly names: Names };

async function listing<Item extends { reason: string | null }>(
  { db }: Services,
  { guildId }: Actor,
  page: Page<Item>,
): Promise<Listing<Item>> {
  return { ...page, names: await namesIn(db, guildId, page.items) };
}

async function wordsHiddenFrom(services: Services, actor: Actor): Promise<string[]> {
  return (await isModerator(services, actor)) ? [] : hiddenWords(services, actor.guildId);
}

export async function listOpenCases(services: Services, actor: Actor, index: number): Promise<Listing<Case>> {
  const horizon = (await isModerator(services, actor)) ? Number.MAX_SAFE_INTEGER : services.now();
  return listing(services, actor, await pageOfOpenCases(services.db, actor, horizon, { index, size: REASONS_A_PAGE }));
}

export async function listRulings(services: Services, actor: Actor, index: number): Promise<Listing<Ruling>> {
  const [hidden, request] = [await wordsHiddenFrom(services, actor), { index, size: RULINGS_A_PAGE }];
  return listing(services, actor, await pageOfRulings(services.db, actor.guildId, { inForce: 1 }, hidden, request));
}

/** A word may not fit in a button's id, so the number of one of its rulings can stand for it. */
export async function listHistory(
  services: Services,
  actor: Actor,
  of: Subject | number,
  index: number,
): Promise<Listing<Ruling>> {
  const subject = typeof of === 'number' ? await rulingByNumber(services.db, actor.guildId, of) : of;
  const [hidden, request] = [await wordsHiddenFrom(services, actor), { index, size: REASONS_A_PAGE }];
  const page = subject
    ? await pageOfRulings(services.db, actor.guildId, subject, hidden, request)
    : pageOf([], request);
  return listing(services, actor, page);
}

export async function allRulings(services: Services, actor: Actor): Promise<Ruling[]> {
  return everyRuling(services.db, actor.guildId, await wordsHiddenFrom(services, actor));
}

export async function listEvidence(
  services: Services,
  actor: Actor,
  id: string,
  index: number,
): Promise<(Listing<Evidence> & { case: Case }) | undefined> {
  const found = await findCase(services.db, actor.guildId, id);
  const pieces = await evidenceIn(services.db, id);
  return found && { ...(await listing(services, actor, pageOf(pieces, { index, size: REASONS_A_PAGE }))), case: found };
}
