export const en = {
  exported: 'Your data\nThe file holds all that I have stored about you, in every server.',
  confirm:
    'Delete your data?\nThis takes your id, name and reasons out of all that I have stored, in every server, and cannot be undone. Your results and rulings stay as anonymous rows, off the tables. You forfeit any duel or game in progress. Messages already posted stay.',
  delete: 'Delete',
  deleted:
    'Your data is deleted\nYour id, name and reasons are gone from all that I store. If you play again, you start afresh.',
} as const;
