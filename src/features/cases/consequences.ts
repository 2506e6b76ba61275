// What a moderator is told about the plays that their rulings met.
import { type Person, peopleById } from '../../platform/db/members.ts';
import type { Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { gameOf } from './hooks.ts';
import type { JudgedPlay } from './schema.ts';

/** The biggest news first. In the first two the play was scored again, and the others say why it was not. */
const EFFECTS = ['turned', 'rescored', 'own-game', 'not-disputed', 'too-old'] as const;
/** As many as fit in one embed beside a reason of full length. */
const EFFECTS_SHOWN = 6;

/** What a ruling did to a play that it disagrees with. The play is as it was before. */
export interface Effect {
  readonly kind: (typeof EFFECTS)[number];
  readonly play: JudgedPlay;
}

export interface PlayWithPlayer {
  readonly play: JudgedPlay;
  /** Undefined for the bot. */
  readonly by: Person | undefined;
  readonly post: PostAddress | undefined;
  readonly isUnderWay: boolean;
}

export interface Consequences {
  readonly effects: readonly (Effect & PlayWithPlayer)[];
  readonly effectsNotShown: number;
  /** The open cases that wait for another moderator, as the ruling does not count for a play in them. */
  readonly leftOpen: readonly number[];
}

export async function withPlayers<Item extends { readonly play: JudgedPlay }>(
  services: Services,
  items: readonly Item[],
): Promise<(Item & PlayWithPlayer)[]> {
  const { db } = services;
  const people = await peopleById(
    db,
    items.flatMap(({ play }) => play.memberId ?? []),
  );
  const named: (Item & PlayWithPlayer)[] = [];
  for (const item of items) {
    const { memberId, sourceId } = item.play;
    const isUnderWay = (await gameOf(services, item.play).isUnderWay?.(services, item.play)) ?? false;
    named.push({ ...item, isUnderWay, by: people.get(memberId ?? ''), post: await findPost(db, sourcePost(sourceId)) });
  }
  return named;
}

export async function consequencesOf(
  services: Services,
  all: readonly Effect[],
  leftOpen: readonly number[],
): Promise<Consequences> {
  const effects = all
    // A hidden play that nobody disputed is a secret from moderators too.
    .filter(({ kind, play }) => kind !== 'not-disputed' || play.hiddenUntil <= services.now())
    .sort((a, b) => EFFECTS.indexOf(a.kind) - EFFECTS.indexOf(b.kind));
  const shown = await withPlayers(services, effects.slice(0, EFFECTS_SHOWN));
  return { effects: shown, effectsNotShown: effects.length - shown.length, leftOpen };
}
