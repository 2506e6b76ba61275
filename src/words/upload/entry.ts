/** One line, row or JSON item of a word-list file, before its word is checked. */
export interface Entry {
  /** From 1. In JSON, the item's number. */
  readonly line: number;
  readonly word: string;
  readonly definition?: string;
  /** Set for a title, header or total row, whose text is in `word`. */
  readonly heading?: boolean;
}

export const WORD_COLUMN =
  /^(words?|word ?lists?|headwords?|terms?|entry|lemma|mots?|palabras?|w[oö]rt(er)?|parol[ae]|woord(en)?|palavras?|paraula|ord|słowo|kelime|слово)$/i;
export const DEFINITION_COLUMN =
  /^(d[eé]fini\p{L}*|defs?|meanings?|gloss|description|bedeutung|significado|sens)([_ -]\w{2,7})?$/iu;

/** Of a row's other cells, the definition is the longest with letters in it: not a score, nor a part of speech. */
export function likeliestDefinition(cells: readonly string[]): string | undefined {
  return cells.filter((cell) => /\p{L}/u.test(cell)).sort((a, b) => b.length - a.length)[0];
}
