// For the few reads that every /score makes: building such a query takes longer than running it.
import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './schema.ts';

/** `build` gets a symbol in place of each argument, so it may only use them as the query's parameters. */
export function compileOnce<Args extends (string | number)[], Row>(
  build: (db: Db, ...args: Args) => Compilable<Row>,
): (db: Db, ...args: Args) => Promise<Row[]> {
  const queries = new WeakMap<Db, CompiledQuery<Row>>();
  const slots: unknown[] = Array.from({ length: build.length - 1 }, () => Symbol());
  return async (db, ...args) => {
    const query = queries.get(db) ?? build(db, ...(slots as Args)).compile();
    queries.set(db, query);
    const parameters = query.parameters.map((fixed) => args[slots.indexOf(fixed)] ?? fixed);
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
