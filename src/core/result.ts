/** A broken rule is a value, never an exception: the caller decides how to word it. */
export type Result<Value, Problem> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: Problem };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Problem>(problem: Problem): Result<never, Problem> {
  return { ok: false, problem };
}
