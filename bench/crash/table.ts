import type { Db } from '../../src/platform/db/schema.ts';

/** Members who play without pause, and who remember all that the bot confirmed to them. */
export interface Table {
  /** Looks at the screen and does the next thing, so it can go on after any crash. */
  step(): Promise<void>;
  /** Straight after a kill: whatever they have seen must be stored. */
  assertNothingLost(db: Db): Promise<void>;
  /** After the last restart: no message is left behind its row. */
  hasCaughtUp(db: Db): Promise<boolean>;
  /** How much has been confirmed, by kind. */
  confirmed(): Record<string, number>;
}
