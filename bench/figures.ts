export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** The project's target, where it has one. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

export function meetsTarget({ value, atMost = Number.POSITIVE_INFINITY, atLeast = 0 }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

export function printFigure(figure: Figure): void {
  const { what, value, unit, atMost, atLeast } = figure;
  const target = atMost === undefined ? atLeast !== undefined && `at least ${atLeast}` : `at most ${atMost}`;
  const verdict = target ? ` (${target}${meetsTarget(figure) ? '' : ': MISSED'})` : '';
  console.log(`  ${what}: ${Number(value.toPrecision(3))} ${unit}${verdict}`);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function timed<T>(work: () => Promise<T>): Promise<[result: T, ms: number]> {
  const started = performance.now();
  return [await work(), performance.now() - started];
}
