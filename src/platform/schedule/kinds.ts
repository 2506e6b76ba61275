// How a feature declares its deadlines, and what fires them.
import type { z } from 'zod';
import type { DeadlineHandler } from '../feature.ts';
import { type ArgsOf, type Bound, bind, declareKind, type Kind, type Kinds } from '../ids.ts';

export interface DeadlineKey<IsClock extends boolean = boolean> {
  readonly kind: string;
  readonly id: string;
  readonly isClock: IsClock;
}

export type ClockKey = DeadlineKey<true>;

/** A fixed time that waits for nobody, such as midnight, or work that is due. */
export function deadlineKind<Shape extends z.ZodRawShape>(
  kind: string,
  shape: Shape,
): Kind<ArgsOf<Shape>, DeadlineKey<false>> {
  return declareKind(kind, shape, (id) => ({ kind, id, isClock: false }));
}

/** Time that a member has for something. It stands still in an outage, so only the scheduler knows when it ends. */
export function clockKind<Shape extends z.ZodRawShape>(kind: string, shape: Shape): Kind<ArgsOf<Shape>, ClockKey> {
  return declareKind(kind, shape, (id) => ({ kind, id, isClock: true }));
}

export function handleDeadlines<Of extends Kinds<DeadlineKey>>(
  kinds: Of,
  handlers: { readonly [Name in keyof Of]: DeadlineHandler<Parameters<Of[Name]>[0]> },
): Bound<DeadlineHandler>[] {
  return bind(kinds, handlers);
}
