// A catalogue holds one feature's English sentences in ICU MessageFormat, by key. The compiler reads each sentence's
// placeholders, so a plural's branch is never a bare word in braces. Translations are in src/locales.
import { IntlMessageFormat } from 'intl-messageformat';
import { type Locale, translationIn } from './locales.ts';

/** A sentence that waits for its language. */
export type Text = (locale: Locale) => string;

type Sentences = Readonly<Record<string, string>>;

type NameIn<Inside extends string> = Inside extends `${infer Name},${string}` ? Name : Inside;
type IfName<Name extends string> = Name extends '' | `${string}${' ' | '#' | '{' | '*'}${string}` ? never : Name;
type Placeholders<Sentence, Found extends string = never> = Sentence extends `${string}{${infer Rest}`
  ? Placeholders<Rest, Found | (Rest extends `${infer Inside}}${string}` ? IfName<NameIn<Inside>> : never)>
  : Found;
type ValuesFor<Sentence> = [Placeholders<Sentence>] extends [never]
  ? [values?: object]
  : [values: Readonly<Record<Placeholders<Sentence>, string | number | boolean>>];

export type Speaker<English extends Sentences> = <Key extends keyof English>(
  key: Key,
  ...values: ValuesFor<English[Key]>
) => string;

export interface Catalogue<English extends Sentences> {
  <Key extends keyof English>(key: Key, ...values: ValuesFor<English[Key]>): Text;
  in(locale: Locale): Speaker<English>;
  /** Its key in each translation's file. */
  readonly section: string;
  readonly english: English;
}

export function catalogue<const English extends Sentences>(section: string, english: English): Catalogue<English> {
  const compiled = new Map<string, IntlMessageFormat | string>();

  /** A sentence that a translation lacks stays English. */
  function compile(locale: Locale, key: string): IntlMessageFormat | string {
    const translated = locale === 'en' ? undefined : translationIn(locale)[section]?.[key];
    const [sentence, language] = translated ? [translated, locale] : [english[key] as string, 'en'];
    // Most sentences have no placeholder, and a formatter for each would take megabytes.
    return sentence.includes('{')
      ? new IntlMessageFormat(sentence, language, undefined, { ignoreTag: true })
      : sentence;
  }

  function format(locale: Locale, key: keyof English, values?: object): string {
    const id = `${locale} ${String(key)}`;
    const message = compiled.get(id) ?? compile(locale, key as string);
    compiled.set(id, message);
    return typeof message === 'string' ? message : (message.format(values as Record<string, string>) as string);
  }

  const say =
    (key: keyof English, values?: object): Text =>
    (locale) =>
      format(locale, key, values);
  const speakerIn = (locale: Locale) => (key: keyof English, values?: object) => format(locale, key, values);
  return Object.assign(say, { in: speakerIn, section, english }) as Catalogue<English>;
}
