// Finds the handler for an interaction, and is the one boundary for errors.
import { randomBytes } from 'node:crypto';
import {
  type AutocompleteInteraction,
  DiscordAPIError,
  HTTPError,
  type Interaction,
  InteractionContextType,
  RESTJSONErrorCodes,
} from 'discord.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Metrics } from '../platform/ops/metrics.ts';
import { parseCustomId } from '../views/custom-id.ts';
import { apology, GONE, NEEDS_SERVER, slowDown } from '../views/faults.ts';
import type { View } from '../views/view.ts';
import type { Command, Context, Invocation, Press } from './command.ts';
import { isInServer } from './presence.ts';
import { reply } from './reply.ts';

type Outcome = 'handled' | 'limited' | 'unknown' | 'expired' | 'failed';

const MOST_CHOICES = 25;
const LONGEST_CHOICE = 100;

/** Too late, or answered twice by a retry: there is nobody left to apologise to. */
const UNANSWERABLE: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
];

function commandNameOf(interaction: Interaction): string {
  return 'customId' in interaction ? parseCustomId(interaction.customId).command : interaction.commandName;
}

function needsServer({ data }: Command): boolean {
  return !data.toJSON().contexts?.includes(InteractionContextType.BotDM);
}

async function suggest(interaction: AutocompleteInteraction, context: Context, command?: Command): Promise<void> {
  const choices = ((await command?.autocomplete?.(interaction, context)) ?? []).filter(
    (choice) => choice.length <= LONGEST_CHOICE,
  );
  await interaction.respond(choices.slice(0, MOST_CHOICES).map((choice) => ({ name: choice, value: choice })));
}

/** The handler for a press or a form, if the command still has one. */
function pressHandler(interaction: Interaction, context: Context, command: Command): (() => Promise<void>) | undefined {
  if (!('customId' in interaction)) return undefined;
  const id = parseCustomId(interaction.customId);
  const { actions, button, modal } = command;
  if (!actions?.includes(id.action)) return undefined;
  if (button && interaction.isButton()) return () => button(interaction, context, id);
  if (modal && interaction.isModalSubmit()) return () => modal(interaction, context, id);
  return undefined;
}

export function createRouter(
  commands: readonly Command[],
  context: Context,
  metrics: Metrics,
): (interaction: Interaction) => Promise<void> {
  const byName = new Map(commands.map((command) => [command.data.name, command]));
  const serverOnly = new Set(commands.filter(needsServer));
  const limiter = new RateLimiterMemory({ points: 20, duration: 10 });

  async function dispatch(interaction: Interaction, command: Command | undefined): Promise<Outcome> {
    const refuse = (view: View, outcome: Outcome): Promise<Outcome> =>
      reply(interaction as Invocation | Press, view).then(() => outcome);

    if (interaction.isAutocomplete()) {
      await suggest(interaction, context, command);
      return 'handled';
    }
    if (!command) return refuse(GONE, 'unknown');
    if (serverOnly.has(command) && !isInServer(interaction)) return refuse(NEEDS_SERVER, 'handled');
    if (interaction.isChatInputCommand() || interaction.isContextMenuCommand()) {
      const limit = await limiter.consume(interaction.user.id).then(
        () => undefined,
        (reached: RateLimiterRes) => reached,
      );
      if (limit) return refuse(slowDown(limit.msBeforeNext), 'limited');
      await command.execute(interaction, context);
      return 'handled';
    }
    const handle = pressHandler(interaction, context, command);
    if (!handle) return refuse(GONE, 'unknown');
    await handle();
    return 'handled';
  }

  async function recover(interaction: Interaction, command: string, err: unknown): Promise<Outcome> {
    if (err instanceof DiscordAPIError && UNANSWERABLE.includes(err.code)) {
      context.log.warn({ err, command }, 'An interaction could no longer be answered');
      return 'expired';
    }
    const reference = randomBytes(4).toString('hex');
    context.log[err instanceof HTTPError ? 'warn' : 'error']({ err, command, reference }, 'An interaction failed');
    const answer = interaction.isAutocomplete()
      ? interaction.respond([])
      : reply(interaction as Invocation | Press, apology(reference));
    await answer.catch((cause) => context.log.debug({ err: cause, reference }, 'The apology failed too'));
    return 'failed';
  }

  return async (interaction) => {
    const command = byName.get(commandNameOf(interaction));
    // Only known names become labels, which keeps the number of metrics bounded.
    const name = command?.data.name ?? 'unknown';
    const started = performance.now();
    const outcome = await dispatch(interaction, command).catch((err) => recover(interaction, name, err));
    const ms = performance.now() - started;
    metrics.countInteraction(name, outcome, ms);
    context.log.debug({ command: name, outcome, ms: Math.round(ms) }, 'Interaction');
  };
}
