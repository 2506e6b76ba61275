// What members read: open cases, rulings and evidence. A hidden case, and its ruling, are for moderators alone.
import { withPerson } from '../../platform/db/members.ts';
import { type Page, pageOf, readPage } from '../../platform/db/pages.ts';
import { type Names, namesIn } from '../../platform/db/reasons.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import { isModerator } from '../../platform/discord/moderators.ts';
import type { Services } from '../../platform/feature.ts';
import { type Ruling, rulingByNumber, type Subject, selectHistory, selectRulings } from '../lexicon/index.ts';
import { type Case, type Evidence, evidenceIn, findCase, selectOpenCases } from './store.ts';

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

/** Cases that are hidden past this moment are left out. */
async function horizonOf(services: Services, actor: Actor): Promise<number> {
  return (await isModerator(services, actor)) ? Number.MAX_SAFE_INTEGER : services.now();
}

async function visible(services: Services, actor: Actor, rulings: ReturnType<typeof selectRulings>) {
  const hidden = services.db
    .selectFrom('cases')
    .select('cases.word')
    .where('cases.guildId', '=', actor.guildId)
    .where('hiddenUntil', '>', await horizonOf(services, actor));
  // In an object, since Kysely refuses to have a query awaited.
  return { query: rulings.where('rulings.word', 'not in', hidden) };
}

export async function listOpenCases(services: Services, actor: Actor, index: number): Promise<Listing<Case>> {
  const horizon = await horizonOf(services, actor);
  const cases = selectOpenCases(services.db, actor.guildId).where((row) =>
    row('hiddenUntil', '<=', horizon).or('userId', '=', actor.userId),
  );
  return listing(services, actor, await readPage(cases, { index, size: REASONS_A_PAGE }, withPerson));
}

export async function listRulings(services: Services, actor: Actor, index: number): Promise<Listing<Ruling>> {
  const { query } = await visible(services, actor, selectRulings(services.db, actor.guildId).where('inForce', '=', 1));
  return listing(services, actor, await readPage(query, { index, size: RULINGS_A_PAGE }, withPerson));
}

/** A word may not fit in a button's id, so the number of one of its rulings can stand for it. */
export async function listHistory(
  services: Services,
  actor: Actor,
  of: Subject | number,
  index: number,
): Promise<Listing<Ruling>> {
  const subject = typeof of === 'number' ? await rulingByNumber(services.db, actor.guildId, of) : of;
  const { query } = await visible(
    services,
    actor,
    selectHistory(services.db, actor.guildId, subject ?? { tiles: 'en', word: '' }),
  );
  return listing(services, actor, await readPage(query, { index, size: REASONS_A_PAGE }, withPerson));
}

/** Oldest first, replaced and removed ones too. */
export async function allRulings(services: Services, actor: Actor): Promise<Ruling[]> {
  const { query } = await visible(services, actor, selectRulings(services.db, actor.guildId));
  return (await query.execute()).map(withPerson).reverse();
}

export async function listEvidence(
  services: Services,
  actor: Actor,
  id: string,
  index: number,
): Promise<(Listing<Evidence> & { case: Case }) | undefined> {
  const found = await findCase(services.db, actor.guildId, id);
  const pieces = (await evidenceIn(services.db, id)).filter(({ reason }) => reason);
  return found && { ...(await listing(services, actor, pageOf(pieces, { index, size: REASONS_A_PAGE }))), case: found };
}
