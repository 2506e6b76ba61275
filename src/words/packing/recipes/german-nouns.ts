const ENDINGS = ['e', 'en', 'es', 'n', 'nen', 's'];
/** Shorter pieces turn up in names by chance. */
const SHORTEST_PIECE = 4;

interface Sources {
  /** Nouns and names alike, in lower case. */
  readonly capitalised: ReadonlySet<string>;
  /** The forms of known nouns, in lower case. */
  readonly known: ReadonlySet<string>;
  readonly english: ReadonlySet<string>;
}

/** A person's forms, from the stem that -INNEN shows to be one. */
function withFeminine(stem: string): string[] {
  return ['in', 'innen', ...(stem.endsWith('er') ? ['', 'n', 's'] : [])].map((ending) => stem + ending);
}

/** Nouns have capitals as names do, so a capitalised word counts only with a sign that it is no name. */
export function germanNouns({ capitalised, known, english }: Sources): string[] {
  function joinsKnownNouns(word: string): boolean {
    for (let at = SHORTEST_PIECE; at <= word.length - SHORTEST_PIECE; at++) {
      if (known.has(word.slice(0, at)) && known.has(word.slice(at))) return true;
    }
    return false;
  }

  const nouns = [...known];
  for (const word of capitalised) {
    const has = (ending: string): boolean => capitalised.has(word + ending);
    const isLong = word.length >= SHORTEST_PIECE;
    const hasGenitive = has('s');
    const isNoun =
      known.has(word) ||
      (word.length > SHORTEST_PIECE && has('en')) ||
      // A name has one inflection, its genitive.
      (isLong && hasGenitive && (/e[lr]$/.test(word) ? has('n') : has('es') && has('e'))) ||
      (isLong && hasGenitive && english.has(word) && english.has(`${word}s`)) ||
      joinsKnownNouns(word);
    if (isNoun) nouns.push(word, ...ENDINGS.filter(has).map((ending) => word + ending));
    if (word.endsWith('innen'))
      nouns.push(...withFeminine(word.slice(0, -'innen'.length)).filter((form) => capitalised.has(form)));
  }
  return nouns;
}
