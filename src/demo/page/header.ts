// The demo's own controls: member, clock, language and theme.
import { byId, element, onClick } from './dom.ts';
import { recall, remember } from './memory.ts';
import type { Viewer } from './viewer.ts';

function showTheme(isLight: boolean): void {
  document.documentElement.classList.toggle('light', isLight);
  byId('messages').toggleAttribute('light-theme', isLight);
}

export function startHeader(viewer: Viewer): void {
  const member = byId<HTMLSelectElement>('member');
  member.append(...viewer.setting.members.map(({ id, name }) => element('option', { value: id }, name)));
  member.value = viewer.id;
  member.addEventListener('change', () => viewer.become(member.value));

  const language = byId<HTMLSelectElement>('language');
  language.append(...viewer.setting.languages.map(({ locale, name }) => element('option', { value: locale }, name)));
  language.addEventListener('change', () => viewer.act({ kind: 'language', locale: language.value }));

  for (const button of byId('clock').querySelectorAll('button'))
    onClick(button, () => viewer.act({ kind: 'wait', ms: Number(button.value) * 60_000 }));

  showTheme(recall('theme') === 'light');
  onClick(byId('theme'), () => {
    remember('theme', recall('theme') === 'light' ? 'dark' : 'light');
    showTheme(recall('theme') === 'light');
    // A message takes its theme when it is made.
    viewer.tell({ changed: [...viewer.messages.values()], removed: [] });
  });

  viewer.watch(() => {
    document.body.dataset.viewer = viewer.setting.members.find(({ id }) => id === viewer.id)?.name;
    language.value = viewer.status.locale;
  });
}
