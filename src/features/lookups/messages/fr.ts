import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  acceptable: '✅ VALABLE',
  unacceptable: '❌ NON VALABLE',
  'cannot-tell': 'Je ne peux pas le dire',
  'too-many-words': 'Trop de mots\nUn coup forme {most} mots au plus. Vérifie les autres avec une autre commande.',

  near: 'Tu voulais dire {words} ?',
  'no-definition': 'Je n’ai pas de définition à montrer.',
  front: 'Rallonges avant',
  back: 'Rallonges arrière',
  none: 'aucune',
  wiktionary: 'Wiktionnaire',
  sources: 'Définitions d’après {sources}',
  'source.upload': 'la liste de ce serveur',
  'source.glossary': 'un glossaire écrit par une IA',
  'source.wordnet': 'WordNet',
  'source.webster': 'le dictionnaire Webster de 1913',

  found: '{n, plural, one {# mot} other {# mots}}, par score décroissant',
  bonus: '⭐ +{bonus} pour le scrabble',
  'page-of': 'Page {page} sur {pages}',
  'asked.rack': 'Avec {rack}.',
  'asked.pattern': 'Selon le modèle {pattern}.',
  'asked.both': 'Avec {rack}, selon le modèle {pattern}.',
  'no-words': 'Aucun mot\n{asked}\nEssaie avec plus de lettres, ou `?` pour un joker.',
  'pattern-needs-list':
    'Un modèle seul ne cherche que dans une liste intégrée, et aucune n’est prête pour ce jeu de lettres. Donne aussi `letters`, ou réessaie dans une minute.',

  'advice.judge':
    'Donne des mots en lettres, séparés par des espaces ou des virgules, comme dans `/judge words:qi za`.',
  'advice.define': 'Donne un seul mot en lettres, comme dans `/define word:geese`.',
  'advice.find':
    'Donne des lettres, et `?` pour un joker, comme dans `/find letters:retain?`. Un modèle peut aussi contenir `*`.',
  'too-many-tiles': 'Donne {most} lettres au plus, comme dans `/find letters:retain?`.',
  'too-many-blanks':
    'Donne {most} jokers au plus. Pour tous les mots d’une même forme, donne un modèle seul, comme dans `/find pattern:???`.',
  'pattern-too-long': 'Un modèle couvre {most} lettres au plus. Essaie plus court, comme `?a*s`.',
  'nothing-to-find':
    'Donne `letters`, `pattern` ou les deux, comme dans `/find letters:retain?` ou `/find pattern:q??`.',
};
