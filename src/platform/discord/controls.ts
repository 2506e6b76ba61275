// A button, menu or form has the id `command:action:arguments`. Messages outlive releases, so these are a contract:
// an argument may be added at the end, if it reads the empty text that older ids give it.
import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { TILE_SET_KEYS } from '../../core/tiles/tile-sets.ts';

export interface Control<Args> {
  readonly name: string;
  /** No argument may hold a colon, so never pass what a member typed. */
  id(args: Args): string;
  /** Undefined if the arguments do not fit. */
  parse(args: readonly string[]): Args | undefined;
}

export const arg = {
  text: z.string(),
  whole: z.coerce.number().int().min(0),
  tiles: z.enum(TILE_SET_KEYS),
  oneOf: z.enum,
};

const NONCE = /:~[\w-]*$/;

export function control<Shape extends z.ZodRawShape>(
  name: `${string}:${string}`,
  shape: Shape,
): Control<z.output<z.ZodObject<Shape>>> {
  const [keys, schema] = [Object.keys(shape), z.object(shape)];
  return {
    name,
    id: (args) => [name, ...keys.map((key) => (args as Record<string, unknown>)[key] ?? '')].join(':'),
    parse: (args) => schema.safeParse(Object.fromEntries(keys.map((key, index) => [key, args[index] ?? '']))).data,
  };
}

/** Phones cache a form by its id, and would show what an earlier one held. */
export function withNonce(id: string): string {
  return `${id}:~${randomBytes(4).toString('base64url')}`;
}

export function splitId(id: string): { command: string; name: string; args: string[] } {
  const [command = '', action = '', ...args] = id.replace(NONCE, '').split(':');
  return { command, name: `${command}:${action}`, args };
}
