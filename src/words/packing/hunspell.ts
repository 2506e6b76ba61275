// Spells out the words of a Hunspell dictionary, whose format is in the hunspell(5) manual page.
// Compounding rules are left out, since the words that they allow have no end.
import { textIn } from './package-files.ts';

interface Affix {
  readonly strip: string;
  readonly add: string;
  readonly fits: RegExp;
  /** What `fits` asks of a word's last letter, if this is a suffix. */
  readonly lastLetter: RegExp;
  /** Whether a prefix and a suffix may join one stem. */
  readonly combines: boolean;
  /** The flags of the word that it makes. */
  readonly flags: readonly string[];
}

interface Rules {
  readonly prefixes: ReadonlyMap<string, Affix[]>;
  /** Those that may fit the word. Polish has hundreds under one flag, and most are for another last letter. */
  suffixesFor(flag: string, word: string): readonly Affix[];
  readonly settings: ReadonlyMap<string, string>;
  readonly flagsIn: (text?: string) => string[];
}

/** A capital marks a name or a symbol; a hyphen or an apostrophe joins two words. */
const PLAIN_LETTERS = /^[\p{Ll}·]*$/u;

function readRules(affixFile: string): Rules {
  const lines = affixFile.split('\n').map((line) => line.trim().split(/\s+/));
  const settings = new Map(lines.map(([name = '', value = '']) => [name, value]));
  const oneFlag = settings.get('FLAG') === 'long' ? /../gu : /./gu;
  const flagsIn = (text = ''): string[] => text.match(oneFlag) ?? [];
  const affixesOf = (kind: 'PFX' | 'SFX'): Map<string, Affix[]> => {
    const byFlag = new Map<string, Affix[]>();
    let combines = false;
    for (const [, flag = '', strip = '', addition = '', condition = '.'] of lines.filter(([name]) => name === kind)) {
      const affixes = byFlag.get(flag);
      if (!affixes) {
        byFlag.set(flag, []);
        combines = strip === 'Y';
        continue;
      }
      const [add = '', flags] = addition.replace(/^0/, '').split('/');
      if (!PLAIN_LETTERS.test(add)) continue;
      // Hunspell's brackets hold no ranges.
      const pattern = condition.replaceAll('-', '\\-');
      const fits = new RegExp(kind === 'PFX' ? `^${pattern}` : `${pattern}$`);
      const lastLetter = new RegExp(/(?:\[[^\]]*\]|\\?.)$/.exec(pattern)?.[0] ?? '.');
      affixes.push({ strip: strip.replace(/^0$/, ''), add, fits, lastLetter, combines, flags: flagsIn(flags) });
    }
    return byFlag;
  };
  const suffixes = affixesOf('SFX');
  const byLastLetter = new Map<string, Affix[]>();
  function suffixesFor(flag: string, word: string): Affix[] {
    const letter = word.slice(-1);
    let found = byLastLetter.get(flag + letter);
    if (!found) {
      found = suffixes.get(flag)?.filter(({ lastLetter }) => lastLetter.test(letter)) ?? [];
      byLastLetter.set(flag + letter, found);
    }
    return found;
  }
  return { prefixes: affixesOf('PFX'), suffixesFor, settings, flagsIn };
}

function formsOf({ prefixes, suffixesFor, settings }: Rules, stem: string, stemFlags: readonly string[]): string[] {
  const [needsAffix, needsCompound] = [settings.get('NEEDAFFIX'), settings.get('ONLYINCOMPOUND')];
  const standsAlone = (flags: readonly string[]): boolean =>
    !flags.some((flag) => flag === needsAffix || flag === needsCompound);
  const forms: string[] = [];

  function addPrefixed(word: string, flags: readonly string[], isSuffixed: boolean): void {
    for (const flag of flags) {
      for (const { strip, add, fits, combines, flags: next } of prefixes.get(flag) ?? []) {
        const applies = (combines || !isSuffixed) && word.startsWith(strip) && fits.test(word);
        if (applies && standsAlone(next)) forms.push(add + word.slice(strip.length));
      }
    }
  }

  function addSuffixed(word: string, flags: readonly string[], inner?: Affix): void {
    for (const flag of flags) {
      for (const suffix of suffixesFor(flag, word)) {
        const { strip, add, fits, combines, flags: next } = suffix;
        if (!word.endsWith(strip) || !fits.test(word)) continue;
        const form = word.slice(0, word.length - strip.length) + add;
        if (standsAlone(next)) {
          forms.push(form);
          if (combines && inner?.combines !== false) addPrefixed(form, stemFlags, true);
        }
        addPrefixed(form, next, true);
        if (!inner) addSuffixed(form, next, suffix);
      }
    }
  }

  if (standsAlone(stemFlags)) forms.push(stem);
  addPrefixed(stem, stemFlags, false);
  addSuffixed(stem, stemFlags);
  return forms;
}

export interface Stem {
  readonly stem: string;
  readonly flags: readonly string[];
  /** Its words, which are made on each call. The stem is one of them only if it stands alone. */
  forms(): string[];
}

/** The stems in lower case, but for the dictionary's lines that `skip` matches. */
export function readHunspell(affixFile: string, dictionaryFile: string, skip?: RegExp): Stem[] {
  const rules = readRules(affixFile);
  const entries = dictionaryFile
    .split('\n')
    .filter((line) => !skip?.test(line))
    .map((line) => line.replace(/\t.*|\s+\w\w:.*|\s+$/, '').split('/'))
    .filter(([stem = '']) => stem && PLAIN_LETTERS.test(stem))
    .map(([stem = '', flags]) => ({ stem, flags: rules.flagsIn(flags) }));
  const has = (flags: string[], setting: string): boolean => flags.includes(rules.settings.get(setting) ?? '');
  const forbidden = new Set(entries.filter(({ flags }) => has(flags, 'FORBIDDENWORD')).map(({ stem }) => stem));
  const isAllowed = (form: string): boolean => forbidden.size === 0 || !forbidden.has(form);
  return entries
    .filter(({ flags }) => !has(flags, 'FORBIDDENWORD') && !has(flags, 'ONLYINCOMPOUND'))
    .map(({ stem, flags }) => ({ stem, flags, forms: () => formsOf(rules, stem, flags).filter(isAllowed) }));
}

export function hunspellStems(packageName: string, skip?: RegExp): Stem[] {
  return readHunspell(textIn(`${packageName}/index.aff`), textIn(`${packageName}/index.dic`), skip);
}

/** One stem's words at a time, since all of Polish would fill the heap. */
export function* allForms(stems: readonly Stem[]): Generator<string> {
  for (const stem of stems) yield* stem.forms();
}
