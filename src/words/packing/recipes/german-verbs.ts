/** Nested tables whose cells are a form, or a form and its separable particle. */
export interface GermanVerb {
  readonly hasPrefix?: boolean;
  readonly PA2?: readonly string[];
  readonly IMP?: { readonly S?: string };
}

const ADJECTIVE_ENDINGS = ['', 'e', 'em', 'en', 'er', 'es'];
/** Such a stem takes an E before T and ST: REDETE, ATMET. */
const NEEDS_E = /(?:[dt]|[^aeiouäöülrhmn][mn]|ch[mn])$/;

/** A particle joins its verb at the end of a clause: ANFÄNGT. */
function joinedForms(table: unknown): string[] {
  if (typeof table === 'string') return [table];
  if (Array.isArray(table)) return [table.toReversed().join('')];
  return typeof table === 'object' ? Object.values(table ?? {}).flatMap(joinedForms) : [];
}

/** The present participle, and the genitive of the infinitive as a noun: LACHENDE, LACHENS. */
function fromInfinitive(infinitive: string): string[] {
  if (!/e[lr]?n$/.test(infinitive)) return [];
  return [`${infinitive}s`, ...ADJECTIVE_ENDINGS.map((ending) => `${infinitive}d${ending}`)];
}

/** LACH beside LACHE. WANDERE and ATME have no such form. */
function shortImperative(long = ''): string[] {
  return /e$/.test(long) && !/(?:e[lr]|[^aeiouäöülrh]l|[^aeiouäöülrhmn][mn]|ch[mn]|i[eg])e$/.test(long)
    ? [long.slice(0, -1)]
    : [];
}

export function tabledVerbForms(infinitive: string, { PA2 = [], ...tables }: GermanVerb): string[] {
  const imperative = tables.hasPrefix ? [] : shortImperative(tables.IMP?.S);
  return [...joinedForms(tables), ...PA2, ...imperative, ...fromInfinitive(infinitive)];
}

/** The forms of a word that `listed` shows to be a weak verb, by its past tense and its second person. */
export function weakVerbForms(infinitive: string, listed: ReadonlySet<string>): string[] {
  const stem = /^(.{3,}?)(?:en|(?<=e[lr])n)$/.exec(infinitive)?.[1];
  if (!stem) return [];
  const base = NEEDS_E.test(stem) ? `${stem}e` : stem;
  if (!listed.has(`${base}te`) || !listed.has(`${base}t`)) return [];
  const subjunctive = infinitive.endsWith('en') ? [`${stem}est`, `${stem}et`] : [];
  // Only a verb without a separable particle has GE in front, and an imperative in one word.
  const imperative = listed.has(`ge${base}t`) ? shortImperative(`${stem}e`) : [];
  return [
    `${stem}e`,
    /[sßxz]$/.test(base) ? `${base}t` : `${base}st`,
    ...['test', 'ten', 'tet'].map((ending) => base + ending),
    ...subjunctive,
    ...imperative,
    ...fromInfinitive(infinitive),
  ];
}
