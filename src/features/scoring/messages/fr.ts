import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  alt: 'Des jetons qui forment {title}',
  'played-at': 'Joué en {start},{direction, select, down { à la verticale} other { à l’horizontale}}.',
  doubleLetter: 'lettre compte double en {square}',
  tripleLetter: 'lettre compte triple en {square}',
  doubleWord: 'mot compte double en {square}',
  tripleWord: 'mot compte triple en {square}',
  bonus: 'prime de scrabble',
  'no-cross-words': 'Si le coup forme aussi des mots croisés, indique-les dans `cross`, comme dans `cross:O(P) G(I)`.',
  'bag-short': 'Le sac ne contient que {tiles}, il faut donc {n, plural, one {un joker} other {# jokers}}',
  'needs-blanks': 'Il faut {n, plural, one {un joker} other {# jokers}}',
  unplayable: '⚠️ {needs}. Le sac en a {blanks} : ce mot est injouable.',
  'real-total': '⚠️ {needs} : {points} dans une vraie partie.',
  'blank-only': 'ℹ️ Le jeu {set} n’a pas de jeton {tiles} : un joker le remplace, pour 0 point.',
  'too-long-for-board': '⚠️ Avec {n} lettres, ce mot dépasse les 15 cases de la grille.',
  'small-letter': 'ℹ️ Une minuscule compte comme toute autre lettre. Si c’est un joker, écris `[{letter}]`.',
  'validity.hidden': '🔒 Pas de vérification de mot tant que ton chrono tourne.',
  'validity.unavailable':
    '❔ La liste de mots et les réglages de ce serveur sont inaccessibles pour l’instant : je ne peux pas dire si ce mot est valable.',

  'no-tiles': 'Aucune lettre',
  ignored: 'Ignorés, valent 0 : {characters}',
  'names-hint':
    'ℹ️ Je les ai comptés comme des mots. Pour un duel entre membres, tape @ et choisis chaque personne dans la liste : `/duel p1:@friend`.',

  'not-valid': '❌ non valable',
  'chat-title': '{n, plural, one {# mot} other {# mots}}, par score décroissant',
  'chat-more': '… et {n} de plus, dans le fichier.',
  'chat-skipped': 'J’ai ignoré {n, plural, one {# mot} other {# mots}} que ce jeu de lettres ne peut pas former.',
  'chat-too-long':
    'Ce message est trop long\nJe compte jusqu’à {most, number} caractères. Essaie un message plus court.',
  'chat-no-words':
    'Aucun mot à compter\nCe message n’a aucun mot pour le jeu {set}. Les mentions, liens, spoilers, mots avec apostrophe, émojis et le code sont ignorés. Essaie un autre message, ou `/score`.',

  advice: 'Tape un seul mot, en lettres uniquement, comme `ZEBRA`.',
  'cross-help': 'Écris chaque mot croisé avec sa seule nouvelle lettre hors parenthèses, comme dans `cross:O(P) G(I)`.',
  'cross-needs-square':
    'Pour les mots croisés, il faut la case du mot principal, comme dans `word:(D)OG at:10D cross:O(P) G(I)`.',
  'one-letter':
    'Une lettre seule n’est pas un mot principal. Donne un de ses mots dans `word`, et l’autre dans `cross`.',
  'too-many-cross-words': 'Un coup forme sept mots croisés au plus, un par lettre.',
  'bad-cross-word': 'Dans le mot croisé « {text} » : {why}',
  'square-without-word': 'La case « {text} » n’est suivie d’aucun mot croisé.',
  'needs-one-new-tile': '`{word}` doit avoir exactement une nouvelle lettre.',
  'crosses-nothing': '`{word}` n’a aucune lettre déjà sur la grille.',
  'cross-off-board': '`{word}` sortirait de la grille.',
  'tile-not-placed': '`{word}` a {tile} pour nouvelle lettre, mais le mot principal n’en pose pas.',
  'tile-crossed-twice': '`{word}` a besoin de son propre {tile}, mais le mot principal n’en pose pas assez.',
  'wrong-square': '`{word}` ne peut pas aller sur cette case. Ce qui est possible : {options}.',
  'which-square':
    'La nouvelle lettre de `{word}` a été posée deux fois, et il faut savoir laquelle il traverse. Ajoute sa case : {options}.',

  'try-again': 'Réessayer',
  'typed.word': 'Tu as tapé',
  'typed.at': 'Case',
  'typed.cross': 'Mots croisés',
  'form.title': 'Compter un mot',
  'form.word': 'Mot',
  'form.word-hint': 'Un seul mot, en lettres. [Z] est un joker joué comme Z.',
  'form.at': 'Case',
  'form.at-hint': 'Pour compter les cases multiplicatrices : 8H est horizontal, H8 vertical.',
  'form.cross': 'Mots croisés',
  'form.cross-hint': 'Chacun avec sa seule nouvelle lettre hors parenthèses : O(P) G(I)',
};
