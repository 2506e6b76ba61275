// Judging, defining and finding words. It stores nothing.
export { completeWord, defineTyped, findPage, judgeTyped } from './actions.ts';
export { unpackQuery } from './find-query.ts';
export * from './views.ts';
