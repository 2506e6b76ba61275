import { createRequire } from 'node:module';

/** Each language of the bot, with the Discord locales that it serves. All but English have a file in src/locales. */
export const DISCORD_LOCALES = {
  en: ['en-US', 'en-GB'],
  fr: ['fr'],
  es: ['es-ES', 'es-419'],
  de: ['de'],
} as const satisfies Record<string, readonly string[]>;

export type Locale = keyof typeof DISCORD_LOCALES;

export const LOCALES = Object.keys(DISCORD_LOCALES) as Locale[];

const fromPackageRoot = createRequire(import.meta.url).resolve('#package.json');

/** By catalogue and key. A file is read when its language is first needed. */
export function translationIn(locale: Locale): Partial<Record<string, Partial<Record<string, string>>>> {
  return createRequire(fromPackageRoot)(`./src/locales/${locale}.json`);
}

export function localeOf(discordLocale: string): Locale {
  return LOCALES.find((locale) => DISCORD_LOCALES[locale].some((served) => served === discordLocale)) ?? 'en';
}

/** A text by Discord locale, in every language but English. */
export function translationsOf(text: (locale: Locale) => string): Record<string, string> {
  return Object.fromEntries(
    LOCALES.filter((locale) => locale !== 'en').flatMap((locale: Locale) =>
      DISCORD_LOCALES[locale].map((served) => [served, text(locale)]),
    ),
  );
}

/** Every verdict names its list's language, and Intl is slow to find a name. */
const languageNames = new Map<string, string>();

/** By default in that language itself, so that its speakers find it. */
export function languageName(locale: Locale, language: string = locale): string {
  const key = `${locale} ${language}`;
  const name = languageNames.get(key) ?? new Intl.DisplayNames(locale, { type: 'language' }).of(language) ?? language;
  languageNames.set(key, name);
  return name;
}
