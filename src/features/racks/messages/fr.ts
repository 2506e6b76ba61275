import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  'play-word': 'Jouer',
  rack: 'Tirage : {tiles}',
  task: 'Trouve le meilleur mot possible. Un scrabble (les sept lettres) rapporte {bonus} de plus.',
  blank: 'Un ? est un joker : n’importe quelle lettre, pour 0 point.',
  'time-ends': '⏳ Le délai expire {when}.',
  'form-hint': 'Une fois envoyé, ton mot est définitif. Les jokers sont utilisés si besoin.',
  sealed:
    'Scellé : {word}\nIl rapporte {points} s’il est dans la liste de mots. Personne ne le voit avant le résultat.',

  'no-word': 'aucun mot, 0 point',
  'not-valid': '{word} ❌ non valable, 0 point',
  'with-bonus': 'dont {bonus} pour le scrabble',
  'with-blank': '0 pour un joker',
  'best-word': 'Top',

  'cannot-deal': 'Je ne peux pas faire de tirage\n{why}',
  'no-rack':
    'En {draws} essais, aucun tirage n’a donné un mot d’au moins {tiles} lettres de la liste de ce serveur. Quelqu’un qui gère le serveur peut envoyer une liste plus longue avec `/settings wordlist tiles:{key}`.',
  'not-played': 'Ce mot n’a pas été joué\n{why}',
  'not-on-rack':
    'Le tirage ne permet pas ce mot : il manque un {tile}. Appuie sur **Jouer** pour en essayer un autre avec `{rack}`.',
  advice: 'Appuie de nouveau sur **Jouer**, et tape un seul mot formé avec le tirage.',
  'already-sealed': 'Ton mot est scellé\nIl est définitif, et personne ne le voit avant le résultat.',
  'rack-open': 'Tu as un autre tirage en cours\nJoue d’abord celui-là. Son délai expire {when}.',
  'go-to-it': 'Y aller',
  'clock-runs':
    'Pas de recherche pendant une manche\nTon chrono tourne. Tu pourras chercher des mots après avoir joué, dans 3 minutes au plus.',
  'rack-in-play':
    'Ce tirage est en jeu\nUne manche sur ce serveur a ces lettres, ou presque. Redemande après son résultat.',
};
