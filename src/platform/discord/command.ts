// How a command is written: one definition serves the router and registration.
import type { MessageContextMenuCommandInteraction, UserContextMenuCommandInteraction } from 'discord.js';
import type { Call, Context } from './call.ts';
import type { Control } from './controls.ts';
import type { Options, Picked, Values } from './options.ts';

export type Suggestion = string | { readonly name: string; readonly value: string };

/** A slash command, or one of its subcommands. */
export interface Action<Of extends Options = Options> {
  readonly options: Of;
  /** For a subcommand of a command that otherwise works anywhere. */
  readonly needsServer?: true;
  run(values: Values<Of>, call: Call): Promise<void>;
  autocomplete?(typed: string, values: Partial<Values<Of>>, context: Context): Promise<readonly Suggestion[]>;
}

export interface Reaction {
  readonly to: 'press' | 'pick' | 'pick-member' | 'pick-role' | 'submit';
  readonly control: Control<unknown>;
  /** `inputs` are what was picked, or what a form was filled in with. */
  run(args: unknown, call: Call, ...inputs: never[]): Promise<void>;
}

/** What a form's menus and tick boxes hold, by their ids. */
export interface FormChoices {
  picked(id: string): readonly string[];
  isTicked(id: string): boolean;
}

interface Basics {
  readonly name: string;
  /** Anywhere is in servers and DMs, and as a user-installed app. */
  readonly scope: 'anywhere' | 'servers';
  readonly reactions?: readonly Reaction[];
}

export type Command = Basics &
  (
    | { readonly action: Action }
    | { readonly subcommands: Readonly<Record<string, Action>> }
    | { onMessage(interaction: MessageContextMenuCommandInteraction, call: Call): Promise<void> }
    | { onMember(interaction: UserContextMenuCommandInteraction, call: Call): Promise<void> }
  );

export function action<Of extends Options>(
  options: Of,
  run: Action<Of>['run'],
  autocomplete?: Action<Of>['autocomplete'],
): Action {
  return { options, run, autocomplete } as Action;
}

export function inServers(subcommand: Action): Action {
  return { ...subcommand, needsServer: true };
}

export function onPress<Args>(control: Control<Args>, run: (args: Args, call: Call) => Promise<void>): Reaction {
  return { to: 'press', control, run };
}

export function onPick<Args>(
  control: Control<Args>,
  run: (args: Args, call: Call, value: string) => Promise<void>,
): Reaction {
  return { to: 'pick', control, run };
}

export function onPickMember<Args>(
  control: Control<Args>,
  run: (args: Args, call: Call, member: Picked) => Promise<void>,
): Reaction {
  return { to: 'pick-member', control, run };
}

export function onPickRole<Args>(
  control: Control<Args>,
  run: (args: Args, call: Call, roleId: string) => Promise<void>,
): Reaction {
  return { to: 'pick-role', control, run };
}

export function onSubmit<Args>(
  control: Control<Args>,
  run: (
    args: Args,
    call: Call,
    texts: Readonly<Partial<Record<string, string>>>,
    choices: FormChoices,
  ) => Promise<void>,
): Reaction {
  return { to: 'submit', control, run };
}
