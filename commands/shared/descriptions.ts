import type { Describe } from '../../src/platform/discord/definitions.ts';
import { say } from '../messages.ts';

/** An option with no description of its own has the one that all options of its name share. */
export const describe: Describe = (...path) => {
  const key = [path.join(' '), `* ${path.at(-1)}`].find((candidate) => Object.hasOwn(say.english, candidate));
  if (!key) throw new Error(`/${path.join(' ')} has no description in commands/messages`);
  return say(key as keyof typeof say.english);
};
