import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  'built-in': 'J’utilise ma liste intégrée pour le jeu {set}.',
  'no-list': 'Il n’y a pas de liste pour le jeu {set}. Ajoutes-en une avec `/settings wordlist tiles:{key}`.',
  'not-a-manager': 'Il faut la permission Gérer le serveur\nDemande à quelqu’un qui a cette permission de le faire.',
  undo: 'Annuler',
  'add-instead': 'Plutôt les ajouter',
  'in-use':
    'Ta liste est en service !\n« {name} » décide maintenant des mots valables pour le jeu {set}. Les décisions restent prioritaires.',
  short:
    '⚠️ Elle remplace toute la liste : je ne connais plus que {n, plural, one {# mot} other {# mots}}. Tu voulais les ajouter ? Appuie sur **Plutôt les ajouter**.',
  'looks-like':
    '⚠️ Ses mots semblent faits pour le jeu {set}. Si c’est le cas, appuie sur **Annuler** et envoie-la avec `tiles:{key}`.',
  foreign: '⚠️ On dirait une autre langue. Si c’est le cas, appuie sur **Annuler** et choisis son jeu avec `tiles`.',
  took: 'J’ai retenu {n, plural, one {# mot} other {# mots}}{repeats, plural, =0 {} one {, en écartant # doublon} other {, en écartant # doublons}}.',
  undone: 'La liste précédente est rétablie',
  allowed: 'J’ai admis {n, plural, one {# mot} other {# mots}} par décision. Tout est dans `/ruling list`.',
  reset: 'Ta liste est retirée, les décisions restent',
  'nothing-to-reset': 'Rien à retirer pour le jeu {set}',
  'other-upload': 'Le jeu {set} utilise ta liste « {name} ».',
  'reset-set': 'Retirer : {set}',
  'bad-name': 'Ce nom ne convient pas\nDonne à la liste un nom de 1 à {most} caractères, comme `Club list`.',
  'list-changed':
    'La liste a changé depuis\nCe bouton n’est plus à jour. `/settings show` indique la liste en service.',
  'file-refused': 'Je ne peux pas utiliser ce fichier\n{why}\nTa liste de mots n’a pas changé.',
};
