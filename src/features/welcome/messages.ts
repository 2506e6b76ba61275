import { catalogue } from '../../platform/text/catalogue.ts';

export const say = catalogue('welcome', {
  title: 'Hi! I’m Triple Word',
  purpose:
    '🔤 I score Scrabble words. Try `/score`.\n⚔️ I run duels, a daily puzzle and the whole board game.\n⚖️ And I settle “is that even a word?” for good.',
  more: '/help has the rest. The last two buttons are for server managers.',
  picture: 'Wooden tiles that spell TRIPLE WORD',
});
