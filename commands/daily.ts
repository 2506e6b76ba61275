import type { ButtonInteraction } from 'discord.js';
import { currentPlay, openDailyRound, playDaily, shareDaily, startDaily, today } from '../src/actions/daily.ts';
import type { RackProblem } from '../src/core/rack.ts';
import type { DailyProblem } from '../src/core/records.ts';
import type { Command, Context, Press } from '../src/discord/command.ts';
import { reply } from '../src/discord/reply.ts';
import { dailyStartView, sharedDailyView } from '../src/views/daily.ts';
import { playRefusal } from '../src/views/duel-problems.ts';
import { playForm } from '../src/views/rack.ts';
import { inServers, slash } from './shared/definition.ts';
import { actorOf, originOf } from './shared/members.ts';

async function refuse(
  interaction: Press,
  { posts }: Context,
  id: string,
  problem: DailyProblem | RackProblem,
): Promise<void> {
  if (problem.code === 'daily-over' || problem.code === 'already-shared') await posts.update(interaction, id);
  await reply(interaction, playRefusal(problem));
}

async function start(interaction: ButtonInteraction, context: Context): Promise<void> {
  const started = await startDaily(context, actorOf(interaction), originOf(interaction));
  await (started.ok
    ? context.posts.update(interaction, started.value)
    : reply(interaction, playRefusal(started.problem)));
}

async function askForWord(interaction: ButtonInteraction, context: Context, id: string): Promise<void> {
  const round = await openDailyRound(context, actorOf(interaction), id);
  await (round.ok
    ? interaction.showModal(playForm(interaction.customId, round.value.rack.rack))
    : refuse(interaction, context, id, round.problem));
}

async function share(interaction: ButtonInteraction, context: Context, id: string): Promise<void> {
  const shared = await shareDaily(context, actorOf(interaction), id);
  if (!shared.ok) return refuse(interaction, context, id, shared.problem);
  await context.posts.update(interaction, id);
  await reply(interaction, sharedDailyView(shared.value));
}

export const daily = {
  data: inServers(slash('daily', 'Play today’s rack: the same for everyone here')),

  actions: ['start', 'play', 'share'],

  async execute(interaction, context) {
    const actor = actorOf(interaction);
    const play = await currentPlay(context, actor);
    await (play
      ? context.posts.publish(interaction, play.id)
      : reply(interaction, dailyStartView(await today(context, actor.guildId))));
  },

  button(interaction, context, { action, args: [id = ''] }) {
    if (action === 'start') return start(interaction, context);
    return (action === 'play' ? askForWord : share)(interaction, context, id);
  },

  async modal(interaction, context, { args: [id = ''] }) {
    const played = await playDaily(context, actorOf(interaction), id, interaction.fields.getTextInputValue('word'));
    await (played.ok ? context.posts.update(interaction, id) : refuse(interaction, context, id, played.problem));
  },
} satisfies Command;
