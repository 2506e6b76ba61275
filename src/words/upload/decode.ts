import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { gunzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { fail, ok, type Result } from '../../core/result.ts';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { DecodeProblem } from './problems.ts';

/** Windows-1252 lacks these languages' letters, so Windows saves them in another code page. */
const CODE_PAGES: Partial<Record<TileSetKey, string>> = { pl: 'windows-1250', ru: 'windows-1251', tr: 'windows-1254' };

const startsWith = (bytes: Buffer, hex: string): boolean => bytes.toString('hex', 0, hex.length / 2) === hex;

function unpack(bytes: Buffer, mostBytes: number): Result<Buffer, DecodeProblem> {
  if (bytes.length > mostBytes) return fail('too-big');
  if (!startsWith(bytes, '1f8b')) return ok(bytes);
  try {
    return ok(gunzipSync(bytes, { maxOutputLength: mostBytes }));
  } catch (error) {
    return fail((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? 'too-big' : 'broken-gzip');
  }
}

/** Text as editors save it: UTF-8, UTF-16 with a byte order mark, or else a Windows code page. */
export function decodeText(bytes: Buffer, tiles: TileSetKey = 'en'): string {
  const unmarked = startsWith(bytes, 'efbbbf') || isUtf8(bytes) ? 'utf8' : (CODE_PAGES[tiles] ?? 'windows-1252');
  // Not TextDecoder: some versions of Node read Windows-1252 as Latin-1, which loses œ.
  return iconv.decode(bytes, startsWith(bytes, 'fffe') || startsWith(bytes, 'feff') ? 'utf-16' : unmarked);
}

/** A file's text, with LF line ends. */
export function decodeFile(file: Buffer, tiles: TileSetKey, mostBytes: number): Result<string, DecodeProblem> {
  const bytes = unpack(file, mostBytes);
  if (!bytes.ok) return bytes;
  if (startsWith(bytes.value, '504b0304')) return fail('archive');
  // Colour codes come along when a terminal's output is saved.
  const text = stripVTControlCharacters(decodeText(bytes.value, tiles));
  const start = text.slice(0, 8192);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  // A stray one is allowed, such as the Ctrl-Z that ends a DOS file.
  if (start.startsWith('%PDF') || controls > 1 + start.length / 100) return fail('binary');
  return /\S/.test(text) ? ok(text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')) : fail('empty');
}
