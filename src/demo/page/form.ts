import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import type { FormValues } from '../../simulator/app.ts';
import type { FormPart, Menu } from '../../simulator/components.ts';
import type { FormBody } from '../../simulator/limits.ts';
import { byId, element, onClick } from './dom.ts';

/** Chips, since the browser's own menu of several values needs a keyboard. */
function chips({ custom_id: name, options, max_values }: Menu): HTMLElement {
  const made = element(
    'div',
    { class: 'chips' },
    ...options.map(({ label, value, default: checked }) =>
      element('label', {}, element('input', { type: 'checkbox', name, value, checked }), label),
    ),
  );
  if (max_values === 1)
    made.addEventListener('change', ({ target }) => {
      for (const other of made.querySelectorAll('input')) if (other !== target) other.checked = false;
    });
  return made;
}

function fieldOf({ label, description, component: part }: FormBody['components'][number]): HTMLElement {
  const isOptional = part.type !== ComponentType.Checkbox && part.required === false;
  const heading = [
    element('b', {}, label, isOptional && element('small', {}, ' (optional)')),
    element('small', {}, description),
  ];
  if (part.type === ComponentType.StringSelect)
    return element('div', { role: 'group', 'aria-label': label }, ...heading, chips(part));
  if (part.type === ComponentType.Checkbox) {
    const box = element('input', { type: 'checkbox', name: part.custom_id, checked: part.default });
    return element('label', { class: 'tick' }, box, element('span', {}, ...heading));
  }
  const input = element<HTMLInputElement>(part.style === TextInputStyle.Paragraph ? 'textarea' : 'input', {
    name: part.custom_id,
    maxlength: part.max_length,
    minlength: part.min_length,
    required: part.required,
    placeholder: part.placeholder,
    autocomplete: 'off',
  });
  input.value = part.value ?? '';
  return element('label', {}, ...heading, input);
}

function valueIn(filled: FormData, { type, custom_id: name }: FormPart): FormValues[string] {
  if (type === ComponentType.Checkbox) return filled.has(name);
  return type === ComponentType.StringSelect ? filled.getAll(name).map(String) : String(filled.get(name));
}

export function showForm({ title, components }: FormBody, submit: (values: FormValues) => unknown): void {
  const dialog = byId<HTMLDialogElement>('dialog');
  const cancel = onClick(element('button', { type: 'button' }, 'Cancel'), () => dialog.close());
  const form = element<HTMLFormElement>(
    'form',
    { method: 'dialog' },
    element('h2', {}, title),
    ...components.map(fieldOf),
    element('button', { type: 'submit' }, 'Submit'),
    cancel,
  );
  form.addEventListener('submit', () => {
    const filled = new FormData(form);
    submit(Object.fromEntries(components.map(({ component: part }) => [part.custom_id, valueIn(filled, part)])));
  });
  dialog.replaceChildren(form);
  dialog.showModal();
}
