// The build step that turns the word packages into the files that the bot loads. Arguments choose jobs, such as `de`.
import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { packedFile } from '../paths.ts';
import { packLicences } from './licences.ts';
import { RECIPES } from './recipes/index.ts';

/** More would gain nothing, since Polish is over a quarter of the work, and each takes hundreds of megabytes. */
const MOST_THREADS = 3;

const chosen = process.argv.slice(2);
const jobs = chosen.length > 0 ? chosen : [...Object.keys(RECIPES), 'wordnet', 'webster'];

mkdirSync(packedFile('licences'), { recursive: true });
packLicences();
const pool = new Piscina({
  filename: new URL('./pack-job.js', import.meta.url).href,
  maxThreads: Math.min(availableParallelism(), MOST_THREADS),
  // Millions of short-lived strings: more room for them means fewer collections.
  resourceLimits: { maxYoungGenerationSizeMb: 192 },
});
await Promise.all(jobs.map((job) => pool.run(job)));
await pool.destroy();
