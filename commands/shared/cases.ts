import type { Case } from '../../src/core/records.ts';
import type { Context, Invocation, Press } from '../../src/discord/command.ts';
import { settingsOf } from '../../src/storage/guilds.ts';
import { findPost } from '../../src/storage/posts.ts';
import { caseNotice } from '../../src/views/cases.ts';

/** Answers with the new case's card, and tells the channel that the settings name. */
export async function publishCase(
  interaction: Invocation | Press,
  { db, posts }: Context,
  opened: Case,
): Promise<void> {
  await posts.publish(interaction, opened.id);
  const { casesChannelId } = await settingsOf(db, opened.guildId);
  const place = await findPost(db, opened.id);
  if (casesChannelId && place) await posts.announce(casesChannelId, caseNotice(opened, place));
}
