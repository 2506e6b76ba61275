// Compiles to dist/ and packs the word lists, when a source is newer than the last build.
// Plain JavaScript, since it also runs where the development packages have been pruned.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';

const COMPILER = 'node_modules/typescript/bin/tsc';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
// Output goes to stderr: stdout belongs to the terminal programs.
const node = (...args) => execFileSync(process.execPath, args, { stdio: ['ignore', 2, 2] });

function rebuild(outputs, sourceFolders, build) {
  const stamp = `${outputs[0]}/.built`;
  const sources = ['package-lock.json', ...sourceFolders.flatMap(filesIn)];
  if (sources.every((source) => changedAt(source) < changedAt(stamp))) return;
  for (const output of outputs) rmSync(output, { recursive: true, force: true });
  build();
  writeFileSync(stamp, '');
}

if (existsSync(COMPILER)) {
  rebuild(['dist/src', 'dist/commands'], ['src', 'commands'], () => node(COMPILER, '-p', 'tsconfig.build.json'));
  rebuild(['dist/word-lists'], ['src/core', 'src/words'], () => node('dist/src/words/pack-built-in.js'));
} else if (!existsSync('dist/word-lists/.built')) {
  console.error('Building needs the development packages. Run: npm ci --include=dev');
  process.exitCode = 1;
}
