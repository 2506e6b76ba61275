import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export class Metrics {
  readonly registry = new Registry();

  readonly #interactions = new Counter({
    name: 'tripleword_interactions_total',
    help: 'Commands, presses and forms, by how they ended',
    labelNames: ['command', 'outcome'],
    registers: [this.registry],
  });

  readonly #seconds = new Histogram({
    name: 'tripleword_interaction_seconds',
    help: 'From receiving an interaction to the end of its handler',
    labelNames: ['command'],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 3, 10],
    registers: [this.registry],
  });

  readonly #deadlines = new Counter({
    name: 'tripleword_deadlines_total',
    help: 'Deadlines and other due jobs, by how they ended',
    labelNames: ['kind', 'outcome'],
    registers: [this.registry],
  });

  constructor(countFailingDeadlines: () => Promise<number>) {
    collectDefaultMetrics({ register: this.registry });
    new Gauge({
      name: 'tripleword_deadlines_failing',
      help: 'Deadlines that have failed, and wait for another try',
      registers: [this.registry],
      async collect() {
        // The other metrics matter most when the database is down.
        this.set(await countFailingDeadlines().catch(() => Number.NaN));
      },
    });
  }

  countDeadline(kind: string, outcome: 'fired' | 'failed'): void {
    this.#deadlines.inc({ kind, outcome });
  }

  countInteraction(command: string, outcome: string, ms: number): void {
    this.#interactions.inc({ command, outcome });
    this.#seconds.observe({ command }, ms / 1000);
  }
}
