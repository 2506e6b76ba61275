// What features hand to Discord: messages and forms, worded only once the reader's language is known.
import { type APIEmbed, type APIEmbedField, ButtonStyle } from 'discord.js';
import type { Page } from '../db/pages.ts';
import type { Text } from '../text/catalogue.ts';
import type { Locale } from '../text/locales.ts';
import { say } from '../text/messages.ts';

export type Button = { readonly label: string } & (
  | {
      readonly id: string;
      readonly style?: Exclude<ButtonStyle, ButtonStyle.Link | ButtonStyle.Premium>;
      readonly disabled?: boolean;
    }
  | { readonly url: string }
);

export interface Menu {
  readonly id: string;
  readonly placeholder: string;
  readonly options: readonly { label: string; value: string; description?: string; default?: boolean }[];
}

/** Discord fills it with the server's members or roles. */
export interface ServerMenu {
  readonly id: string;
  readonly placeholder: string;
  readonly of: 'members' | 'roles';
}

export interface Picture {
  readonly alt: string;
  draw(): Promise<Buffer>;
}

type Maybe<T> = T | false | null | undefined;

/** Only a post's first showing pings. */
export interface Ping {
  /** The only users whom the message may notify. */
  readonly userIds: readonly string[];
  readonly roleId?: string;
  /** What it is for, after the mentions: a phone's notification shows nothing else. Names in it must be escaped. */
  readonly text: string;
}

export interface Message {
  readonly embed: APIEmbed;
  /** One menu or several, above the buttons. Each takes one of a message's five rows. */
  readonly menu?: Maybe<Menu | ServerMenu> | readonly Maybe<Menu | ServerMenu>[];
  /** Rows of buttons. Gaps and empty rows are dropped. */
  readonly buttons?: readonly (readonly Maybe<Button>[])[];
  readonly picture?: Picture;
  readonly file?: { readonly name: string; readonly data: Buffer };
  readonly ping?: Ping;
  readonly private?: boolean;
}

export type View = (locale: Locale) => Message;

export interface Input {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  readonly maxLength: number;
  readonly value?: string;
  readonly optional?: boolean;
  readonly paragraph?: boolean;
}

/** It may be left empty. */
export interface FormMenu {
  readonly id: string;
  readonly label: string;
  readonly hint?: string;
  readonly options: Menu['options'];
  readonly multiple?: boolean;
}

export interface TickBox {
  readonly id: string;
  readonly label: string;
  readonly hint?: string;
  readonly ticked: boolean;
}

export type Form = (locale: Locale) => {
  readonly id: string;
  readonly title: string;
  readonly inputs: readonly (Input | FormMenu | TickBox)[];
};

export const COLORS = { wood: 0xe3b566, good: 0x3ba55d, bad: 0xe5534b, waiting: 0x5b8def, closed: 0x80848e } as const;

export function pingsAnyone({ ping }: Message): boolean {
  return Boolean(ping?.userIds.length || ping?.roleId);
}

/** A private message is in the member's language. A public one is in the server's, if it has set one. */
export async function wordFor(
  view: View,
  locale: Locale,
  serverLanguage: () => Promise<Locale | null>,
): Promise<Message> {
  const message = view(locale);
  const language = message.private ? locale : ((await serverLanguage()) ?? locale);
  return language === locale ? message : view(language);
}

/** A private message whose title is the text's first line. */
export function notice(text: Text, color: number = COLORS.good): View {
  return (locale) => {
    const [title, ...description] = text(locale).split('\n');
    return { embed: { title, description: description.join('\n') || undefined, color }, private: true };
  };
}

export function refusal(text: Text): View {
  return notice(text, COLORS.bad);
}

export function withButtons(view: View, buttons: (locale: Locale) => readonly Maybe<Button>[]): View {
  return (locale) => ({ ...view(locale), buttons: [buttons(locale)] });
}

export function privately(view: View, isPrivate: boolean | undefined): View {
  return isPrivate ? (locale) => ({ ...view(locale), private: true }) : view;
}

export function primary(label: string, id: string): Button {
  return { label, id, style: ButtonStyle.Primary };
}

export function success(label: string, id: string): Button {
  return { label, id, style: ButtonStyle.Success };
}

export function danger(label: string, id: string): Button {
  return { label, id, style: ButtonStyle.Danger };
}

/** No field, if there is nothing to put in it. */
export function field(name: string, value: Maybe<string>, inline?: boolean): APIEmbedField[] {
  return value ? [{ name, value, inline }] : [];
}

/** Both buttons are on every page, so that neither moves under the thumb. A single page has none. */
export function pageButtons(
  locale: Locale,
  { index, hasNext }: Pick<Page<unknown>, 'index' | 'hasNext'>,
  idFor: (index: number) => string,
): Maybe<Button>[] {
  const t = say.in(locale);
  if (index === 0 && !hasNext) return [];
  return [
    { label: t('previous'), ...(index > 0 ? { id: idFor(index - 1) } : { id: 'no:previous', disabled: true }) },
    { label: t('next'), ...(hasNext ? { id: idFor(index + 1) } : { id: 'no:next', disabled: true }) },
  ];
}
