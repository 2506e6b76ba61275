import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { RECIPES } from '../../src/words/packing/recipes/index.ts';
import { packedFile } from '../../src/words/paths.ts';

const notice = readFileSync('NOTICE.md', 'utf8');

test('the notice names each list’s sources, which are development packages', () => {
  const sources = Object.values(RECIPES).flatMap(({ licences }) => licences.map((file) => file.split('/')[0]));
  expect(sources.filter((name) => !notice.includes(`\`${name}\``) || !(name in manifest.devDependencies))).toEqual([]);
});

test('each licence text that the notice names is packed', () => {
  const named = Array.from(notice.matchAll(/`([\w.-]+\.txt)`/g), ([, file]) => file);
  expect(named.length).toBeGreaterThan(5);
  expect(readdirSync(packedFile('licences'))).toEqual(expect.arrayContaining(named));
});
