// Does in one channel what a game does, with the bot's own requests, and tidies up.
import { randomBytes } from 'node:crypto';
import { type APIGuildChannel, DiscordAPIError, type REST, Routes } from 'discord.js';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { pictureOf, rackFaces } from '../../pictures/picture.ts';
import type { Api, Payload } from '../../platform/discord/api.ts';
import { payloadOf } from '../../platform/discord/payload.ts';
import { COLORS } from '../../platform/discord/view.ts';
import { explainFailure } from '../application.ts';
import { type Finding, failure, note, passed } from './finding.ts';
import type { Server } from './servers.ts';

interface Trial {
  readonly rest: REST;
  readonly api: Api;
  readonly servers: readonly Server[];
  report(finding: Finding): void;
}

const TITLE = 'Triple Word is checking this channel';

function testMessage(word: string): Promise<Payload> {
  const picture = pictureOf([{ faces: rackFaces(TILE_SETS.en, [...word]) }], word);
  return payloadOf({ embed: { title: TITLE, color: COLORS.wood }, picture });
}

const nonce = (): string => randomBytes(12).toString('hex');

export async function tryChannel(channelId: string, { rest, api, servers, report }: Trial): Promise<void> {
  /** Undefined if the step failed. */
  async function step<T>(what: string, remedy: string, run: () => Promise<T>): Promise<{ value: T } | undefined> {
    const began = performance.now();
    try {
      const value = await run();
      report(passed(`${what} took ${Math.round(performance.now() - began)} ms.`));
      return { value };
    } catch (error) {
      const why = error instanceof DiscordAPIError ? `${error.message}. ${remedy}` : explainFailure(error);
      report(failure(`${what} failed: ${why}`));
      return undefined;
    }
  }
  const allow = (permissions: string): string => `Allow the bot ${permissions} in that channel.`;

  const channel = await step(
    'Finding the channel',
    `Check its id (right-click it › Copy Channel ID). ${allow('View Channel')}`,
    () => rest.get(Routes.channel(channelId)) as Promise<APIGuildChannel>,
  );
  if (!channel) return;
  const [first, second] = [await testMessage('HELLO'), await testMessage('GOODBYE')];
  const toPost = allow('Send Messages, Embed Links and Attach Files');
  const posted = await step('Posting a picture', toPost, () => api.post(channelId, first, nonce()));
  if (!posted) return;
  // A thread has the id of the message that it starts from.
  const id = posted.value;
  await step('Editing it', toPost, () => api.edit(channelId, id, second));

  const toThread = `Threads need a text channel. ${allow('Create Public Threads')}`;
  if (await step('Making a thread', toThread, () => api.startThread(channelId, id, TITLE))) {
    const inThread = await step('Posting in the thread', allow('Send Messages in Threads'), () =>
      api.post(id, first, nonce()),
    );
    if (inThread)
      await step('Removing that post', 'Delete it by hand.', () =>
        rest.delete(Routes.channelMessage(id, inThread.value)),
      );
    if (servers.find((server) => server.id === channel.value.guild_id)?.permissions.has('ManageThreads'))
      await step('Removing the thread', 'Delete it by hand.', () => rest.delete(Routes.channel(id)));
    else report(note('The empty thread stays, since removing one takes Manage Threads. You can delete it by hand.'));
  }
  await step('Removing the picture', 'Delete it by hand.', () => rest.delete(Routes.channelMessage(channelId, id)));
}
