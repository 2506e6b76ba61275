import { type SlashCommand, slashCommands } from '../slash-commands.ts';
import { byId, element, onClick } from './dom.ts';
import { suggest } from './hints.ts';
import { linePanel, type Panel, slashPanel } from './panels.ts';
import type { Viewer } from './viewer.ts';

/** The command picker. It is built from the registered commands, so a new command needs no change here. */
export class Composer {
  readonly #picker = byId<HTMLSelectElement>('command');
  readonly #viewer: Viewer;
  #commands: readonly SlashCommand[] = [];
  #locale?: string;
  #panel?: Panel;

  constructor(viewer: Viewer, onSend: () => void) {
    this.#viewer = viewer;
    this.#picker.addEventListener('change', () => this.#showPanel());
    onClick(byId('messages'), ({ target }) => {
      const path = (target as HTMLElement).dataset.command;
      if (path) this.#pick(path);
    });
    byId('composer').addEventListener('submit', (event) => {
      event.preventDefault();
      onSend();
      void this.#send();
    });
  }

  /** Lists the commands again if the member's language has changed. */
  translate(): void {
    const { setting, status } = this.#viewer;
    if (status.locale === this.#locale) return;
    this.#locale = status.locale;
    this.#commands = slashCommands(setting.commands, status.locale);
    const chosen = this.#picker.value;
    this.#picker.replaceChildren(
      element('option', { value: '' }, 'Commands'),
      ...this.#commands.map(({ path, shownPath }) => element('option', { value: `/${path}` }, `/${shownPath}`)),
    );
    this.#picker.value = chosen;
    this.#showPanel();
  }

  #pick(path: string): void {
    this.#picker.value = `/${path}`;
    this.#showPanel();
    this.#focus();
  }

  #showPanel(): void {
    const commands = this.#commands;
    const command = commands.find(({ path }) => `/${path}` === this.#picker.value);
    this.#hold(
      command
        ? slashPanel(command, commands, this.#viewer)
        : linePanel(commands, this.#viewer.status.locale, (path) => this.#pick(path)),
    );
  }

  #hold(panel: Panel): void {
    this.#panel = panel;
    suggest([]);
    byId('options').replaceChildren(...panel.fields);
  }

  #focus(): void {
    byId('options').querySelector<HTMLElement>('input, select')?.focus();
  }

  async #send(): Promise<void> {
    const sent = this.#panel;
    if (!sent) return;
    const chosen = this.#picker.value;
    const action = sent.read();
    this.#picker.value = '';
    this.#showPanel();
    this.#focus();
    const { error } = await this.#viewer.act(await action);
    // What was refused comes back to be mended, unless they have moved on.
    if (!error || this.#picker.value || byId('options').querySelector('input')?.value) return;
    this.#picker.value = chosen;
    this.#hold(sent);
    this.#focus();
  }
}
