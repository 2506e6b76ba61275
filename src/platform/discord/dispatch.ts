// Finds the handler for an interaction, and reads its arguments.
import type { AutocompleteInteraction, ChatInputCommandInteraction, Interaction } from 'discord.js';
import type { Call, Context } from './call.ts';
import type { Action, Command, Reaction } from './command.ts';
import { splitId } from './controls.ts';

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

function inputOf(interaction: Interaction): [Reaction['to'], unknown] {
  if (interaction.isStringSelectMenu()) return ['pick', interaction.values[0]];
  if (!interaction.isModalSubmit()) return ['press', undefined];
  const texts = interaction.fields.fields.map((input) => [input.customId, 'value' in input ? input.value : undefined]);
  return ['submit', Object.fromEntries(texts)];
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
  const [kind, input] = inputOf(interaction);
  const reaction = command.reactions?.find(({ to, control }) => to === kind && control.name === name);
  const parsed = reaction?.control.parse(args);
  return reaction && parsed !== undefined ? { run: (call) => reaction.run(parsed, call, input as never) } : undefined;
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
