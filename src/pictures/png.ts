// The canvas library's encoder tries every filter on every row, which would cost more than the rest of a reply.
import { promisify } from 'node:util';
import { constants, crc32, deflate } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
const deflateOffThread = promisify(deflate);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer[] {
  return [uint32(data.length), Buffer.from(type), data, uint32(crc32(data, crc32(type)))];
}

/** Each row is its filter's number, then three bytes a pixel, or one if there is a palette. */
export async function encodePng(width: number, height: number, rows: Buffer, palette?: Buffer): Promise<Buffer> {
  // Each chunk of output is a trip to the thread pool, but spare room is garbage to collect.
  const chunkSize = Math.max(constants.Z_DEFAULT_CHUNK, rows.length >> 3);
  const pixels = await deflateOffThread(rows, { level: constants.Z_BEST_SPEED, chunkSize });
  const format = Buffer.from(palette ? EIGHT_BIT_PALETTE : EIGHT_BIT_RGB);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat([uint32(width), uint32(height), format])),
    ...(palette ? chunk('PLTE', palette) : []),
    ...chunk('IDAT', pixels),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}
