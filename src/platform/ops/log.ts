import { type DestinationStream, type Logger, pino } from 'pino';
import { messageOf } from './operator-error.ts';

export type Log = Logger;

/** An allow-list: a discord.js error also carries its URL, which holds a token, and its body, which may hold a sealed word. */
function describeError(error: unknown): object {
  const { name, stack, code, status } = Object(error);
  return { type: name, message: messageOf(error), code, status, stack };
}

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
