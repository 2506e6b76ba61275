// Reads the files in ./data. Its README.md has their format.
import { readFileSync } from 'node:fs';
import { dataFile } from './paths.ts';

/** The lines under each `[heading]` of a file, without comments. A section that is missing has none. */
export function readSections(name: string): (heading: string) => string[] {
  const lines = readFileSync(dataFile(name), 'utf8')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  const sections = new Map<string, string[]>();
  let section: string[] = [];
  for (const line of lines) {
    const heading = /^\[([a-z ]+)\]$/.exec(line)?.[1];
    if (heading) {
      section = sections.get(heading) ?? [];
      sections.set(heading, section);
    } else section.push(line);
  }
  return (heading) => sections.get(heading) ?? [];
}

/** A line is words, or stems and endings: `cat dog + - s` is CAT, CATS, DOG and DOGS. */
export function wordsIn(lines: readonly string[]): string[] {
  return lines.flatMap((line) => {
    const [stems = [], endings = ['-']] = line.split(' + ').map((part) => part.split(/\s+/));
    return stems.flatMap((stem) => endings.map((ending) => stem + ending.replace('-', '')));
  });
}
