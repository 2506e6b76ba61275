import pLimit from 'p-limit';
import { ok, type Result } from '../core/result.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { type Member, saveMember } from '../storage/members.ts';
import { replaceUpload } from '../storage/word-lists.ts';
import { type Attachment, download } from '../words/upload/download.ts';
import { packInBackground } from '../words/upload/pack-in-background.ts';
import type { ListReport } from '../words/upload/pack-list.ts';
import type { FileProblem } from '../words/upload/problems.ts';
import { inGuild, type Services } from './services.ts';

export interface UploadRequest {
  readonly set: TileSet;
  readonly name: string;
  readonly file: Attachment;
  readonly apiUrl: string | undefined;
}

/** Packing a list may take half a gigabyte. */
const oneAtATime = pLimit(1);

/** The list in use stays until the new one is whole. */
export function uploadList(
  services: Services,
  actor: Member,
  { set, name, file, apiUrl }: UploadRequest,
): Promise<Result<ListReport, FileProblem>> {
  return oneAtATime(async () => {
    const bytes = await download(file, apiUrl);
    if (!bytes.ok) return bytes;
    const packed = await packInBackground(set, bytes.value);
    if (!packed.ok) return packed;
    await inGuild(services, actor.guildId, async ({ db, now }) => {
      const memberId = await saveMember(db, actor);
      await replaceUpload(db, { guildId: actor.guildId, tiles: set.key, name, memberId, at: now() }, packed.value);
    });
    return ok(packed.value.report);
  });
}
