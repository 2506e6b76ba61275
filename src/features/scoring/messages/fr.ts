import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  alt: 'Des jetons qui forment {title}',
  'played-at': 'En {start},{direction, select, down { à la verticale} other { à l’horizontale}}.',
  doubleLetter: 'lettre compte double en {square}',
  tripleLetter: 'lettre compte triple en {square}',
  doubleWord: 'mot compte double en {square}',
  tripleWord: 'mot compte triple en {square}',
  bonus: 'prime de scrabble',
  'no-cross-words': 'Tu as formé d’autres mots ? Ajoute-les comme ça : `cross:O(P) G(I)`.',
  'bag-short': 'Le sac n’a que {tiles}, il te faudrait donc {n, plural, one {un joker} other {# jokers}}',
  'needs-blanks': 'Il te faudrait {n, plural, one {un joker} other {# jokers}}',
  unplayable: '⚠️ {needs}. Il n’y en a que {blanks} : c’est injouable.',
  'real-total': '⚠️ {needs}. Ça ferait {points} dans une vraie partie.',
  'blank-only': 'ℹ️ Le jeu {set} n’a pas de {tiles}, alors j’ai pris un joker, qui vaut 0.',
  'too-long-for-board': '⚠️ Ça fait {n} lettres, et la grille n’a que 15 cases de large.',
  'small-letter': 'ℹ️ Ce {letter} est un joker ? Alors tape `[{letter}]`.',
  'validity.hidden': '🔒 Je ne vérifie pas de mots pour toi tant que ton chrono tourne.',
  'validity.unavailable':
    '❔ Je n’ai pas accès à la liste de mots ni aux réglages du serveur pour l’instant, donc je ne sais pas si ce mot est bon.',

  bonuses: 'Bonus',
  'bonuses.double': 'Sur une lettre compte double',
  'bonuses.triple': 'Sur une lettre compte triple',
  'bonuses.blanks': 'Jouées avec un joker',
  'bonuses.letter': '{tile} (lettre {n})',
  'bonuses.times': 'Cases qui multiplient le mot',
  'bonuses.bingo': 'Scrabble : les sept lettres posées (+{bonus})',
  'times.2': 'mot compte double',
  'times.3': 'mot compte triple',
  'times.4': 'deux fois mot compte double',
  'times.6': 'mot compte double et triple',
  'times.9': 'deux fois mot compte triple',
  'too-short-for-bonus': '⚠️ J’ai ajouté la prime, mais ce mot a moins de sept lettres.',
  'no-such-multiplier': 'Un mot peut compter `x2`, `x3`, `x4`, `x6` ou `x9`, comme `QUARTZ x3`.',
  'multiplier-with-square':
    'Donne-moi une case ou un multiplicateur comme `x3`, pas les deux. Avec une case, je trouve les bonus tout seul.',

  'no-tiles': 'Aucune lettre',
  ignored: 'Ne compte pas : {characters}',
  'names-hint':
    'ℹ️ Je les ai comptés comme des mots. Pour un duel entre membres, tape @ et choisis un nom : `/duel p1:@friend`.',

  'not-valid': '❌ non valable',
  'chat-title': '{n, plural, one {# mot} other {# mots}}, le meilleur d’abord',
  'chat-more': '… et {n} de plus, dans le fichier.',
  'chat-skipped':
    'J’ai laissé de côté {n, plural, one {# mot} other {# mots}} qu’on ne peut pas écrire avec ces lettres.',
  'chat-too-long':
    'Ce message est trop long pour moi\nJe vais jusqu’à {most, number} caractères. Essaie avec un plus court.',
  'chat-no-words':
    'Je ne trouve aucun mot à compter\nRien ici ne s’écrit avec le jeu {set}, et je saute les liens, les mentions, les spoilers et le code. Essaie un autre message, ou `/score`.',

  advice: 'Tape un seul mot, rien que des lettres, comme `ZEBRA`.',
  'cross-help': 'Mets entre parenthèses les lettres déjà posées, comme ça : `cross:O(P) G(I)`.',
  'cross-needs-square':
    'Pour les mots croisés, je dois savoir où commence ton mot. Essaie comme ça : `word:(D)OG at:10D cross:O(P) G(I)`.',
  'one-letter':
    'Une seule lettre, ce n’est pas encore un mot. Mets l’un des mots qu’elle forme dans `word`, et l’autre dans `cross`.',
  'too-many-cross-words': 'Ça fait trop de mots croisés. Sept lettres en forment sept au plus.',
  'bad-cross-word': 'Dans le mot croisé « {text} » : {why}',
  'square-without-word': 'Quel mot croisé va en « {text} » ?',
  'needs-one-new-tile': 'Il faut une nouvelle lettre dans `{word}`, et une seule.',
  'crosses-nothing': 'Il faut dans `{word}` une lettre déjà posée.',
  'cross-off-board': '`{word}` sortirait de la grille.',
  'tile-not-placed': 'La nouvelle lettre de `{word}` est {tile}, mais ton mot n’en pose pas.',
  'tile-crossed-twice': '`{word}` a besoin de son propre {tile}, et ton mot n’en pose pas assez.',
  'wrong-square': '`{word}` ne va pas sur cette case. Essaie {options}.',
  'which-square': 'Où va `{word}` ? Il tient à plusieurs endroits, et le score change. Ajoute sa case : {options}.',

  'try-again': 'Réessayer',
  'typed.word': 'Tu as tapé',
  'typed.at': 'Case',
  'typed.cross': 'Mots croisés',
  'form.title': 'Compter un mot',
  'form.word': 'Mot',
  'form.word-hint': 'Un seul mot, rien que des lettres. Pour un joker en Z, tape [Z].',
  'form.at': 'Case',
  'form.at-hint': 'Là où il commence : 8H à l’horizontale, H8 à la verticale.',
  'form.cross': 'Mots croisés',
  'form.cross-hint': 'Mets entre parenthèses les lettres déjà posées : O(P) G(I)',
};
