import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  title: 'Salut ! Moi, c’est Triple Word',
  purpose:
    '🔤 Je compte les points de tes mots au Scrabble. Essaie `/score`.\n⚔️ Je propose des duels, un défi du jour et de vraies parties.\n⚖️ Et je règle les « ça existe, ce mot ? » une fois pour toutes.',
  more: 'Le reste est dans /help. Les deux derniers boutons sont pour les admins.',
  picture: 'Des lettres en bois qui forment TRIPLE WORD',
};
