import {
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Page } from '../core/records.ts';
import type { Picture } from '../platform/picture/picture.ts';

export interface Button {
  readonly label: string;
  readonly id: string;
  readonly style?: Exclude<ButtonStyle, ButtonStyle.Link | ButtonStyle.Premium>;
  readonly disabled?: boolean;
}

/** A message, as plain data. */
export interface View {
  readonly embed: APIEmbed;
  /** Rows of buttons. Empty rows are dropped. */
  readonly buttons?: readonly (readonly Button[])[];
  readonly picture?: Picture;
  readonly file?: { readonly name: string; readonly data: Buffer };
  /** The only users whom the message may notify. */
  readonly ping?: readonly string[];
  readonly private?: boolean;
}

export type Form = APIModalInteractionResponseCallbackData;

export const COLORS = { wood: 0xe3b566, good: 0x3ba55d, bad: 0xe5534b, waiting: 0x5b8def, closed: 0x80848e } as const;

export function notice(title: string, description: string, color: number = COLORS.good): View {
  return { embed: { title, description, color }, private: true };
}

export function refusal(title: string, description: string): View {
  return notice(title, description, COLORS.bad);
}

export function primary(label: string, id: string): Button {
  return { label, id, style: ButtonStyle.Primary };
}

export function pageButtons(
  { index, hasNext }: Pick<Page<unknown>, 'index' | 'hasNext'>,
  idFor: (index: number) => string,
): Button[] {
  return [
    ...(index > 0 ? [{ label: 'Previous', id: idFor(index - 1) }] : []),
    ...(hasNext ? [{ label: 'Next', id: idFor(index + 1) }] : []),
  ];
}

interface Question {
  readonly id: string;
  readonly title: string;
  readonly input: 'word' | 'reason';
  readonly label: string;
  readonly hint: string;
  readonly maxLength: number;
  readonly value?: string;
}

/** A form with one text input. */
export function form({ id, title, input, label, hint, maxLength, value }: Question): Form {
  const style = input === 'reason' ? TextInputStyle.Paragraph : TextInputStyle.Short;
  const component = {
    type: ComponentType.TextInput,
    custom_id: input,
    style,
    max_length: maxLength,
    required: true,
    value: value || undefined,
  } as const;
  return { custom_id: id, title, components: [{ type: ComponentType.Label, label, description: hint, component }] };
}
