import { TextInputStyle } from 'discord-api-types/v10';
import type { FormBody } from '../../simulator/limits.ts';
import { byId, element, onClick } from './dom.ts';

export function showForm({ title, components }: FormBody, submit: (values: Record<string, string>) => unknown): void {
  const dialog = byId<HTMLDialogElement>('dialog');
  const fields = components.map(({ label, description, component }) => {
    const { custom_id, style, required, placeholder, min_length, max_length, value = '' } = component;
    const input = element<HTMLInputElement>(style === TextInputStyle.Paragraph ? 'textarea' : 'input', {
      name: custom_id,
      maxlength: max_length,
      minlength: min_length,
      required,
      placeholder,
      autocomplete: 'off',
    });
    input.value = value;
    return element(
      'label',
      {},
      element('b', {}, label, !required && element('small', {}, ' (optional)')),
      element('small', {}, description),
      input,
    );
  });
  const cancel = onClick(element('button', { type: 'button' }, 'Cancel'), () => dialog.close());
  const form = element<HTMLFormElement>(
    'form',
    { method: 'dialog' },
    element('h2', {}, title),
    ...fields,
    element('button', { type: 'submit' }, 'Submit'),
    cancel,
  );
  form.addEventListener('submit', () => submit(Object.fromEntries(new FormData(form)) as Record<string, string>));
  dialog.replaceChildren(form);
  dialog.showModal();
}
