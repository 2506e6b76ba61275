import './avatars.ts';
import '@skyra/discord-components-core';
import type { Action, Reaction, Screen } from '../protocol.ts';
import { startComposer } from './composer.ts';
import { byId, element, onClick } from './dom.ts';
import { showForm } from './form.ts';
import { messageElement } from './message.ts';

let screen: Screen | undefined;
let viewerId = '';
let screens: EventSource | undefined;
/** By a message's JSON, so that only changed messages are drawn again. */
let drawn = new Map<string, HTMLElement>();

async function act(action: Action): Promise<Reaction> {
  const reaction: Reaction = await fetch(`/act?as=${viewerId}`, { method: 'POST', body: JSON.stringify(action) }).then(
    (response) => response.json(),
    () => ({ error: 'The demo has ended. Start it again with npm run demo.' }),
  );
  const { error = '', form, ticket = '' } = reaction;
  byId('error').textContent = error;
  if (form) showForm(form, (values) => act({ kind: 'submit', ticket, values }));
  return reaction;
}

function draw(next: Screen): void {
  const isFirst = !screen;
  screen = next;
  viewerId ||= next.members[0]?.id ?? '';
  if (isFirst) startComposer(() => screen as Screen, act);
  byId('members').replaceChildren(
    ...next.members.map(({ id, name }) =>
      onClick(element('button', { type: 'button', 'aria-pressed': String(id === viewerId) }, name), () => watchAs(id)),
    ),
  );
  drawn = new Map(
    next.messages.map((message) => {
      const key = JSON.stringify(message);
      return [key, drawn.get(key) ?? messageElement(message, next, act)];
    }),
  );
  byId('messages').replaceChildren(...drawn.values());
}

function watchAs(id: string): void {
  viewerId = id;
  screens?.close();
  screens = new EventSource(`/screens?as=${id}`);
  screens.onmessage = ({ data }) => draw(JSON.parse(data));
}

onClick(byId('theme'), () => {
  byId('messages').toggleAttribute('light-theme', document.documentElement.classList.toggle('light'));
  // A message takes its theme when it is made.
  drawn.clear();
  if (screen) draw(screen);
});
// Pictures load after their message, so the list follows its height rather than its length.
new ResizeObserver(() => byId('messages').scrollIntoView({ block: 'end' })).observe(byId('messages'));
watchAs('');
