import {
  type Action,
  CHANNEL_NAME,
  type Reaction,
  type Setting,
  type ShownMessage,
  type Status,
  type Update,
} from '../protocol.ts';
import { byId } from './dom.ts';
import { showForm } from './form.ts';
import { recall, remember } from './memory.ts';

/** An update's messages, or "all" when everything must be drawn afresh. */
export type Change = Omit<Update, 'status'> | 'all';

const ENDED = 'The demo has ended. Start it again with npm run demo.';

/** The member at this page: who and where they are, what they can see, and their way to act. */
export class Viewer {
  readonly setting: Setting;
  readonly messages = new Map<string, ShownMessage>();
  id: string;
  channelId: string;
  status: Status = { locale: 'en-US', aheadMs: 0, threads: [] };
  readonly #watchers: ((change: Change) => void)[] = [];
  #stream?: EventSource;

  constructor(setting: Setting) {
    this.setting = setting;
    this.id = (setting.members.find(({ id }) => id === recall('member')) ?? setting.members[0])?.id ?? '';
    this.channelId = recall('channel') ?? setting.guild.channelId;
  }

  get now(): number {
    return Date.now() + this.status.aheadMs;
  }

  /** The channel, then its threads. */
  get places(): Status['threads'] {
    return [{ id: this.setting.guild.channelId, name: CHANNEL_NAME }, ...this.status.threads];
  }

  watch(watcher: (change: Change) => void): void {
    this.#watchers.push(watcher);
  }

  /** Takes over once their messages have come, so that the page never shows one member another's. */
  become(id: string): void {
    remember('member', id);
    this.#stream?.close();
    this.#stream = new EventSource(`/updates?as=${id}`);
    let isFirst = true;
    this.#stream.onopen = () => {
      isFirst = true;
    };
    this.#stream.onmessage = ({ data }) => {
      this.id = id;
      this.#apply(JSON.parse(data), isFirst);
      isFirst = false;
    };
  }

  open(channelId: string): void {
    this.channelId = channelId;
    remember('channel', channelId);
    this.tell('all');
  }

  tell(change: Change): void {
    for (const watcher of this.#watchers) watcher(change);
  }

  async act(action: Action): Promise<Reaction> {
    const reaction: Reaction = await fetch(`/act?as=${this.id}&in=${this.channelId}`, {
      method: 'POST',
      body: JSON.stringify(action),
    }).then(
      (response) => response.json(),
      () => ({ error: ENDED }),
    );
    const { error = '', form, ticket = '' } = reaction;
    byId('error').textContent = error;
    if (form) showForm(form, (values) => this.act({ kind: 'submit', ticket, values }));
    return reaction;
  }

  #apply({ status = this.status, changed, removed }: Update, isFirst: boolean): void {
    this.status = status;
    if (isFirst) this.messages.clear();
    for (const id of removed) this.messages.delete(id);
    for (const message of changed) this.messages.set(message.id, message);
    if (!this.places.some(({ id }) => id === this.channelId)) this.open(this.setting.guild.channelId);
    else this.tell(isFirst ? 'all' : { changed, removed });
  }
}
