import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  'list.uploaded': 'Liste du serveur « {name} »',
  'list.nameless': 'Liste du serveur',
  'list.built-in': 'Liste de mots en {language}',
  'about.en': 'Ma liste anglaise est proche du Collins, et plus large que les listes nord-américaines.',
  'about.es': 'Ma liste espagnole est proche de la liste de tournoi de 2009, avec quelques mots plus récents.',
  'about.other': 'Ma liste vient d’un dictionnaire d’orthographe : il lui manque des mots admis au jeu.',
  rulings: 'les décisions de ce serveur',
  source: 'Source : {sources}.',
  'no-list':
    'Je n’ai pas encore de liste de mots pour le jeu {set}. Qui gère le serveur peut en ajouter une avec `/settings wordlist tiles:{key}`.',
  'valid.ruling': '✅ Mot valable, admis sur ce serveur',
  'invalid.ruling': '❌ Non valable, rejeté sur ce serveur',
  'valid.list': '✅ Mot valable',
  'invalid.list': '❌ Non valable',
  'spelled-with-yo': 'La liste l’écrit avec Ё : {word}.',

  'part.noun': 'nom',
  'part.verb': 'verbe',
  'part.adj': 'adjectif',
  'part.adv': 'adverbe',
  obsolete: 'vieilli',
  'from-root': 'vient de {root}',

  'invalid-input': 'Erreur ! Saisie non valable !',
  'in-word': '« {word} » : {why}',
  'no-letters': 'Je ne vois aucune lettre.',
  'too-long': 'Ça dépasse {most} caractères. Essaie un mot plus court.',
  'not-a-letter': 'Il y a {character}, qui n’est pas une lettre.',
  'not-in-set': 'Le jeu {set} n’a pas de {character}.',
  'in-other-sets': 'Ces jeux l’ont : {sets}. Choisis-en un avec `tiles`.',
  'in-no-set': 'Aucun jeu n’a cette lettre. Essaie un autre mot.',
  'unclosed-bracket': 'Le signe {bracket} en position {position} n’est jamais refermé.',
  'stray-bracket': 'Le signe {bracket} en position {position} n’a pas son pendant.',
  'empty-brackets': 'Les crochets ou parenthèses en position {position} sont vides.',
  'bracket-help': 'Pour un joker, tape `QUI[Z]`. Pour des lettres déjà sur la grille, tape `TE(A)RDOWN`.',
  'split-tile': '{tile} est un seul jeton, mets-le en entier entre les crochets : `[{tile}]`.',
  'needs-square':
    'Où est-il posé ? Les parenthèses marquent les lettres déjà sur la grille, alors ajoute la case : `/score word:TE(A)RDOWN at:D6`. Pour un joker, tape `QUI[Z]`.',
  'nothing-placed': 'Ce coup ne pose aucune lettre.',
  'too-many-placed': 'Ce coup pose {placed} lettres, et un chevalet en contient 7.',
  'on-board-help': 'Ne mets entre parenthèses que les lettres déjà sur la grille, comme dans `TE(A)RDOWN` en `D6`.',
  'off-board':
    'Ce coup sort de la grille : il fait {length, plural, one {# lettre} other {# lettres}}, et `{start}` laisse {left, plural, one {# case} other {# cases}}{direction, select, down { à la verticale} other { à l’horizontale}}. Donne la case de sa première lettre.',
  'not-a-square': '« {text} » n’est pas une case. Les lignes vont de 1 à 15, et les colonnes de A à O.',
  'two-squares': 'Cela fait deux cases : {text}. Donnes-en une seule.',
  'no-such-row': 'Il n’y a pas de ligne {text} : les lignes vont de 1 à 15.',
  'no-such-column': 'Il n’y a pas de colonne {text} : les colonnes vont de A à O.',
  'square-help': 'Par exemple, `8H` part à l’horizontale de la ligne 8, colonne H, et `H8` à la verticale.',

  'file.empty': 'Le fichier est vide. Mets un mot par ligne.',
  'file.binary': 'C’est un fichier binaire, pas du texte. Enregistre les mots en texte ou en CSV, un par ligne.',
  'file.archive':
    'Le fichier est une archive zip ou un document bureautique binaire. Enregistre les mots en texte ou en CSV, un par ligne.',
  'file.broken-gzip': 'Le fichier gzip est abîmé ou tronqué. Compresse-le de nouveau.',
  'file.broken-json':
    'Le fichier commence comme du JSON, mais n’est pas une liste de mots JSON valide. Il doit ressembler à `["cat","dog"]`.',
  'file.hunspell':
    'Le fichier est un dictionnaire Hunspell, qui contient des radicaux, pas des mots. Développe-le d’abord, avec un outil comme unmunch.',
  'file.not-words': 'Le fichier contient surtout autre chose que des mots. Mets un mot par ligne.',
  'file.other-letters':
    'La plupart des mots du fichier ont des lettres absentes de ce jeu. Indique leur jeu de lettres avec l’option `tiles`.',
  'file.too-big': 'Le fichier est trop gros : plus de 64 Mio une fois décompressé. Essaie sans les définitions.',
  'file.too-many-words': 'Le fichier a trop de mots : plus de 4 millions. Envoie une liste plus courte.',
  'file.too-complex': 'Le fichier est trop gros pour tenir en mémoire. Envoie une liste plus courte, en texte brut.',
  'file.ruling-export':
    'Il contient des décisions : comme liste, il rendrait valables des mots rejetés. Utilise plutôt `/ruling import`.',
  'file.not-from-discord': 'Le fichier n’est pas hébergé par Discord. Joins-le directement à la commande.',
  'file.download-failed': 'Le fichier n’a pas pu être téléchargé depuis Discord. Joins-le de nouveau.',
  'file.one-at-a-time': 'Je lis encore un autre fichier de ce serveur. Envoie celui-ci quand j’aurai répondu.',
  'file.queue-full': 'Trop de fichiers attendent d’être lus. Réessaie dans quelques minutes.',
  'layout.word-and-definition':
    'J’ai lu chaque ligne comme un mot et sa définition. Si ce ne sont que des mots, mets-en un par ligne.',
  'layout.columns-by-header': 'J’ai trouvé les mots grâce à l’en-tête.',
  'layout.grid': 'J’ai lu chaque cellule comme un mot.',
  skipped: 'J’ai ignoré {n, plural, one {# ligne} other {# lignes}} :',
  'skipped-line': '- Ligne {line}, « {text} » : {reason}',
  'skip.heading': 'un titre, un en-tête ou un total',
  'skip.phrase': 'une expression, pas un seul mot',
  'skip.not-a-word': 'pas un mot',
  'skip.other-letters': 'contient une lettre absente du jeu',
  'skip.too-short': 'trop court',
  'skip.too-long': 'trop long',
};
