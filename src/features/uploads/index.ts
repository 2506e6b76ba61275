// Changing a server's word list. It stores through `lexicon`, and stands apart since it also makes rulings.
export { MAX_LIST_NAME_LENGTH, resetList, undoUpload, uploadList } from './actions.ts';
export * from './views.ts';
