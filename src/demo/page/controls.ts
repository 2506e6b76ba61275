// A message's buttons and menus. They are the browser's own elements, so that the keyboard works on them.
import { ComponentType } from 'discord-api-types/v10';
import type { Button, Menu, ServerMenu } from '../../simulator/components.ts';
import { ROLE_NAME, type ShownMessage } from '../protocol.ts';
import { element, onClick } from './dom.ts';
import { peopleChoices } from './inputs.ts';
import { link } from './links.ts';
import type { Viewer } from './viewer.ts';

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

function buttonElement(button: Button, messageId: string, viewer: Viewer): HTMLElement {
  const { label, style, disabled, url, custom_id: customId = '' } = button;
  const made =
    url && !disabled
      ? link(url, viewer, label)
      : onClick(element('button', { type: 'button', disabled }, label), () =>
          viewer.act({ kind: 'press', messageId, customId }),
        );
  made.className = BUTTON_STYLES[style] ?? '';
  made.dataset.control = url ?? customId;
  return made;
}

function menuElement(menu: Menu, messageId: string, viewer: Viewer): HTMLElement {
  const { custom_id: customId, placeholder = 'Make a selection', options, min_values, max_values, disabled } = menu;
  const select = element<HTMLSelectElement>(
    'select',
    { 'data-control': customId, 'aria-label': placeholder, multiple: max_values > 1, disabled },
    !options.some((option) => option.default) &&
      element('option', { disabled: true, selected: max_values === 1 }, placeholder),
    ...options.map(({ label, value, description, default: selected }) =>
      element('option', { value, selected }, description ? `${label} · ${description}` : label),
    ),
  );
  select.addEventListener('change', () => {
    const values = [...select.selectedOptions].map(({ value }) => value);
    if (values.length >= min_values && values.length <= max_values)
      void viewer.act({ kind: 'select', messageId, customId, values });
  });
  return select;
}

function serverMenuElement(menu: ServerMenu, messageId: string, viewer: Viewer): HTMLElement {
  const { type, custom_id: customId, placeholder = 'Make a selection', disabled } = menu;
  const kind = type === ComponentType.UserSelect ? 'selectMember' : 'selectRole';
  const choices = kind === 'selectMember' ? peopleChoices(viewer.setting) : [[ROLE_NAME, viewer.setting.guild.roleId]];
  const select = element<HTMLSelectElement>(
    'select',
    { 'data-control': customId, 'aria-label': placeholder, disabled },
    element('option', { disabled: true, selected: true }, placeholder),
    ...choices.map(([name, value]) => element('option', { value }, name)),
  );
  select.addEventListener('change', () => viewer.act({ kind, messageId, customId, id: select.value }));
  return select;
}

function controlElement(control: Button | Menu | ServerMenu, messageId: string, viewer: Viewer): HTMLElement {
  if (control.type === ComponentType.Button) return buttonElement(control, messageId, viewer);
  if (control.type === ComponentType.StringSelect) return menuElement(control, messageId, viewer);
  return serverMenuElement(control, messageId, viewer);
}

export function controlRows({ id, components }: ShownMessage, viewer: Viewer): HTMLElement[] {
  return components.map((row) =>
    element(
      'div',
      { slot: 'components', class: 'row' },
      ...row.components.map((control) => controlElement(control, id, viewer)),
    ),
  );
}
