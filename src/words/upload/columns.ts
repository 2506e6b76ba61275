// What a table's names and cells look like.

export const WORD_COLUMN =
  /^(words?|word ?lists?|headwords?|terms?|entry|lemma|mots?|palabras?|w[oö]rt(er)?|parol[ae]|woord(en)?|palavras?|paraula|ord|słowo|kelime|слово)$/i;
export const DEFINITION_COLUMN =
  /^(d[eé]fini\p{L}*|defs?|meanings?|gloss|description|bedeutung|significado|sens)([_ -]\w{2,7})?$/iu;
/** Ordinary words too, so they name a column only beside another usual name. */
export const SPELLING_COLUMN = /^((word.?)?forme?s?|spelling|ortho|lexeme|token|text|name)$/i;
export const OTHER_COLUMN =
  /^(id|index|rank|tags?|pos|part.of.speech|type|category|freq(uency)?|count|score|points|length|notes?|comments?|source|lang(uage)?|date|tiles|verdict|reason|case)$/i;

/** Any of these marks a table as the bot's own export of rulings. */
export const RULING_COLUMN = /^(verdict|moderator|in.?force)$/i;
export const REASON_COLUMN = /^reason$/i;

/** A rank or a count before a word: "20 QI", "1. cat". */
export const LEADING_NUMBER = /^ *\d+[.):]?[ \u00a0]+(?=\p{L})/u;

export const isNumber = (text = ''): boolean => /^-?\d[\d.,]*(e[+-]?\d+)?$/i.test(text);
export const unquote = (text: string): string => (/^["'“‘].*["'”’]$/s.test(text) ? text.slice(1, -1).trim() : text);
export const columnIn = (cells: readonly string[], name: RegExp): number =>
  cells.findIndex((cell) => name.test(unquote(cell)));
