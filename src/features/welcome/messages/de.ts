import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  title: 'Hallo! Ich bin Triple Word',
  purpose:
    '🔤 Ich zähle die Punkte deiner Scrabble-Wörter. Probier `/score`.\n⚔️ Bei mir gibt’s Duelle, ein Tagesrätsel und das ganze Brettspiel.\n⚖️ Und „Ist das überhaupt ein Wort?“ kläre ich ein für alle Mal.',
  more: 'Alles Weitere steht in /help. Die letzten beiden Buttons sind für Admins.',
  picture: 'Holzsteine, die TRIPLE WORD ergeben',
};
