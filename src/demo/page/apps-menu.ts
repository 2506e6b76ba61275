// Discord's Apps menu. It opens from a message or a member, by holding, by a right click or by a message's ⋯.
import { ApplicationCommandType } from 'discord-api-types/v10';
import { nameIn } from '../slash-commands.ts';
import { byId, element, onClick } from './dom.ts';
import type { Viewer } from './viewer.ts';

const HOLD_MS = 500;
const SLIP_PX = 8;

const subjectOf = ({ target }: Event): HTMLElement | null =>
  (target as Element).closest<HTMLElement>('[data-user], [data-message]');

function onHold(react: (event: Event) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let start: PointerEvent | undefined;
  addEventListener('pointerdown', (event) => {
    start = event;
    clearTimeout(timer);
    if (event.button === 0 && !(event.target as Element).closest('[data-control]'))
      timer = setTimeout(() => react(event), HOLD_MS);
  });
  addEventListener('pointermove', ({ x, y }) => {
    if (start && Math.hypot(x - start.x, y - start.y) > SLIP_PX) clearTimeout(timer);
  });
  for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => clearTimeout(timer));
}

export function startAppsMenu(viewer: Viewer, onRun: () => void): void {
  const dialog = byId<HTMLDialogElement>('apps');
  const { commands, members, bot } = viewer.setting;

  function entries(heading: string, kind: 'messageMenu' | 'userMenu', targetId: string): HTMLElement[] {
    const type = kind === 'messageMenu' ? ApplicationCommandType.Message : ApplicationCommandType.User;
    const buttons = commands
      .filter((command) => command.type === type)
      .map((command) =>
        onClick(element('button', {}, nameIn(viewer.status.locale, command)), () => {
          onRun();
          void viewer.act({ kind, name: command.name, targetId });
        }),
      );
    return [element('small', {}, heading), ...buttons];
  }

  function open(event: Event): void {
    const subject = subjectOf(event);
    if (!subject) return;
    event.preventDefault();
    if (dialog.open) return;
    const message = viewer.messages.get(subject.dataset.message ?? '');
    const user = message?.author ?? [...members, bot].find(({ id }) => id === subject.dataset.user);
    dialog.replaceChildren(
      element(
        'form',
        { method: 'dialog' },
        element('h2', {}, 'Apps'),
        ...(message ? entries('This message', 'messageMenu', message.id) : []),
        ...(user ? entries(user.name, 'userMenu', user.id) : []),
        element('button', { class: 'quiet' }, 'Cancel'),
      ),
    );
    dialog.showModal();
  }

  // On the way down, since the hold that opened it ends on the backdrop too.
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());
  onHold(open);
  addEventListener('contextmenu', (event) => (event.target as Element).closest('a, img') || open(event));
  onClick(byId('messages'), (event) => (event.target as Element).matches('.more') && open(event));
}
