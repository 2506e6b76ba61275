/** Real time, which a visitor can move on to see deadlines pass. */
export class Clock {
  aheadMs = 0;
  readonly now = (): number => Date.now() + this.aheadMs;
}
