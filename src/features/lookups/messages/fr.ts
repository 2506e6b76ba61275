import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  acceptable: '✅ VALABLE',
  unacceptable: '❌ NON VALABLE',
  'cannot-tell': 'Je ne peux pas te dire',
  'too-many-words': 'Ça fait beaucoup de mots\nJ’en vérifie {most} à la fois. Envoie le reste dans un autre `/judge`.',

  near: 'Tu voulais dire {words} ?',
  'no-definition': 'Je n’ai pas de définition pour ce mot.',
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
  'no-words': 'Je n’ai trouvé aucun mot\n{asked}\nEssaie avec plus de lettres, ou `?` pour un joker.',
  'pattern-needs-list':
    'Un modèle seul a besoin d’une liste intégrée, et ce jeu n’en a pas. Ajoute aussi des lettres dans `letters`.',

  'advice.judge': 'Tape des mots séparés par des espaces ou des virgules, comme `/judge words:qi za`.',
  'advice.define': 'Tape un seul mot, comme `/define word:geese`.',
  'advice.find':
    'Tape tes lettres, avec `?` pour un joker, comme `/find letters:retain?`. Un modèle peut aussi avoir `*`.',
  'too-many-tiles': 'Je prends jusqu’à {most} lettres. Essaie avec moins, comme `/find letters:retain?`.',
  'too-many-blanks':
    'Je prends jusqu’à {most} jokers. Pour voir tous les mots d’une forme, essaie `/find pattern:???`.',
  'pattern-too-long': 'Un mot a {most} lettres au plus. Essaie un modèle plus court, comme `?a*s`.',
  'nothing-to-find': 'Qu’est-ce que je cherche ? Essaie `/find letters:retain?` ou `/find pattern:q??`.',
};
