import { byId, onClick } from './dom.ts';

const NEAR_END_PX = 24;

/** Keeps the newest message in view, unless the member has scrolled up to read. */
export class Scroller {
  readonly #pane = byId('pane');
  readonly #jump = onClick(byId('jump'), () => this.follow());
  #following = true;
  #top = 0;
  #height = 0;

  constructor() {
    this.#pane.addEventListener('scroll', () => this.#look());
    // Messages lay themselves out late, and the composer changes its height.
    const sizes = new ResizeObserver(() => {
      this.#look();
      if (this.#following) this.follow();
    });
    for (const box of [this.#pane, byId('messages')]) sizes.observe(box);
  }

  follow(): void {
    this.#pane.scrollTop = this.#pane.scrollHeight;
    this.#look();
  }

  announce(): void {
    this.#jump.hidden = this.#following;
  }

  #look(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#pane;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.#following = true;
    // A message that shrinks moves the view up too, but the member's own scrolling leaves the height alone.
    else if (scrollTop < this.#top && scrollHeight === this.#height) this.#following = false;
    this.#top = scrollTop;
    this.#height = scrollHeight;
    if (this.#following) this.#jump.hidden = true;
  }
}
