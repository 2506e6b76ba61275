import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  'play-word': 'Jouer',
  shuffle: 'Mélanger',
  'try-another': 'Essayer un autre',
  'play-anyway': 'Le jouer quand même',
  rack: 'Tirage : {tiles}',
  squares: 'Cases : {row}',
  'squares-help':
    'Ton mot part de la gauche. {tripleLetter} triple une lettre, {doubleLetter} en double une, et atteindre {doubleWord} double le mot.',
  task: 'Place les sept lettres pour {bonus} de plus !',
  blank: 'Le ? est un joker : la lettre que tu veux, pour 0 point.',
  'time-ends': '⏳ Fin du chrono {when}.',
  'one-word': 'Tape un seul mot avec tes lettres.',
  'not-on-rack':
    '{held, plural, =0 {Tu n’as pas de {tile}.} one {Tu n’as qu’un {tile}.} other {Tu n’as que # {tile}.}}',
  'second-chance':
    '❌ **{word}** n’est pas valable ici. {left, plural, one {Ton prochain mot sera le dernier.} other {Il te reste # essais.}}\nTu y crois ? Joue-le quand même, puis conteste.',
  sealed: 'Scellé : {word}',
  'sealed.valid': 'Ça fait **{points}** ! Ton mot reste secret jusqu’au résultat.',
  'sealed.last': 'Ça fait **{points}** ! Le résultat est juste au-dessus.',
  'sealed.not-valid':
    'Il n’est pas valable, donc 0 point. Si tu contestes après le résultat et que tu gagnes, il vaudra {points}.',
  'working.doubled': 'doublé : {total}',
  'working.bonus': 'plus {bonus} pour le scrabble : {total}',

  'no-word': 'aucun mot, 0 point',
  'not-valid': '{word} ❌ non valable, 0 point',
  'all-seven': 'scrabble !',
  'par-label': 'Par',
  par: 'Par : {points}',
  'par-word': '⛳ {par} avec **{word}**, le meilleur mot courant',
  'best-word': 'Top : {word}, {points}',

  'cannot-deal': 'Impossible de faire un tirage\n{why}',
  'no-rack':
    'La liste de mots du serveur est trop courte : aucun de mes tirages ne donne un mot. Quelqu’un qui gère le serveur peut en envoyer une plus longue avec `/settings wordlist tiles:{key}`.',
  'already-sealed': 'Ton mot est déjà joué\nIl est définitif, et reste secret jusqu’au résultat.',
  'rack-open': 'Tu as un autre tirage en cours\nJoue d’abord celui-là. Son chrono s’arrête {when}.',
  'go-to-it': 'Y aller',
  'clock-runs': 'Pas de recherche pendant ton chrono\nJoue d’abord ton mot, puis redemande-moi.',
  'rack-in-play': 'Ce tirage est en jeu\nUne manche ici a ces lettres, ou presque. Redemande-moi après le résultat.',
};
