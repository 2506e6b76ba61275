export const LEVELS = ['easy', 'medium', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The longest that `expert` searches an endgame. */
export const ENDGAME_MS = 1000;
