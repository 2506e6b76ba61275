// Scoring a word, a play, two words or a message. It stores nothing.
export { duelTyped, scoreBonuses, scoreMessage, scoreTyped, type TypedPlay } from './actions.ts';
export { BONUS_FORM, BONUSES, bonusesForm, bonusesIn } from './views/bonuses.ts';
export { CHAT_TOO_LONG, chatScoresView, scoreView } from './views/score.ts';
export * from './views/try-again.ts';
export * from './views/word-duel.ts';
