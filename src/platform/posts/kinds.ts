// How a feature declares its posts, and what draws them.
import type { z } from 'zod';
import type { PostHandler } from '../feature.ts';
import { type ArgsOf, type Bound, bind, declareKind, type Kind, type Kinds } from '../ids.ts';
import type { NewPostKey, PostKey } from './post.ts';

/** Ids are unique across kinds, so only one kind of a subject's posts goes without a `tag` or further arguments. */
export function postKind<Shape extends z.ZodRawShape>(
  kind: string,
  shape: Shape,
  tag?: string,
): Kind<ArgsOf<Shape>, NewPostKey> {
  return declareKind(kind, shape, (postId) => ({ kind, postId }), tag);
}

/** The post that shows a result or a play, for shared features that know no game's kinds. It has its source's id. */
export function sourcePost(sourceId: string): PostKey {
  return { postId: sourceId };
}

export function handlePosts<Of extends Kinds<NewPostKey>>(
  kinds: Of,
  handlers: { readonly [Name in keyof Of]: PostHandler<Parameters<Of[Name]>[0]> },
): Bound<PostHandler>[] {
  return bind(kinds, handlers);
}
