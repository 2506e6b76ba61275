// A catalogue holds one feature's sentences in ICU MessageFormat, by key. The English one sets the keys, and the
// compiler reads each sentence's placeholders from it. For that, a plural's branch is never a bare word in braces.
import { IntlMessageFormat } from 'intl-messageformat';
import type { Locale } from './locales.ts';

/** A sentence that waits for its language. */
export type Text = (locale: Locale) => string;

type Sentences = Readonly<Record<string, string>>;
export type Translation<English extends Sentences> = Readonly<Record<keyof English, string>>;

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
  readonly sentences: Readonly<Record<Locale, Translation<English>>>;
}

export function catalogue<const English extends Sentences>(
  sentences: { readonly en: English } & Readonly<Record<Exclude<Locale, 'en'>, Translation<NoInfer<English>>>>,
): Catalogue<English> {
  const compiled = new Map<string, IntlMessageFormat>();

  function format(locale: Locale, key: keyof English, values?: object): string {
    const id = `${locale} ${String(key)}`;
    const translation: Translation<English> = sentences[locale];
    const message = compiled.get(id) ?? new IntlMessageFormat(translation[key], locale, undefined, { ignoreTag: true });
    compiled.set(id, message);
    return message.format(values as Record<string, string>) as string;
  }

  const say =
    (key: keyof English, values?: object): Text =>
    (locale) =>
      format(locale, key, values);
  const speakerIn = (locale: Locale) => (key: keyof English, values?: object) => format(locale, key, values);
  return Object.assign(say, { in: speakerIn, sentences }) as Catalogue<English>;
}
