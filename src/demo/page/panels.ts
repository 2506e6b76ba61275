// What the composer holds: a line to type in, or an input for each of a command's options.
import type { Option } from '../../simulator/limits.ts';
import type { Action, Typed } from '../protocol.ts';
import { commandIn, descriptionIn, nameIn, type SlashCommand } from '../slash-commands.ts';
import { element } from './dom.ts';
import { showHints, suggest } from './hints.ts';
import { type Input, inputFor, peopleChoices, typedInto } from './inputs.ts';
import type { Viewer } from './viewer.ts';

export interface Panel {
  readonly fields: HTMLElement[];
  read(): Promise<Action>;
}

export function linePanel(commands: readonly SlashCommand[], locale: string, pick: (path: string) => void): Panel {
  const input = element<HTMLInputElement>('input', {
    id: 'line',
    'aria-label': 'Message',
    placeholder: 'Message, or /',
    required: true,
    maxlength: 4000,
    autocomplete: 'off',
    autocapitalize: 'off',
  });
  input.addEventListener('input', () => {
    const typed = input.value.toLowerCase();
    const command = commandIn(typed, commands)?.command;
    const offered = typed && !command ? commands.filter(({ shownPath }) => `/${shownPath}`.startsWith(typed)) : [];
    suggest(
      offered.map(({ path, shownPath, description }) => ({
        name: `/${shownPath}`,
        note: description,
        pick: () => pick(path),
      })),
    );
    if (!command) return showHints();
    showHints(
      [`/${command.shownPath}`, command.description],
      ...command.options.map((option) => [`${nameIn(locale, option)}:`, descriptionIn(locale, option)] as const),
    );
  });
  showHints();
  return { fields: [input], read: async () => ({ kind: 'type', text: input.value }) };
}

export function slashPanel(command: SlashCommand, commands: readonly SlashCommand[], viewer: Viewer): Panel {
  const { path, shownPath, description, options } = command;
  const { setting, status } = viewer;
  const { locale } = status;
  const inputs = new Map<Option, Input>(options.map((option) => [option, inputFor(option, setting, locale)]));
  /** An input shows a picked suggestion's name, and the bot is sent its value. */
  const picked = new Map<Input, Typed>();

  async function values(): Promise<Record<string, Typed>> {
    const filled = [...inputs].filter(([, input]) => input.value !== '');
    const read = filled.map(async ([option, input]) => [
      option.name,
      picked.get(input) ?? (await typedInto(input, option)),
    ]);
    return Object.fromEntries(await Promise.all(read));
  }

  async function choicesFor(option: Option, text: string): Promise<readonly { name: string; value: Typed }[]> {
    if (option.autocomplete) {
      const typed = { ...(await values()), [option.name]: text };
      return (await viewer.act({ kind: 'autocomplete', path, values: typed, focused: option.name })).choices ?? [];
    }
    const names = text.startsWith('@') ? [...peopleChoices(setting).map(([name]) => `@${name}`), '@here'] : [];
    return names
      .filter((name) => name.toLowerCase().startsWith(text.toLowerCase()))
      .map((name) => ({ name, value: name }));
  }

  async function offer(option: Option, input: Input): Promise<void> {
    const text = input.value;
    const choices = await choicesFor(option, text);
    // A slow answer must not replace a newer one.
    if (input.value !== text || document.activeElement !== input) return;
    const pick = (name: string, value: Typed): void => {
      input.value = name;
      picked.set(input, value);
      suggest([]);
      input.focus();
    };
    suggest(choices.map(({ name, value }) => ({ name, pick: () => pick(name, value) })));
  }

  const fields = [...inputs].map(([option, input]) => {
    input.name = option.name;
    input.addEventListener('focus', () => {
      showHints([`/${shownPath}`, description], [nameIn(locale, option), descriptionIn(locale, option)]);
      suggest([]);
    });
    input.addEventListener('click', () => void offer(option, input));
    input.addEventListener('input', () => {
      picked.delete(input);
      void offer(option, input);
    });
    return element('label', {}, nameIn(locale, option), input);
  });
  showHints([`/${shownPath}`, description]);

  async function read(): Promise<Action> {
    // People type a whole command into the first box that they see.
    const text = [...inputs.values()][0]?.value ?? '';
    return commandIn(text, commands) ? { kind: 'type', text } : { kind: 'slash', path, values: await values() };
  }
  return { fields, read };
}
