// Refusals that any command may meet.
import { COLORS, notice, refusal, type View } from './view.ts';

export const GONE = refusal(
  'That is no longer here',
  'I no longer have that command or button. `/help` lists what I can do.',
);

export const NEEDS_SERVER = refusal(
  'This needs a server',
  'That works only in a server that has added me. Here you can use `/score`, `/judge`, `/define`, `/find`, and `/duel` with two words.',
);

export const ROUND_OPEN = refusal(
  'No look-ups during a round',
  'You have a round open. Look words up again once it is over, in 3 minutes at most.',
);

export function slowDown(waitMs: number): View {
  return notice(
    'Slow down',
    `That is a lot of commands at once. Try again in ${Math.ceil(waitMs / 1000)} s.`,
    COLORS.waiting,
  );
}

export function apology(reference: string): View {
  return refusal(
    'Sorry, something went wrong',
    `The fault is on my side. Try again in a moment. If it keeps happening, give whoever runs this bot the reference \`${reference}\`.`,
  );
}
