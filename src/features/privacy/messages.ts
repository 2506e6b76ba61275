import { catalogue } from '../../platform/text/catalogue.ts';

export const say = catalogue('privacy', {
  exported: 'Here’s your data\nThe file has everything I’ve stored about you, from every server.',
  confirm:
    'Delete your data?\nI’ll forget your name, your id and any reasons you wrote, in every server. You can’t undo this.\n- You’ll forfeit any duel or game you’re in.\n- You’ll leave the leaderboards. Old results and rulings stay, without your name.\n- Messages I’ve already posted stay.',
  delete: 'Delete',
  deleted: 'Your data is deleted\nCome back any time for a fresh start.',
});
