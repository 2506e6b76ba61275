import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  'built-in': 'Jeu {set} : la liste intégrée',
  'no-list': 'Jeu {set} : aucune. Envoies-en une avec `/settings wordlist tiles:{key}`',
  'not-a-manager': 'Il faut la permission Gérer le serveur\nDemande à quelqu’un qui a cette permission de le faire.',
  undo: 'Annuler',
  'add-instead': 'Plutôt les ajouter',
  'in-use':
    'La liste de mots est en service\n« {name} » fait maintenant foi pour le jeu {set}. Les décisions restent prioritaires.',
  short:
    '⚠️ Elle remplace toute la liste : il n’y a plus que {n, plural, one {# mot} other {# mots}}, et je risque de ne pas pouvoir faire de tirage. **Plutôt les ajouter** rétablit l’ancienne liste et admet ces mots.',
  'looks-like':
    '⚠️ Ses mots semblent faits pour le jeu {set}. Si c’est le cas, appuie sur **Annuler** et envoie-la avec `tiles:{key}`.',
  foreign:
    '⚠️ Peu de ses mots sont dans la langue de ce jeu. Si c’est une autre langue, appuie sur **Annuler** et envoie-la avec l’option `tiles`.',
  took: 'J’ai retenu {n, plural, one {# mot} other {# mots}}{repeats, plural, =0 {} one {, en écartant # doublon} other {, en écartant # doublons}}.',
  'layout.word-and-definition':
    'J’ai lu chaque ligne comme un mot et sa définition. Si ce ne sont que des mots, mets-en un par ligne.',
  'layout.columns-by-header': 'J’ai trouvé la colonne des mots grâce à l’en-tête.',
  'layout.grid': 'J’ai lu chaque cellule comme un mot.',
  undone: 'La liste précédente est rétablie',
  allowed:
    '{n, plural, one {# mot est admis} other {# mots sont admis}} par décision. La liste est dans `/ruling list`.',
  reset: 'La liste envoyée est supprimée\n{list}. Les décisions restent.',
  'nothing-to-reset': 'Aucune liste n’avait été envoyée\n{list}. Les décisions restent.',
  'bad-name': 'Ce nom ne convient pas\nDonne à la liste un nom de 1 à {most} caractères, comme `Club list`.',
  'list-changed':
    'Il est trop tard pour annuler\nLa liste a changé depuis, ou la précédente n’existe plus. `/settings show` indique laquelle est en service.',
  'file-refused': 'Ce fichier n’a pas été accepté\n{why}\nLa liste en service ne change pas.',
};
