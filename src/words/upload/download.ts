import { fail, ok, type Result } from '../../core/result.ts';
import { type FileProblem, MAX_LIST_BYTES } from './problems.ts';

const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIME_LIMIT_MS = 60_000;

export interface Attachment {
  readonly url: string;
  readonly size: number;
}

export function isDiscordUrl(url: string, apiUrl: string | undefined): boolean {
  const origins = apiUrl ? [...DISCORD_ORIGINS, new URL(apiUrl).origin] : DISCORD_ORIGINS;
  return URL.canParse(url) && origins.includes(new URL(url).origin);
}

export async function download(
  { url, size }: Attachment,
  apiUrl: string | undefined,
): Promise<Result<Buffer, FileProblem>> {
  if (!isDiscordUrl(url, apiUrl)) return fail('not-from-discord');
  if (size > MAX_LIST_BYTES) return fail('too-big');
  try {
    // A redirect could lead anywhere.
    const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    if (!response.ok || !response.body) return fail('download-failed');
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body) {
      received += chunk.length;
      if (received > MAX_LIST_BYTES) return fail('too-big');
      chunks.push(chunk);
    }
    return ok(Buffer.concat(chunks));
  } catch {
    return fail('download-failed');
  }
}
