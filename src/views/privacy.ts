import { ButtonStyle } from 'discord.js';
import { customId } from './custom-id.ts';
import { COLORS, notice, type View } from './view.ts';

export function exportView(data: object): View {
  return {
    ...notice('Your data', 'The file holds all that I have stored about you, in every server.', COLORS.wood),
    file: { name: 'triple-word-data.json', data: Buffer.from(JSON.stringify(data, null, 1)) },
  };
}

export const CONFIRM_DELETE: View = {
  ...notice(
    'Delete your data?',
    'This takes your id, name and reasons out of all that I have stored, in every server, and cannot be undone. Your duels, ratings and rulings stay as anonymous rows, off the leaderboard. A duel in progress goes on without you. Messages already posted stay.',
    COLORS.bad,
  ),
  buttons: [[{ label: 'Delete', id: customId('privacy', 'delete'), style: ButtonStyle.Danger }]],
};

export const DELETED = notice(
  'Your data is deleted',
  'Your id, name and reasons are gone from all that I store. If you play again, you start afresh.',
);
