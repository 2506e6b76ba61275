// Scoring a word, a play, two words or a message. It stores nothing.
export { duelTyped, scoreMessage, scoreTyped, type TypedPlay } from './actions.ts';
export { CHAT_TOO_LONG, chatScoresView, scoreView } from './views/score.ts';
export * from './views/try-again.ts';
export * from './views/word-duel.ts';
