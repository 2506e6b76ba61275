// One input for each kind of option that a command can declare.
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Option } from '../../simulator/limits.ts';
import { CHANNEL_NAME, ROLE_NAME, type Setting, type Typed } from '../protocol.ts';
import { nameIn } from '../slash-commands.ts';
import { element } from './dom.ts';

export type Input = HTMLInputElement | HTMLSelectElement;

function select(choices: readonly (readonly [label: string, value: string])[], required: boolean): HTMLSelectElement {
  const entries = required ? choices : [['optional', ''], ...choices];
  return element('select', {}, ...entries.map(([label, value]) => element('option', { value }, label)));
}

export function peopleChoices({ members, bot }: Setting): [string, string][] {
  return [...members, bot].map(({ name, id }) => [name, id]);
}

export function inputFor(option: Option, setting: Setting, locale: string): Input {
  const { type, required = false, choices, max_length, min_value, max_value } = option;
  if (choices)
    return select(
      choices.map((choice) => [nameIn(locale, choice), String(choice.value)]),
      required,
    );
  if (type === OptionType.Boolean)
    return select(
      [
        ['True', 'true'],
        ['False', 'false'],
      ],
      required,
    );
  if (type === OptionType.User) return select(peopleChoices(setting), required);
  if (type === OptionType.Role) return select([[ROLE_NAME, setting.guild.roleId]], required);
  if (type === OptionType.Channel) return select([[CHANNEL_NAME, setting.guild.channelId]], required);
  const inputType = type === OptionType.Attachment ? 'file' : type === OptionType.String ? 'text' : 'number';
  return element<HTMLInputElement>('input', {
    type: inputType,
    required,
    placeholder: !required && 'optional',
    maxlength: max_length,
    min: min_value,
    max: max_value,
    autocomplete: 'off',
  });
}

function readFile(file: File): Promise<Typed> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

export async function typedInto(input: Input, { type }: Option): Promise<Typed> {
  const file = input instanceof HTMLInputElement && input.files?.[0];
  if (file) return readFile(file);
  if (type === OptionType.User) return { userId: input.value };
  if (type === OptionType.Boolean) return input.value === 'true';
  return type === OptionType.Integer || type === OptionType.Number ? Number(input.value) : input.value;
}
