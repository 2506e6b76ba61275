import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { guardCell } from '../../src/words/upload/guard-cell.ts';
import { packList } from '../../src/words/upload/pack-list.ts';
import { MAX_IMPORT_BYTES, MAX_IMPORT_RULINGS } from '../../src/words/upload/problems.ts';
import { readRulings } from '../../src/words/upload/read-rulings.ts';

const { en } = TILE_SETS;
const read = (file, verdict = undefined) => readRulings(Buffer.from(file), { set: en, verdict });
const csv = (rows, options = {}) => stringify(rows, { quoted_match: /[;\t\r\n]/, ...options });
const wordAt = (index) => [...`${index}`].map((digit) => 'ABCDEFGHIJ'[digit]).join('');

const HEADER = ['word', 'tiles', 'verdict', 'reason', 'moderator', 'date', 'case', 'in_force'];
const row = (word, tiles, verdict, reason, inForce) => [
  word,
  tiles,
  verdict,
  guardCell(reason),
  'Ada',
  '5/1/2027',
  '',
  inForce,
];
const TABLE = [
  HEADER,
  row('BLORF', 'en', 'reject', 'too new', 'no'),
  row('BLORF', 'en', 'allow', '=a "house" word;\nsee,also', 'yes'),
  row('QUONK', 'en', 'allow', 'a noise', 'no'),
  row('QUONK', 'en', 'remove', '', 'no'),
  row('BAÑO', 'es', 'reject', '#1 in complaints, by far', 'yes'),
  row('WORD', 'no', 'allow', "'tis so", 'yes'),
  row('A', 'en', 'allow', '', 'yes'),
];
const IN_FORCE = [
  { tiles: 'en', word: 'BLORF', verdict: 'allow', reason: '=a "house" word;\nsee,also' },
  { tiles: 'es', word: 'BAÑO', verdict: 'reject', reason: '#1 in complaints, by far' },
  { tiles: 'no', word: 'WORD', verdict: 'allow', reason: "'tis so" },
  { tiles: 'en', word: 'A', verdict: 'allow', reason: null },
];
const columns = (...order) => TABLE.map((cells) => order.map((column) => cells[column]));

test.each(
  Object.entries({
    'as written': csv(TABLE, { bom: true }),
    'with semicolons, in Windows-1252': iconv.encode(csv(TABLE, { delimiter: ';' }).replaceAll('\n', '\r\n'), 'cp1252'),
    'with tabs, in UTF-16': iconv.encode(csv(TABLE, { delimiter: '\t' }), 'utf-16le', { addBOM: true }),
    'with every cell quoted': csv(TABLE, { quoted: true }),
    'with the reason first': csv(columns(3, 7, 2, 1, 0)),
    'without in_force': csv(columns(0, 1, 2, 3)),
    'without its header': csv(TABLE.slice(1)),
    'in other cases': csv(
      TABLE.map((cells) => cells.map((cell, at) => (at === 3 ? cell : at ? cell.toUpperCase() : cell.toLowerCase()))),
    ),
    'with TRUE and FALSE': csv(TABLE).replace(/yes$/gm, 'TRUE').replace(/no$/gm, 'FALSE'),
  }),
)('an export %s gives the rulings in force, and is no word list', (_saving, file) => {
  expect(read(file, 'reject').value).toMatchObject({ rulings: IN_FORCE, skipped: 0, unread: [] });
  expect(packList(en, Buffer.from(file)).problem).toBe('ruling-export');
});

test('any reasons survive an export and an import', () => {
  const piece = fc.constantFrom(...`'"=+-@#,;|/ \né😀`, 'word', '\nCAT,en,allow,', '\n'.repeat(31));
  const reason = fc.string({ unit: piece, maxLength: 12 }).map((text) => text.trim());
  fc.assert(
    fc.property(fc.array(reason, { minLength: 1 }), fc.constantFrom(',', ';', '\t'), (reasons, delimiter) => {
      const rows = reasons.map((text, index) => row(wordAt(index), 'en', 'allow', text, 'yes'));
      const { rulings } = read(csv([HEADER, ...rows], { delimiter })).value;
      expect(rulings.map((ruling) => ruling.reason ?? '')).toEqual(reasons);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['blorf\nquonk\nblorf', 'blorf, quonk', 'BLORF a puddle\nQUONK a noise', '["blorf","quonk"]'])(
  'the list %j takes the verdict that is given, and needs one',
  (file) => {
    const rulings = ['BLORF', 'QUONK'].map((word) => ({ tiles: 'en', word, verdict: 'reject', reason: null }));
    expect(read(file, 'reject').value.rulings).toEqual(rulings);
    expect(read(file).problem).toEqual({ code: 'needs-verdict' });
  },
);

test('what is no word is skipped and reported', () => {
  const { value } = read(`cat\nice cream\n${'a'.repeat(99)}\n${'a'.repeat(100)}`, 'allow');
  expect(value.rulings.map(({ word }) => word.length)).toEqual([3, 99]);
  expect(value.firstSkipped).toMatchObject([
    { line: 2, reason: 'phrase' },
    { line: 4, reason: 'too-long' },
  ]);
});

test('a reason loses its control characters', () =>
  expect(read('word,reason\ncat,"a\tpet\x07\nof ours"', 'allow').value.rulings[0].reason).toBe('a pet\nof ours'));

test.each([
  [{ code: 'bad-verdict', line: 4, value: 'maybe' }, () => 'word,verdict,reason\ncat,allow,"a\nb"\ndog,maybe,'],
  [{ code: 'bad-verdict', line: 2, value: '' }, () => 'word,verdict\ncat,'],
  [{ code: 'bad-tiles', line: 2, value: 'xx' }, () => 'word,tiles,verdict\ncat,xx,allow'],
  [{ code: 'bad-in-force', line: 2, value: 'soon' }, () => 'word,verdict,in_force\ncat,allow,soon'],
  [{ code: 'reason-too-long', line: 2 }, () => `word,verdict,reason\ncat,allow,${'x'.repeat(501)}`],
  [{ code: 'no-word-column' }, () => csv(columns(1, 2, 3, 6))],
  [{ code: 'empty' }, () => csv([HEADER, TABLE[1]])],
  [{ code: 'too-big' }, () => gzipSync(Buffer.alloc(MAX_IMPORT_BYTES + 1, 'a'), { level: 1 })],
])('a file is refused as %j', (problem, file) => expect(read(file()).problem).toMatchObject(problem));

test('the most rulings are read, and one more is refused', () => {
  const file = Array.from({ length: MAX_IMPORT_RULINGS }, (_, index) => wordAt(index)).join('\n');
  const { value } = readRulings(Buffer.from(file), { set: TILE_SETS.fr, verdict: 'reject' });
  expect(value.rulings).toHaveLength(MAX_IMPORT_RULINGS);
  expect(value.rulings[0]).toEqual({ tiles: 'fr', word: 'A', verdict: 'reject', reason: null });
  expect(read(`${file}\nzo`, 'allow').problem).toEqual({ code: 'too-many-rulings' });
});

const verdictsIn = (file, verdict) =>
  read(file, verdict).value.rulings.map(({ word, verdict }) => `${word} ${verdict}`);

test.each([
  'blorf,allow\nquonk,reject',
  'allow\tblorf\nreject\tquonk',
  'blorf,allow,ours\nquonk,reject,silly',
  '1,blorf,Allowed\n2,quonk,Not allowed',
  'blorf,yes\nquonk,no',
  'Word,Ruling\nblorf,allow\nquonk,reject',
  'Word,Allowed\nblorf,yes\nquonk,no',
  'Word,Allowed?\nblorf,1\nquonk,0',
  'Word,Rejected\nblorf,no\nquonk,yes',
  'Word,Slang,Ruling\nblorf,no,allow\nquonk,yes,reject',
  'Wort;Urteil\nblorf;zugelassen\nquonk;ungültig',
  'Mot;Décision\nblorf;Admis\nquonk;REJETÉ',
  'Palabra;Vale\nblorf;sí\nquonk;no',
  '```csv\nWort,Erlaubt\nblorf,ｊａ\nquonk,nein\n```',
  'Word,Valid\nblorf,Y\nquonk,N',
  'blorf: allow\nquonk: reject',
  '{"blorf":true,"quonk":false}',
  '[{"word":"blorf","verdict":"allow"},{"word":"quonk","verdict":"reject"}]',
])('the verdicts in %j come before the option', (file) => {
  for (const option of [undefined, 'allow', 'reject'])
    expect(verdictsIn(file, option)).toEqual(['BLORF allow', 'QUONK reject']);
});

test.each([
  ['blorf, wuzzet\nquonk, zintle\nglomf, frobe', { layout: 'word-and-definition', unread: ['wuzzet'] }],
  ['Word,Status,Notes\nblorf,fine,\nquonk,awful,', { layout: 'columns-by-header', unread: ['Status'] }],
  ['blorf,allow,ours\nquonk,reject,silly', { verdictColumn: 'allow', unread: ['ours'] }],
  ['cat,allow,dog,emu\nfox,gnu,hen,owl\nant,bee,cod,doe', { layout: 'grid', unread: [] }],
])('the import %j says how it was read', (file, reading) => expect(read(file, 'allow').value).toMatchObject(reading));

test.each(['blorf,n\nquonk,n', 'blorf,n\nquonk,v', '{"blorf":0,"quonk":1}'])('%j holds no verdicts', (file) =>
  expect(verdictsIn(file, 'allow')).toEqual(['BLORF allow', 'QUONK allow']),
);

test('a misspelt verdict refuses the file, and is not left to the option', () =>
  expect(read('blorf,allow\nquonk,rejcet', 'allow').problem).toEqual({
    code: 'bad-verdict',
    line: 2,
    value: 'rejcet',
  }));

test.each([
  ['blorf,allow\nquonk,reject', 'ruling-export'],
  ['Word,Allowed\nblorf,yes\nquonk,no', 'ruling-export'],
  ['Word,Allowed\nblorf,yes\nquonk,yes', undefined],
  ['word,common\nblorf,yes\nquonk,no', undefined],
])('as a word list, %j has the problem %s', (file, problem) =>
  expect(packList(en, Buffer.from(file)).problem).toBe(problem),
);
