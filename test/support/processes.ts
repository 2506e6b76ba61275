// Runs the compiled program as an operator would.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { until } from './reading.ts';

export const PROGRAM = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

process.setMaxListeners(50);

export interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly output: { stdout: string; stderr: string };
  readonly ended: Promise<{ code: number | null; stdout: string; stderr: string }>;
  kill(signal?: NodeJS.Signals): Running['ended'];
}

export interface Launch {
  readonly env?: Record<string, string>;
  readonly cwd?: string;
}

/** Away from the checkout and with none of this process's settings, so that no real token is ever read. */
export function runNode(args: readonly string[], { env, cwd = tmpdir() }: Launch = {}): Running {
  const child = spawn(process.execPath, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  // A failed run must leave no bot behind.
  const killChild = (): void => void child.kill('SIGKILL');
  process.on('exit', killChild);
  child.on('close', () => process.off('exit', killChild));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended: Running['ended'] = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  const kill: Running['kill'] = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  return { child, output, ended, kill };
}

export function runProgram(args: readonly string[], launch: Launch & { input?: string } = {}): Running['ended'] {
  const running = runNode([PROGRAM, ...args], launch);
  running.child.stdin.end(launch.input);
  return running.ended;
}

export async function whenReady(running: Running): Promise<Running> {
  const isReady = (): boolean => {
    if (running.child.exitCode !== null) throw new Error(`The bot ended: ${running.output.stderr}`);
    return running.output.stdout.includes('"Ready"');
  };
  await until('the bot to be ready', isReady, 50_000).catch(async (error) => {
    // The caller never gets this one to end.
    await running.kill();
    throw error;
  });
  return running;
}

export function launchBot(launch: Launch, nodeOptions: readonly string[] = []): Promise<Running> {
  return whenReady(runNode([...nodeOptions, PROGRAM, 'start'], launch));
}
