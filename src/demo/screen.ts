import type { ShownMessage, Status, Update } from './protocol.ts';

/** What one open page has been sent, so that it is sent only what changes. */
export class Screen {
  #status = '';
  #messages = new Map<string, string>();

  update(status: Status, messages: readonly ShownMessage[]): Update | undefined {
    const [oldStatus, old] = [this.#status, this.#messages];
    this.#status = JSON.stringify(status);
    this.#messages = new Map(messages.map((message) => [message.id, JSON.stringify(message)]));
    const changed = messages.filter(({ id }) => old.get(id) !== this.#messages.get(id));
    const removed = [...old.keys()].filter((id) => !this.#messages.has(id));
    if (this.#status !== oldStatus) return { status, changed, removed };
    return changed.length + removed.length > 0 ? { changed, removed } : undefined;
  }
}
