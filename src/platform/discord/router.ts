// What happens around every handler: limits, the one boundary for errors, and the posts that it leaves owed.
import { randomBytes } from 'node:crypto';
import { DiscordAPIError, HTTPError, type Interaction, RESTJSONErrorCodes } from 'discord.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Services } from '../feature.ts';
import type { Metrics } from '../ops/metrics.ts';
import type { Posts } from '../posts/posts.ts';
import { say } from '../text/messages.ts';
import { Answer } from './answer.ts';
import type { Api } from './api.ts';
import { type Call, type Context, callOf, contextOf } from './call.ts';
import type { Command } from './command.ts';
import { commandNameOf, handlerFor, suggest } from './dispatch.ts';
import { noteName, noteUseWithoutBot } from './presence.ts';
import { COLORS, notice, refusal, type View } from './view.ts';

type Ending = 'handled' | 'limited' | 'unknown' | 'expired' | 'failed';

export const GONE = refusal(say('gone'));
export const NEEDS_SERVER = refusal(say('needs-server'));

/** Too late, or answered twice by a retry: there is nobody left to apologise to. */
const UNANSWERABLE: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
];

export function createRouter(
  commands: readonly Command[],
  { services, api, posts, metrics }: { services: Services; api: Api; posts: Posts; metrics: Metrics | undefined },
): (interaction: Interaction) => Promise<void> {
  const { log } = services;
  const byName = new Map(commands.map((command) => [command.name, command]));
  const commandLimit = new RateLimiterMemory({ points: 20, duration: 10 });
  const pressLimit = new RateLimiterMemory({ points: 30, duration: 10 });
  const noteQuietly = (noting: Promise<void>): Promise<void> =>
    noting.catch((err) => log.warn({ err }, 'A use of the bot could not be noted'));

  async function dispatch(call: Call, command: Command | undefined): Promise<Ending> {
    const { interaction } = call;
    const refuse = (view: View, outcome: Ending): Promise<Ending> => call.reply(view).then(() => outcome);
    const waitMs = await (interaction.isCommand() ? commandLimit : pressLimit).consume(interaction.user.id).then(
      () => 0,
      (reached: RateLimiterRes) => reached.msBeforeNext || 1,
    );
    if (waitMs)
      return refuse(notice(say('slow-down', { seconds: Math.ceil(waitMs / 1000) }), COLORS.waiting), 'limited');
    const handle = command && handlerFor(command, interaction);
    if (!handle) return refuse(GONE, 'unknown');
    if ((command.scope === 'servers' || handle.needsServer) && !call.member) return refuse(NEEDS_SERVER, 'handled');

    // A command that needs no server must not wait for the database. The others may show the member's new name.
    if (command.scope === 'servers') await noteQuietly(noteName(call));
    await handle.run(call);
    if (command.scope === 'anywhere') await noteQuietly(noteName(call));
    await noteQuietly(noteUseWithoutBot(call));
    return 'handled';
  }

  async function recover(
    command: string,
    err: unknown,
    apologise: (reference: string) => Promise<void>,
  ): Promise<Ending> {
    if (err instanceof DiscordAPIError && UNANSWERABLE.includes(err.code)) {
      log.warn({ err, command }, 'An interaction could no longer be answered');
      return 'expired';
    }
    const reference = randomBytes(4).toString('hex');
    log[err instanceof HTTPError ? 'warn' : 'error']({ err, command, reference }, 'An interaction failed');
    await apologise(reference).catch((cause) => log.debug({ err: cause, reference }, 'The apology failed too'));
    return 'failed';
  }

  function serve(context: Context, command: Command | undefined, name: string): Promise<Ending> {
    const { interaction } = context;
    if (interaction.isAutocomplete()) {
      return suggest(command, interaction, context).then(
        () => 'handled',
        (err) => recover(name, err, () => interaction.respond([])),
      );
    }
    const call = callOf(context, new Answer(api, interaction), posts);
    return dispatch(call, command).catch((err) =>
      recover(name, err, (reference) => call.reply(refusal(say('apology', { reference })))),
    );
  }

  return async (interaction) => {
    const command = byName.get(commandNameOf(interaction));
    // Only known names become labels, which keeps the number of metrics bounded.
    const name = command?.name ?? 'unknown';
    const [started, owed] = [performance.now(), new Set<string>()];
    const outcome = await serve(contextOf(interaction, { ...services, owed }), command, name);
    const ms = performance.now() - started;
    metrics?.countInteraction(name, outcome, ms);
    log.debug({ command: name, outcome, ms: Math.round(ms) }, 'Interaction');
    await posts.refresh(owed, interaction.token);
  };
}
