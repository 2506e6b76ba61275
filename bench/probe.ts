// Loaded into a measured process. For each line on its input, it prints its memory and its longest stall since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';

export interface Reading {
  readonly rssMb: number;
  readonly peakRssMb: number;
  /** After garbage collection. */
  readonly heapMb: number;
  readonly longestStallMs: number;
}

const delays = monitorEventLoopDelay({ resolution: 5 });
delays.enable();

let peakRssMb = 0;
function sampleRssMb(): number {
  const rssMb = process.memoryUsage.rss() / 2 ** 20;
  peakRssMb = Math.max(peakRssMb, rssMb);
  return rssMb;
}
setInterval(sampleRssMb, 50).unref();

process.stdin.on('data', () => {
  const [rssMb, longestStallMs] = [sampleRssMb(), delays.max / 1e6];
  gc?.();
  const reading: Reading = { rssMb, peakRssMb, longestStallMs, heapMb: process.memoryUsage().heapUsed / 2 ** 20 };
  // A moment later, so that the collection above does not count as a stall.
  setTimeout(() => {
    delays.reset();
    peakRssMb = 0;
    console.log(`probe ${JSON.stringify(reading)}`);
  }, 50);
});
