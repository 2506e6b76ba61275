// The command picker. It is built from the registered commands, so a new command needs no change here.
import { ApplicationCommandOptionType, ApplicationCommandType } from 'discord-api-types/v10';
import type { Option } from '../../simulator/limits.ts';
import type { Action, Reaction, Screen, Typed } from '../protocol.ts';
import { byId, element } from './dom.ts';
import { type Input, inputFor, peopleChoices, select, typedInto } from './inputs.ts';

type Act = (action: Action) => Promise<Reaction>;

/** The inputs of one picker entry, and the action that they make. */
interface Panel {
  readonly fields: HTMLElement[];
  read(): Promise<Action>;
}

function labelled(name: string, input: HTMLElement, hint = ''): HTMLElement {
  input.setAttribute('name', name);
  input.setAttribute('placeholder', hint);
  return element('label', { title: hint }, name, input);
}

function chatPanel(): Panel {
  const input = element<HTMLInputElement>('input', { required: true, maxlength: 4000 });
  return { fields: [labelled('message', input)], read: async () => ({ kind: 'say', text: input.value }) };
}

function menuPanel(name: string, type: ApplicationCommandType, screen: Screen): Panel {
  const said = screen.messages
    .filter(({ author }) => !author.bot)
    .map(({ content, id }): [string, string] => [content.slice(0, 60), id]);
  const isForMessages = type === ApplicationCommandType.Message;
  const target = select(isForMessages ? said.reverse() : peopleChoices(screen));
  target.required = true;
  return {
    fields: [labelled(isForMessages ? 'chat message' : 'member', target)],
    read: async () => ({ kind: 'menu', name, targetId: target.value }),
  };
}

function slashPanel(path: string, options: readonly Option[], screen: Screen, act: Act): Panel {
  const inputs = new Map<Option, Input>(options.map((option) => [option, inputFor(option, screen)]));
  const values = async (): Promise<Record<string, Typed>> => {
    const filled = [...inputs].filter(([, input]) => input.value !== '');
    return Object.fromEntries(
      await Promise.all(filled.map(async ([option, input]) => [option.name, await typedInto(input, option)])),
    );
  };
  const fields = [...inputs].flatMap(([option, input]) => {
    const suggestions = element('datalist', { id: `suggestions-${option.name}` });
    input.setAttribute('list', suggestions.id);
    const suggest = async (): Promise<void> => {
      const typed = { ...(await values()), [option.name]: input.value };
      const choices = option.autocomplete
        ? (await act({ kind: 'autocomplete', path, values: typed, focused: option.name })).choices
        : input.value.startsWith('@') && [...peopleChoices(screen).map(([name]) => `@${name}`), '@here'];
      suggestions.replaceChildren(...(choices || []).map((value) => element('option', { value })));
    };
    input.addEventListener('input', () => void suggest());
    return [labelled(option.name, input, option.description), suggestions];
  });
  return { fields, read: async () => ({ kind: 'slash', path, values: await values() }) };
}

function panelsOf(current: () => Screen, act: Act): Map<string, () => Panel> {
  const panels = new Map<string, () => Panel>();
  for (const command of current().commands) {
    const { name, type } = command;
    if (type !== 1) {
      panels.set(`Apps › ${name}`, () => menuPanel(name, type, current()));
      continue;
    }
    const subcommands = (command.options ?? []).filter(
      (option) => option.type === ApplicationCommandOptionType.Subcommand,
    );
    const paths =
      subcommands.length > 0 ? subcommands.map((sub) => ({ ...sub, name: `${name} ${sub.name}` })) : [command];
    for (const { name: path, options = [] } of paths)
      panels.set(`/${path}`, () => slashPanel(path, options, current(), act));
  }
  return panels.set('Chat message', chatPanel);
}

export function startComposer(current: () => Screen, act: Act): void {
  const panels = panelsOf(current, act);
  const picker = byId<HTMLSelectElement>('command');
  let panel: Panel;
  const showPanel = (): void => {
    panel = (panels.get(picker.value) ?? chatPanel)();
    byId('options').replaceChildren(...panel.fields);
  };
  picker.append(...[...panels.keys()].map((label) => element('option', {}, label)));
  picker.addEventListener('change', showPanel);
  showPanel();

  byId('composer').addEventListener('submit', (event) => {
    event.preventDefault();
    void panel.read().then(act);
    showPanel();
    byId('options').querySelector('input')?.focus();
  });
}
