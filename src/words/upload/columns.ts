// What a table's names and cells look like.
import { readSections, wordsIn } from '../data-files.ts';

const NAMES = {
  word: /^(words?|word ?lists?|headwords?|terms?|entry|lemma|mots?|palabras?|w[oö]rt(er)?|parol[ae]|woord(en)?|palavras?|paraula|ord|słowo|kelime|слово)$/i,
  definition: /^(d[eé]fini\p{L}*|defs?|meanings?|gloss|description|bedeutung|significado|sens)([_ -]\w{2,7})?$/iu,
  /** Ordinary words too, so they name a column only beside another usual name. */
  spelling: /^((word.?)?forme?s?|spelling|ortho|lexeme|token|text|name)$/i,
  other:
    /^(id|index|rank|tags?|pos|part.of.speech|type|category|freq(uency)?|count|score|points|length|notes?|comments?|source|lang(uage)?|date|tiles|verdict|reason|case)$/i,
  verdict: /^verdict$/i,
  tiles: /^tiles?( set)?$/i,
  reason: /^(reason|motif|raison|grund|begründung|motivo)$/i,
  inForce: /^in.?force$/i,
  exportOnly: /^(moderator|date|case)$/i,
};
export type Column = keyof typeof NAMES;

const spellings = readSections('verdicts.txt');
const ANSWERS = ['allow', 'reject', 'remove', 'yes', 'no'] as const;
const MEANINGS = new Map(ANSWERS.flatMap((answer) => wordsIn(spellings(answer)).map((word) => [word, answer])));

/** A rank or a count before a word: "20 QI", "1. cat". */
export const LEADING_NUMBER = /^ *\d+[.):]?[ \u00a0]+(?=\p{L})/u;

export const isNumber = (text = ''): boolean => /^-?\d[\d.,]*(e[+-]?\d+)?$/i.test(text);
export const unquote = (text: string): string => (/^["'“‘].*["'”’]$/s.test(text) ? text.slice(1, -1).trim() : text);
export const isName = (cell = '', ...of: Column[]): boolean =>
  of.some((name) => NAMES[name].test(unquote(cell.trim())));
export const columnIn = (cells: readonly string[], ...of: Column[]) => cells.findIndex((cell) => isName(cell, ...of));

const NO_LETTER_OR_DIGIT = /[^a-z\d]/gi;
const bare = (cell: string): string => cell.normalize('NFKD').replace(NO_LETTER_OR_DIGIT, '').toLowerCase();
export const answerIn = (cell = '') => MEANINGS.get(bare(cell));
/** Under no header, a lone N may be a part of speech, and a 1 a count. */
export const isAnswer = (cell = ''): boolean => bare(cell).length > 1 && answerIn(cell) !== undefined;
export const isVerdict = (cell = ''): boolean => answerIn(cell) === 'allow' || answerIn(cell) === 'reject';
