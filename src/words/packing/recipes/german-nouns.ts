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

  const stemsBefore = (ending: string): Set<string> =>
    new Set([...capitalised].filter((word) => word.endsWith(ending)).map((word) => word.slice(0, -ending.length)));
  const [withS, withEn] = [stemsBefore('s'), stemsBefore('en')];

  function isNoun(word: string): boolean {
    if (known.has(word) || (word.length > SHORTEST_PIECE && withEn.has(word)) || joinsKnownNouns(word)) return true;
    if (word.length < SHORTEST_PIECE || !withS.has(word)) return false;
    // A name has one inflection, its genitive.
    const inflects = (/e[lr]$/.test(word) ? ['n'] : ['e', 'es']).every((ending) => capitalised.has(word + ending));
    return inflects || (english.has(word) && english.has(`${word}s`));
  }

  const nouns = new Set([...capitalised].filter(isNoun));
  const isInflection = (word: string): boolean =>
    ENDINGS.some((ending) => word.endsWith(ending) && nouns.has(word.slice(0, -ending.length)));
  return [
    ...known,
    ...[...capitalised].filter((word) => nouns.has(word) || isInflection(word)),
    ...[...stemsBefore('innen')].flatMap(withFeminine).filter((form) => capitalised.has(form)),
  ];
}
