import type { FileProblem, SkipReason } from '../words/upload/problems.ts';

const SAVE_AS_TEXT = 'Save the words as a text or CSV file, one word a line.';

export const FILE_PROBLEMS: Record<FileProblem, string> = {
  empty: 'The file is empty. Put one word on each line.',
  binary: `The file is binary, not text. ${SAVE_AS_TEXT}`,
  archive: `The file is a binary zip archive or office document. ${SAVE_AS_TEXT}`,
  'broken-gzip': 'The file is gzipped but damaged or cut short. Compress it again.',
  'broken-json': 'The file begins as JSON but is not a valid JSON list of words. It should look like ["cat","dog"].',
  hunspell:
    'The file is a Hunspell dictionary, which holds stems, not words. Expand it first, with a tool such as unmunch.',
  'ruling-export':
    'The file holds rulings, not a word list: its rejected words would become valid. Use /ruling import.',
  'not-words': 'The file is mostly not words. Put one word on each line.',
  'other-letters':
    'The file is mostly not words of this tile set: they have letters that it lacks. Choose their tile set first.',
  'too-big': 'The file is too large: over 64 MiB unpacked. Try it without definitions.',
  'too-many-words': 'The file has too many words: over 4 million. Send a shorter list.',
  'too-complex': 'The file is too large to pack in memory. Send a shorter list, as plain text.',
  'not-from-discord': 'The file is not on one of Discord’s own hosts. Attach it to the command itself.',
  'download-failed': 'The file could not be downloaded from Discord. Attach it again.',
};

export const SKIP_REASONS: Record<SkipReason, string> = {
  heading: 'a title, header or total row',
  phrase: 'a phrase, not one word',
  'not-a-word': 'not a word',
  'other-letters': 'has a letter that the tile set lacks',
  'too-short': 'under 2 tiles',
  'too-long': 'over 15 tiles',
};
