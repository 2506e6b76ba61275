import { expect, test } from 'vitest';
import { readHunspell } from '../../src/words/packing/hunspell.ts';
import { dutchCompounds } from '../../src/words/packing/recipes/dutch.ts';
import { germanNouns } from '../../src/words/packing/recipes/german-nouns.ts';
import { tabledVerbForms, weakVerbForms } from '../../src/words/packing/recipes/german-verbs.ts';
import { italianVerbForms } from '../../src/words/packing/recipes/italian.ts';
import { newerSpanishWords } from '../../src/words/packing/recipes/spanish.ts';
import { swedishBaseForms } from '../../src/words/packing/recipes/swedish.ts';
import { turkishHeadwords } from '../../src/words/packing/recipes/turkish.ts';

const sorted = (words) => [...new Set(words)].sort().join(' ');
const setOf = (words) => new Set(words.split(' '));

test.each([
  ['a known noun', 'haus hauses'],
  ['a plural in -EN', 'idiot idioten'],
  ['two known nouns', 'haustier'],
  ['two inflections', 'gehrock gehrocke gehrockes gehrocks'],
  ['an -INNEN', 'färber färberin färberinnen'],
  ['an English twin with a plural', 'crew crews'],
])('German takes a capitalised word for a noun by %s, and drops names', (_, nouns) => {
  const capitalised = setOf(`${nouns} berlin berlins hilde hilden hildes`);
  const found = germanNouns({ capitalised, known: setOf('haus tier'), english: setOf('crew crews') });
  expect(sorted(found)).toBe(sorted(setOf(`${nouns} haus tier`)));
});

test('German joins a separable verb, and gives it no short imperative', () => {
  const verb = { hasPrefix: true, PA2: ['angefangen'], PRÄ: { S: { 3: ['fängt', 'an'] } }, IMP: { S: 'anfange' } };
  const forms = tabledVerbForms('anfangen', verb);
  expect(forms).toEqual(expect.arrayContaining(['anfängt', 'angefangen', 'anfangens', 'anfangende']));
  expect(forms.filter((form) => ['an', 'fängt', 'anfang'].includes(form))).toEqual([]);
});

test.each([
  ['lachen', 'lachte lacht gelacht', 'lach lachst lachtest lachend', 'lachete'],
  ['atmen', 'atmete atmet geatmet', 'atme atmest atmeten', 'atm atmst'],
  ['reisen', 'reiste reist', 'reistet reisest', 'reisst'],
  ['wandern', 'wanderte wandert gewandert', 'wanderst wandernd', 'wander wanderet'],
  ['singen', 'singt', '', 'singtest'],
])('the weak forms of %s', (infinitive, listed, right, wrong) => {
  const forms = weakVerbForms(infinitive, setOf(listed));
  expect(
    `${right} ${wrong}`
      .split(' ')
      .filter((form) => forms.includes(form))
      .join(' '),
  ).toBe(right);
});

test('Italian mends a verb’s table, and drops attached pronouns', () => {
  const verb = {
    ind: { impf: { S1: 'prendevo' }, fut: { S1: 'prenderà', S3: 'prenderà' } },
    part: { past: { S: 'preso' } },
    ger: { pres: 'prendendovi' },
    inf: { pres: 'prendertela' },
  };
  expect(sorted(italianVerbForms('prendere', verb))).toBe(
    'prendendo prendere prenderà prenderò prendevo presa prese presi preso',
  );
});

test('Dutch takes the everyday compounds that the flags allow, with their plurals', () => {
  const stems = readHunspell('FLAG long\nSFX Zb Y 1\nSFX Zb 0 en .', 'vlieg/Ca\nveld/CcZb\nstad/Ch\ndeel/Cc\nman');
  expect(sorted(dutchCompounds(stems, ['vliegveld', 'stadsdeel', 'staddeel', 'vliegman']))).toBe(
    'stadsdeel vliegveld vliegvelden',
  );
});

test('Spanish takes the stems that are new and only inflect', () => {
  const stems = readHunspell('SFX S Y 1\nSFX S 0 s .', 'blog/S\ncafé/S\nkm\nraro/Sk');
  expect(sorted(newerSpanishWords(['cafe'], stems))).toBe('blog blogs');
});

test('Swedish keeps base forms and adverbs, and drops the inflections that are stems', () => {
  const stems = readHunspell(
    '',
    'hund/ADG\nspringa/AB\nspringer\nhemsprang\nhemlig/O\nhemliga\nhemligen\nofta\nbil/¤D',
  );
  expect(sorted(swedishBaseForms(stems, ['sprang']))).toBe('hemlig hemligen hund ofta springa');
});

test('Swedish keeps a base form that the dictionary makes from a shorter stem', () => {
  const stems = readHunspell('SFX T Y 3\nSFX T 0 are .\nSFX T 0 aren .\nSFX T 0 arna .', 'lär/T');
  expect(sorted(swedishBaseForms(stems, []))).toBe('lär lärare');
});

test('Turkish takes headwords and infinitives', () => {
  const lines = 'ev CL_ISIM\ngel CL_FIIL\noku CL_FIIL F4PW\nankara IS_OA\ndeniz CL_ISIM IS_OA\nab CL_ISIM IS_KIS';
  expect(sorted(turkishHeadwords(lines))).toBe('deniz ev gelme gelmek okuma okumak');
});
