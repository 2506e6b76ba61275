import { type Definition, definitionOf } from '../src/platform/discord/definitions.ts';
import { commands } from './index.ts';
import { describe } from './shared/descriptions.ts';

/** This release's commands, as Discord takes them. */
export const definitions: readonly Definition[] = commands.map((command) => definitionOf(command, describe));
