// Finds the handler for an interaction, and reads its arguments.
import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type Interaction,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Call, Context } from './call.ts';
import type { Action, Command, FormChoices, Reaction } from './command.ts';
import { splitId } from './controls.ts';
import { pickedBy } from './options.ts';

const MOST_CHOICES = 25;
const LONGEST_CHOICE = 100;

type WithOptions = ChatInputCommandInteraction | AutocompleteInteraction;

export function commandNameOf(interaction: Interaction): string {
  return 'customId' in interaction ? splitId(interaction.customId).command : interaction.commandName;
}

function actionOf(command: Command, { options }: WithOptions): Action | undefined {
  if ('action' in command) return command.action;
  return 'subcommands' in command ? command.subcommands[options.getSubcommand(false) ?? ''] : undefined;
}

function valuesOf({ options }: Action, interaction: WithOptions): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(options).map(([name, { read }]) => [name, read(interaction.options.get(name), interaction)]),
  );
}

function answersOf({ fields: { fields } }: ModalSubmitInteraction): [Record<string, unknown>, FormChoices] {
  const values = Object.fromEntries(
    fields.map((field) => [field.customId, 'value' in field ? field.value : undefined]),
  );
  const picked = (id: string): readonly string[] => {
    const field = fields.get(id);
    return field?.type === ComponentType.StringSelect ? field.values : [];
  };
  return [values, { picked, isTicked: (id) => values[id] === true }];
}

function inputsOf(interaction: Interaction): [Reaction['to'], ...unknown[]] {
  if (interaction.isStringSelectMenu()) return ['pick', interaction.values[0]];
  if (interaction.isRoleSelectMenu()) return ['pick-role', interaction.values[0]];
  if (interaction.isUserSelectMenu()) {
    const picked = interaction.users.map((user) =>
      pickedBy(interaction, { user, member: interaction.members.get(user.id) }),
    );
    return ['pick-member', picked[0]];
  }
  return interaction.isModalSubmit() ? ['submit', ...answersOf(interaction)] : ['press'];
}

/** Undefined for a subcommand, a button or arguments that the bot no longer has. */
export function handlerFor(
  command: Command,
  interaction: Interaction,
): { run(call: Call): Promise<void>; needsServer?: boolean } | undefined {
  if (interaction.isChatInputCommand()) {
    const action = actionOf(command, interaction);
    return (
      action && { run: (call) => action.run(valuesOf(action, interaction), call), needsServer: action.needsServer }
    );
  }
  if (interaction.isMessageContextMenuCommand() && 'onMessage' in command)
    return { run: (call) => command.onMessage(interaction, call) };
  if (interaction.isUserContextMenuCommand() && 'onMember' in command)
    return { run: (call) => command.onMember(interaction, call) };
  if (!('customId' in interaction)) return undefined;

  const { name, args } = splitId(interaction.customId);
  const [kind, ...inputs] = inputsOf(interaction);
  const reaction = command.reactions?.find(({ to, control }) => to === kind && control.name === name);
  const parsed = reaction?.control.parse(args);
  return reaction && parsed !== undefined
    ? { run: (call) => reaction.run(parsed, call, ...(inputs as never[])) }
    : undefined;
}

export async function suggest(
  command: Command | undefined,
  interaction: AutocompleteInteraction,
  context: Context,
): Promise<void> {
  const action = command && actionOf(command, interaction);
  const found = await action?.autocomplete?.(interaction.options.getFocused(), valuesOf(action, interaction), context);
  const choices = (found ?? [])
    .map((choice) => (typeof choice === 'string' ? { name: choice, value: choice } : choice))
    .filter(({ name }) => name.length <= LONGEST_CHOICE);
  await interaction.respond(choices.slice(0, MOST_CHOICES));
}
