// Compiles to dist/ and packs the word lists, each when its sources differ from those of the last build.
// Plain JavaScript, since it also runs where the development packages have been pruned.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';

const COMPILER = 'node_modules/typescript/bin/tsc';
/** All that decides the bytes of the packed files. */
const LIST_SOURCES = [
  'src/core/graph/word-graph.ts',
  'src/core/graph/word-graph-builder.ts',
  'src/core/tiles/spelling.ts',
  'src/core/tiles/tile-sets.ts',
  'src/words/coarse.ts',
  'src/words/data/coarse',
  'src/words/data/dropped-senses.txt',
  'src/words/data/patches',
  'src/words/data/slurs',
  'src/words/data-files.ts',
  'src/words/packing',
  'src/words/slurs.ts',
  'src/words/wording.ts',
];

const filesIn = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(`${path}/${name}`)) : [path];
// Output goes to stderr: stdout belongs to the terminal programs.
const node = (...args) => execFileSync(process.execPath, args, { stdio: ['ignore', 2, 2] });

function fingerprintOf(sources) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}

function rebuild(outputs, sources, build) {
  const stamp = `${outputs[0]}/.built`;
  const fingerprint = fingerprintOf(['package-lock.json', ...sources]);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  for (const output of outputs) rmSync(output, { recursive: true, force: true });
  build();
  writeFileSync(stamp, fingerprint);
}

function compile() {
  node(COMPILER, '-p', 'tsconfig.build.json');
  // Pictures use five of the font package's hundreds of files.
  for (const subset of ['latin', 'latin-ext', 'cyrillic', 'greek', 'vietnamese']) {
    const name = `noto-sans-${subset}-700-normal.woff2`;
    cpSync(`node_modules/@fontsource/noto-sans/files/${name}`, `dist/fonts/${name}`);
  }
}

if (existsSync(COMPILER)) {
  rebuild(['dist/src', 'dist/commands', 'dist/fonts'], ['src', 'commands'], compile);
  rebuild(['dist/word-lists'], LIST_SOURCES, () => node('dist/src/words/packing/pack-all.js'));
} else if (!existsSync('dist/word-lists/.built')) {
  console.error('Building needs the development packages. Run: npm ci --include=dev');
  process.exitCode = 1;
}
