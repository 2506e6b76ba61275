import type { ShownMessage } from '../protocol.ts';
import { byId } from './dom.ts';
import { messageElement } from './message.ts';
import type { Scroller } from './scroller.ts';
import type { Change, Viewer } from './viewer.ts';

const controlsIn = (message: Element): HTMLElement[] => [...message.querySelectorAll<HTMLElement>('[data-control]')];

/** Focus stays on the same control, else goes to the one now in its place, else to the message. */
function replace(old: HTMLElement, fresh: HTMLElement): void {
  const hadFocus = old.contains(document.activeElement);
  const place = controlsIn(old).indexOf(document.activeElement as HTMLElement);
  const id = controlsIn(old)[place]?.dataset.control;
  // A message has no height until it has laid itself out, and the list would scroll into the gap.
  fresh.style.minHeight = `${old.offsetHeight}px`;
  requestAnimationFrame(() => fresh.style.removeProperty('min-height'));
  old.replaceWith(fresh);
  if (!hadFocus) return;
  const controls = controlsIn(fresh);
  const heir = controls.find(({ dataset }) => dataset.control === id) ?? controls[place];
  fresh.focus({ preventScroll: true });
  // A control can take focus only once its message has laid itself out.
  requestAnimationFrame(() => document.activeElement === fresh && heir?.focus({ preventScroll: true }));
}

/** The open channel's messages. Only those that changed are drawn again. */
export class Feed {
  readonly #list = byId('messages');
  readonly #drawn = new Map<string, HTMLElement>();
  readonly #viewer: Viewer;
  readonly #scroller: Scroller;

  constructor(viewer: Viewer, scroller: Scroller) {
    this.#viewer = viewer;
    this.#scroller = scroller;
  }

  draw(change: Change): void {
    if (change === 'all') {
      this.draw({ changed: [], removed: [...this.#drawn.keys()] });
      this.draw({ changed: [...this.#viewer.messages.values()], removed: [] });
      this.#scroller.follow();
      return;
    }
    for (const id of change.removed) this.#remove(id);
    for (const message of change.changed) if (message.channelId === this.#viewer.channelId) this.#show(message);
  }

  #show(message: ShownMessage): void {
    const old = this.#drawn.get(message.id);
    const fresh = messageElement(message, this.#viewer);
    this.#drawn.set(message.id, fresh);
    if (old) replace(old, fresh);
    else {
      this.#list.append(fresh);
      if (message.answerTo === this.#viewer.id) this.#scroller.follow();
      else this.#scroller.announce();
    }
  }

  #remove(id: string): void {
    const old = this.#drawn.get(id);
    if (old?.contains(document.activeElement))
      (old.previousElementSibling as HTMLElement | null)?.focus({ preventScroll: true });
    old?.remove();
    this.#drawn.delete(id);
  }
}
