// A message's buttons and menus. They are the browser's own elements, so that the keyboard works on them.
import type { Button, Menu } from '../../simulator/components.ts';
import type { ShownMessage } from '../protocol.ts';
import { element, onClick } from './dom.ts';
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

export function controlRows({ id, components }: ShownMessage, viewer: Viewer): HTMLElement[] {
  return components.map((row) =>
    element(
      'div',
      { slot: 'components', class: 'row' },
      ...row.components.map((control) =>
        control.type === 3 ? menuElement(control, id, viewer) : buttonElement(control, id, viewer),
      ),
    ),
  );
}
