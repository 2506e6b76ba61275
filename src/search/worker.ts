// The one way to run work off the event loop. A worker is a process and not a thread, so that running out of memory
// ends the worker and not the bot.
import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import { FairQueue } from './fair-queue.ts';
import type { Tasks } from './serve.ts';

const EXTENSION = extname(import.meta.url);
const TIME_LIMIT_MS = 5 * 60_000;

export type RunTask<Own extends Tasks> = <Name extends keyof Own>(
  name: Name,
  request: Parameters<Own[Name]>[0],
) => Promise<ReturnType<Own[Name]>>;

interface WorkerOptions {
  /** The file in this folder that calls `serve`, without its extension. */
  readonly program: string;
  /** How long the process stays, and keeps its memory, after its last task. */
  readonly idleMs: number;
  readonly heapMb?: number;
}

/** The task needed more memory or time than a worker has. */
export class WorkerKilled extends Error {}

/** A process that starts with its first task, and the queue for it. */
export class Worker<Own extends Tasks> {
  readonly #options: WorkerOptions;
  readonly #queue = new FairQueue();
  #child: ChildProcess | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(options: WorkerOptions) {
    this.#options = options;
  }

  get waiting(): number {
    return this.#queue.waiting;
  }

  /** The job has the process to itself until it ends. */
  inTurn<Value>(serverId: string, job: (run: RunTask<Own>) => Promise<Value>): Promise<Value> {
    return this.#queue.run(serverId, () => job((name, request) => this.#run(name, request)));
  }

  /** Whatever is running or waiting is rejected. */
  close(): void {
    this.#closed = true;
    this.#stop();
  }

  #run<Answer>(name: keyof Own, request: unknown): Promise<Answer> {
    if (this.#closed) throw new Error('The worker is closed');
    this.#child ??= this.#start();
    const child = this.#child;
    this.#stopAfter(TIME_LIMIT_MS);
    return new Promise<Answer>((resolve, reject) => {
      const settle = (finish: () => void): void => {
        child.off('message', onMessage).off('exit', onExit).off('error', onError);
        this.#stopAfter(this.#options.idleMs);
        finish();
      };
      const onError = (error: unknown): void => settle(() => reject(error));
      const onMessage = (reply: { answer: Answer } | { error: unknown }): void =>
        'error' in reply ? onError(reply.error) : settle(() => resolve(reply.answer));
      const onExit = (code: number | null, signal: string | null): void => {
        // Node aborts when its heap is full: with a signal, or on Windows with code 134.
        const Failure = !this.#closed && (signal || code === 134) ? WorkerKilled : Error;
        onError(new Failure(`A worker ended with ${signal ?? code}`));
      };
      child.on('message', onMessage).on('exit', onExit).on('error', onError);
      // A send fails only when the process has ended, which `onExit` reports with its cause.
      child.send({ name, request }, () => {});
    });
  }

  #start(): ChildProcess {
    const { program, heapMb } = this.#options;
    const child = fork(new URL(`./${program}${EXTENSION}`, import.meta.url), {
      execArgv: [
        '--max-semi-space-size=4',
        ...(heapMb ? [`--max-old-space-size=${heapMb}`] : []),
        ...(EXTENSION === '.ts' ? ['--import', 'tsx'] : []),
      ],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const forget = (): void => {
      if (this.#child === child) this.#child = undefined;
    };
    return child.on('exit', forget).on('error', forget);
  }

  #stopAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#stop(), ms).unref();
  }

  #stop(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }
}
