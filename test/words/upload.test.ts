import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { wordsStartingWith } from '../../src/core/graph/graph-search.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { bucketOf, definitionIn } from '../../src/words/upload/definition-buckets.ts';
import { isDiscordUrl } from '../../src/words/upload/download.ts';
import { shareKnown } from '../../src/words/upload/likeness.ts';
import { linkIn, plainDefinition } from '../../src/words/upload/links.ts';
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

test.each([
  ['cat,dog,emu\nfox,owl,cat', 'CAT DOG EMU FOX OWL', 'grid'],
  ['Cat,Dog,Emu\nFOX,owl,cat', 'CAT DOG EMU FOX OWL', 'grid'],
  ['Our club words\nCAT;DOG;EMU\nFOX;ICE CREAM;OWL', 'CAT DOG EMU FOX OWL', 'grid'],
  ['cat,feline\ndog,canine', 'CAT DOG', 'word-and-definition'],
  ['cat,feline,noun\nrun,hurry,verb', 'CAT RUN', 'word-and-definition'],
  ['cat,animal,pet\ndog,animal,pet', 'CAT DOG', 'word-and-definition'],
  ['CAT,feline,pet\nDOG,canine,friend', 'CAT DOG', 'word-and-definition'],
  ['20 QI\n10 RE', 'QI RE', 'words'],
  ['1. cat\n2. dog', 'CAT DOG', 'words'],
  ['1,cat\n2,dog', 'CAT DOG', 'words'],
  ['1\tcat\ta pet\n2\tdog\ta friend', 'CAT DOG', 'word-and-definition'],
  ['definition,word\na fog,glomf\na tool,wuzzet\na noise,blorf', 'BLORF GLOMF WUZZET', 'columns-by-header'],
  ['word,definition\ncat,a pet\nemu,a bird\n,fog', 'CAT EMU', 'columns-by-header'],
  ['form,tags\nchat,', 'CHAT', 'columns-by-header'],
  ['pos,form\nnoun,chat', 'CHAT', 'columns-by-header'],
  ['form,a shape\nchat,a talk', 'CHAT FORM', 'word-and-definition'],
  ['cat,3,1/2/2027\ndog,4,1/3/2027\nemu,5,1/4/2027', 'CAT DOG EMU', 'words'],
  ['CAT\nDOG\nGLOMF a damp fog', 'CAT DOG GLOMF', 'word-and-definition'],
  ['{"cat":{},"ice cream":{},"hot dog":{}}', 'CAT', 'json'],
])('%j holds %s, read as %s', (file, words, layout) => {
  expect(wordsIn(file).join(' ')).toBe(words);
  expect(pack(file).value.report.layout).toBe(layout);
});

test.each([
  ['cat\ndog\nTV set', ['TV set']],
  ['CAT\nDOG\nTV set', ['TV set']],
  ['cat\nTV dinner tray\ndog', ['TV dinner tray']],
  ['CAT,a pet\nDOG,a friend\nTV dinner tray,a tray', ['TV dinner tray']],
  ['{"cat":{},"dog":{},"ice cream":{},"hot dog":{}}', ['ice cream', 'hot dog']],
])('the phrases in %j are skipped and reported', (file, phrases) => {
  expect(wordsIn(file)).toEqual(['CAT', 'DOG']);
  expect(pack(file).value.report.firstSkipped).toMatchObject(phrases.map((text) => ({ text, reason: 'phrase' })));
});

test('a long table keeps its cells and line numbers, past a quote that nothing closes', () => {
  const words = Array.from(
    { length: 3000 },
    (_, index) => `A${[...`${index}`].map((digit) => 'BCDEFGHIJK'[digit]).join('')}`,
  );
  const rows = words.map((word) => `${word},"a ""${word}"", or\nso it is"`);
  const { definitions, report } = pack(
    `word,definition\n${rows.join('\n')}\nzo,"open\n${'za,pie\n'.repeat(3000)}r2d2,x`,
  ).value;
  expect(report).toMatchObject({ wordCount: 3002, repeats: 2999, firstSkipped: [{ line: 1 }, { line: 9003 }] });
  for (const word of words)
    expect(definitionIn(definitions.get(bucketOf(word)), word)).toBe(`a "${word}", or so it is`);
});

test('a long list on one line may hold WORD', () => {
  const words = en.alphabet.flatMap((a) => en.alphabet.map((b) => a + b));
  expect(wordsIn([...words, 'WORD'].join())).toHaveLength(words.length + 1);
});

test('line numbers count a long run of empty lines', () =>
  expect(pack(`cat${'\n'.repeat(50_000)}r2d2\ndog`).value.report.firstSkipped[0].line).toBe(50_001));

test('a stray quote does not swallow the rows up to a quoted cell', () =>
  expect(wordsIn('cat, "a pet\ndog, a friend\nemu, "big, fast"')).toEqual(['CAT', 'DOG', 'EMU']));

test.each([
  ['<aah=v> [v]', { root: 'AAH', part: 'verb' }],
  ['<aa=n> [n] / <aah=v> [v]', { root: 'AA', part: 'noun' }],
  ['{ah=interj} [interj]', { root: 'AH' }],
  ['<aah=v> [v] / a sigh [n -S]', undefined],
  ['a small {glomf=n} [n -S]', undefined],
])('the definition %j links to %j', (definition, link) => {
  const { definitions } = pack(`AAHED ${definition}`).value;
  expect(linkIn(definitionIn(definitions.get(bucketOf('AAHED')), 'AAHED'))).toEqual(link);
});

test('links within a definition become plain words', () =>
  expect(plainDefinition('to {aah=v} at a <glomf=n>, if x<y [v]')).toBe('to aah at a glomf, if x<y [v]'));

describe('the share of a list that another holds', () => {
  const listOf = (words, set = en) => ({ set, graph: pack(words.join('\n'), set).value.graph });

  test('is exact for a short list, across tile sets', () => {
    const { set, graph } = listOf(['chat', 'chats', 'llama', 'baño'], TILE_SETS.es);
    expect(shareKnown(set, graph, listOf(['chat', 'llama', 'dog']))).toBe(0.5);
  });

  test('is sampled from the whole of a long list', () => {
    const words = en.alphabet.flatMap((a) => en.alphabet.flatMap((b) => en.alphabet.map((c) => a + b + c)));
    expect(shareKnown(en, listOf(words).graph, listOf(words.slice(-words.length / 4)))).toBe(0.25);
  });
});

test('Polish is read in its own code page', () =>
  expect(wordsIn(iconv.encode('śpi', 'windows-1250'), TILE_SETS.pl)).toEqual(['ŚPI']));

test('the report says what was skipped, where and why', () => {
  expect(pack('cat\ndog\nemu\ncat\n\nice cream\na\nкот').value.report).toEqual({
    layout: 'words',
    wordCount: 3,
    repeats: 1,
    skipped: 3,
    firstSkipped: [
      { line: 6, text: 'ice cream', reason: 'phrase' },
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
