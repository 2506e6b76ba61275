import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { wordsStartingWith } from '../../src/core/graph/graph-search.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { bucketOf, definitionIn } from '../../src/words/upload/definition-buckets.ts';
import { isDiscordUrl } from '../../src/words/upload/download.ts';
import { packList } from '../../src/words/upload/pack-list.ts';
import { MAX_LIST_BYTES } from '../../src/words/upload/problems.ts';

const { en, fr } = TILE_SETS;
const pack = (file, set = en) => packList(set, Buffer.from(file));
const wordsIn = (file, set = en) => {
  const packed = pack(file, set);
  return packed.ok ? [...wordsStartingWith(packed.value.graph, set, '')] : packed.problem;
};

const FORMS = {
  plain: 'GLOMF\nwuzzet\n',
  'with repeats and spaces': '\n  glomf \n\nGLOMF\n\twuzzet\t\n\n',
  'with a title': 'Club Words (2027). 2 words. Words only.\n\nGLOMF\nWUZZET',
  'with a title in capitals': 'NSW Word List 2027\nGLOMF\nWUZZET',
  'with a header': 'Word\nglomf\nwuzzet',
  'with a count': '2\nglomf\nwuzzet',
  Zyzzyva: '# a comment, with a comma\nGLOMF a damp, cold fog [n -S]\nWUZZET to hum [v]',
  'Zyzzyva with a title': 'CLUB words 2027\n\nGLOMF a damp fog\nWUZZET',
  'with tabs': 'GLOMF\ta damp fog\t46\nWUZZET#\tto hum\t12',
  'with tabs and stray quotes': 'GLOMF+\t"damp fog\nWUZZET$\tto "hum" softly',
  CSV: 'word,definition\nGLOMF,"a damp fog; a mist,\nthick"\nWUZZET,to hum',
  'CSV with semicolons': 'sep=;\nword;definition\nGLOMF;a damp fog, a mist\n;\nWUZZET;to hum',
  'CSV under a title': 'Glossary,\nMade for the club,\n,\nWord,Meaning\nglomf,a damp fog\nwuzzet,to hum',
  'CSV in another order': 'id,definition,word\n1,a damp fog,glomf\n2,to hum,wuzzet',
  'CSV without a header': 'glomf,a damp fog\nwuzzet,to hum',
  'CSV with a total': 'word,definition,points\nglomf,a damp fog,11\nwuzzet,to hum,27\nTotal,,38',
  'with colour codes': '\x1b[32mglomf\x1b[0m\n\x1b[32mwuzzet\x1b[0m\0\n',
  'JSON from a chat': '```json\n// our list\n["glomf", "wuzzet",\n]\n```',
  'on one line': 'glomf, wuzzet',
  quoted: '"glomf"\n"wuzzet"',
  JSON: '["glomf",\n"wuzzet"]',
  'JSON with rows': '{"name":"Club","words":[["GLOMF",4,"a damp fog"],["WUZZET",2,"to hum"]]}',
  'JSON with objects': '[{"word":"glomf","definition":"a damp fog"},{"Word":"wuzzet"}]',
  'JSON with keys': '{"glomf":"a damp fog","wuzzet":"to hum"}',
  'JSON under another name': '{"name":"Club","sources":["us"],"list":["glomf","wuzzet"]}',
  'JSON in groups': '{"five":["glomf"],"six":["wuzzet"]}',
  'JSON with a header': '[["word","score"],["GLOMF","a damp fog","n"],["WUZZET",27]]',
  'with a gap in its numbers': 'GLOMF\ta damp fog\tn/a\nWUZZET\tto hum\t27',
  'with tabs and two stray quotes': 'GLOMF\t"\t4\nWUZZET\ta nail of 2"\t3',
  'Zyzzyva with a title close above': 'CLUB Word List\nGLOMF a damp fog\nWUZZET to hum',
  'with a title of one word': 'Lexicon\n\nglomf\nwuzzet',
  'CSV with an unusual header': 'text,count\nglomf,3\nwuzzet,4',
  'CSV joined from two files': 'word,score\nglomf,3\nword,score\nwuzzet,4',
  'CSV with a part of speech': 'word,pos,notes\nglomf,noun,a damp fog\nwuzzet,verb,to hum',
  'JSON Lines': '{"word":"glomf"}\n{"word":"wuzzet"}\n',
};

const SAVINGS = {
  'UTF-8': (text) => text,
  'UTF-8 with a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'UTF-16LE': (text) => iconv.encode(text, 'utf-16le', { addBOM: true }),
  'UTF-16BE, gzipped': (text) => gzipSync(iconv.encode(text, 'utf-16be', { addBOM: true })),
};

describe.each(Object.entries(FORMS))('a list %s', (_form, text) => {
  test('gives the same words however it is saved', () => {
    for (const [saving, save] of Object.entries(SAVINGS))
      expect(wordsIn(save(text)), saving).toEqual(['GLOMF', 'WUZZET']);
  });

  if (text.includes('damp')) {
    test('keeps its definitions', () =>
      expect(definitionIn(pack(text).value.definitions.get(bucketOf('GLOMF')), 'GLOMF')).toMatch(/damp/));
  }
});

test('Windows-1252 keeps its accents and ligatures', () => {
  expect(wordsIn(iconv.encode('cœur\r\nmère', 'windows-1252'), fr)).toEqual(['COEUR', 'MERE']);
});

test('WORD is a word anywhere but in a header', () =>
  expect(wordsIn('cat\nword\nwords')).toEqual(['CAT', 'WORD', 'WORDS']));

test.each([
  ['cat,dog,emu\nfox,gnu,hen', 'CAT DOG EMU FOX GNU HEN'],
  ['GLOMF\tfog\t46', 'GLOMF'],
  ['WORD\t8\nSUM\t5', 'SUM WORD'],
  ['LEXICON a dictionary [n -S]\nCAT', 'CAT LEXICON'],
])('%j holds %s', (file, words) => expect(wordsIn(file).join(' ')).toBe(words));

test('Polish is read in its own code page', () =>
  expect(wordsIn(iconv.encode('śpi', 'windows-1250'), TILE_SETS.pl)).toEqual(['ŚPI']));

test('the report says what was skipped, where and why', () => {
  expect(pack('cat\ndog\nemu\ncat\n\nice cream\na\nкот').value.report).toEqual({
    wordCount: 3,
    repeats: 1,
    skipped: 3,
    firstSkipped: [
      { line: 6, text: 'ice cream', reason: 'not-a-word' },
      { line: 7, text: 'a', reason: 'too-short' },
      { line: 8, text: 'кот', reason: 'other-letters' },
    ],
  });
});

test.each([
  ['empty', () => ' \r\n'],
  ['empty', () => '[]'],
  ['binary', () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 1, 2])],
  ['archive', () => 'PK\x03\x04 words'],
  ['broken-gzip', () => gzipSync('cat\ndog').subarray(0, 15)],
  ['broken-json', () => '["cat", "do'],
  ['broken-json', () => '{"error":"Not Found","status":404}'],
  ['hunspell', () => '3\ncat/S\ndog/SM\nemu'],
  ['not-words', () => 'It was a bright day, and\nthe clocks all struck.\nNobody came.\nfin'],
  ['other-letters', () => 'кот\nдом'],
  ['too-big', () => gzipSync(Buffer.alloc(MAX_LIST_BYTES + 1, 'a'), { level: 1 })],
  ['too-many-words', () => 'ab\n'.repeat(4_100_000)],
])('a file is refused as %s', (problem, file) => expect(wordsIn(file())).toBe(problem));

test('attachments come only from Discord, or from the configured origin', () => {
  const allowed = (url) => isDiscordUrl(url, 'http://127.0.0.1:9/api');
  expect(['https://cdn.discordapp.com/a', 'http://127.0.0.1:9/a'].every(allowed)).toBe(true);
  expect(
    ['http://cdn.discordapp.com/a', 'https://cdn.discordapp.com.example/a', 'http://127.0.0.1:10/a', 'nonsense'].some(
      allowed,
    ),
  ).toBe(false);
});
