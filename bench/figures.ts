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
  const target = [atLeast !== undefined && `at least ${atLeast}`, atMost !== undefined && `at most ${atMost}`]
    .filter(Boolean)
    .join(', ');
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

/** Discord gives up on an interaction that has no response by then. */
const DEADLINE_MS = 3000;

export function lateOf(what: string, times: readonly number[]): Figure[] {
  const late = times.filter((ms) => ms > DEADLINE_MS).length;
  return [
    { what: `of ${times.length.toLocaleString('en-US')} ${what}`, value: late, unit: 'late', atMost: 0 },
    { what: 'the slowest', value: Math.max(...times), unit: 'ms' },
  ];
}

/** The median times of a measure on two subjects. They alternate, so that a slow spell of the machine weighs on both. */
export async function mediansOf<Subject>(
  [light, heavy]: readonly [Subject, Subject],
  turns: number,
  measure: (subject: Subject) => Promise<number>,
): Promise<{ ms: number; ratio: number }> {
  const times: [number, number][] = [];
  while (times.length < turns) times.push([await measure(light), await measure(heavy)]);
  const ms = median(times.map(([, heavyMs]) => heavyMs));
  return { ms, ratio: ms / median(times.map(([lightMs]) => lightMs)) };
}

export function costBeside(
  what: string,
  base: string,
  { ms, ratio }: { ms: number; ratio: number },
  atMost?: number,
): Figure[] {
  return [
    { what, value: ms, unit: 'ms' },
    { what: `beside ${base}`, value: ratio, unit: 'times as long', atMost },
  ];
}
