// The lists in this folder are offensive. They exist so that the bot never volunteers their words.
// They are model-labelled, and hold words that demean a group of people; mere swearing is not here.

export interface SlurList {
  /** Words whose main use is to demean. */
  readonly masked: readonly string[];
  /** Slurs that also have a common harmless sense. */
  readonly withheld: readonly string[];
  /** Entries of the English list that are plain words in this language. */
  readonly harmless?: readonly string[];
  /** Compounds and derivatives, in capitals, that are too many to list. The built-in list leaves them out. */
  readonly derived?: RegExp;
}

/** Each stem with each ending, where a dash is no ending. */
export function forms(stems: string, endings = '-'): string[] {
  const split = (text: string): string[] => text.trim().split(/\s+/);
  return split(stems).flatMap((stem) => split(endings).map((ending) => stem + ending.replace('-', '')));
}
