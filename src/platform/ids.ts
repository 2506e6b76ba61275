// A post or a deadline is stored under a kind and an id, `subject/tag/arguments`. Rows outlive releases, so a change to
// either needs a migration.
import { z } from 'zod';

/** Called with its arguments, a kind gives the key of one post or deadline. */
export interface Kind<Args, Key> {
  (args: Args): Key;
  readonly kind: string;
  parse(id: string): Args;
}

export type ArgsOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** The first argument is the subject. `tag` tells apart the kinds that share one. */
export function declareKind<Shape extends z.ZodRawShape, Key>(
  kind: string,
  shape: Shape,
  keyOf: (id: string) => Key,
  tag?: string,
): Kind<ArgsOf<Shape>, Key> {
  const [names, schema] = [Object.keys(shape), z.object(shape)];
  const tags = tag ? [tag] : [];
  function key(args: ArgsOf<Shape>): Key {
    const [subject, ...rest] = names.map((name) => (args as Record<string, unknown>)[name]);
    return keyOf([subject, ...tags, ...rest].join('/'));
  }
  function parse(id: string): ArgsOf<Shape> {
    // A lone argument may itself be an id with slashes.
    const parts = names.length === 1 && !tag ? [id] : id.split('/').toSpliced(1, tags.length);
    return schema.parse(Object.fromEntries(names.map((name, index) => [name, parts[index]])));
  }
  return Object.assign(key, { kind, parse });
}

/** A handler with the kind that it serves. */
export interface Bound<Handler> {
  readonly kind: string;
  readonly parse: (id: string) => unknown;
  readonly handler: Handler;
}

export type Kinds<Key> = Readonly<Record<string, { (args: never): Key; kind: string; parse(id: string): unknown }>>;

export function bind<Handler>(kinds: Kinds<unknown>, handlers: object): Bound<Handler>[] {
  return Object.entries(kinds).map(([name, { kind, parse }]) => ({
    kind,
    parse,
    handler: (handlers as Record<string, Handler>)[name] as Handler,
  }));
}

/** Looks a stored row's handler up. A kind that is declared twice stops the bot from starting. */
export function indexByKind<Handler>(
  all: readonly Bound<Handler>[],
): (row: { readonly kind: string; readonly id: string }) => { handler: Handler; args: unknown } {
  const byKind = new Map<string, Bound<Handler>>();
  for (const bound of all) {
    if (byKind.has(bound.kind)) throw new Error(`The kind ${bound.kind} is declared twice`);
    byKind.set(bound.kind, bound);
  }
  return ({ kind, id }) => {
    const bound = byKind.get(kind);
    if (!bound) throw new Error(`No feature handles the kind ${kind}`);
    return { handler: bound.handler, args: bound.parse(id) };
  };
}
