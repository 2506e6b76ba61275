import { abandonDuel, type DuelProblem } from '../../src/actions/duels.ts';
import { inGuild } from '../../src/actions/services.ts';
import type { Result } from '../../src/core/result.ts';
import type { Context, Invocation, Press } from '../../src/discord/command.ts';
import { reply } from '../../src/discord/reply.ts';
import type { StoredDuel } from '../../src/storage/duels.ts';
import { playRefusal } from '../../src/views/duel-problems.ts';

export async function publishDuel(
  interaction: Invocation | Press,
  context: Context,
  opened: Result<StoredDuel, DuelProblem>,
): Promise<void> {
  if (!opened.ok) return reply(interaction, playRefusal(opened.problem));
  try {
    await context.posts.publish(interaction, opened.value.id);
  } catch (error) {
    // A duel that nobody can see must not keep its members from starting another.
    if (!interaction.replied)
      await inGuild(context, opened.value.guildId, (services) => abandonDuel(services, opened.value));
    throw error;
  }
}
