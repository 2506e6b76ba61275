import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  name: 'Défi du jour',
  title: 'Défi du {day}',
  'rack-title': 'Défi du jour : tirage {number} sur {count}',
  start: 'Démarrer',
  'next-rack': 'Tirage suivant',
  share: 'Partager',
  'play-the-daily': 'Jouer le défi du jour',
  invitation:
    '{n, plural, one {Un tirage} other {# tirages}}, et tout le monde ici a les mêmes lettres. Trouve le meilleur mot, en 3 minutes par tirage. On y va ?',
  paused: 'Le tirage {number} t’attend. J’ai eu un souci, alors tu as de nouveau 3 minutes.',
  scores: '**{word}** rapporte **{points}**.',
  'not-valid': '**{word}** n’est pas valable, donc 0 point. Si tu contestes et que tu gagnes, il vaudra {points}.',
  'time-ran-out': 'Le chrono a été plus rapide.',
  'cheer.above': 'Tu bats le par !',
  'cheer.par': 'Pile le par !',
  'cheer.close': 'Tout près du par !',
  'beside-par': 'par {par}',
  'own-words': 'Tes mots',
  'so-far':
    'Ça fait **{points}** pour l’instant, et il te reste {n, plural, one {un tirage} other {# tirages}}. Continue maintenant, ou plus tard aujourd’hui.',
  total: 'Total : **{points}**',
  place: 'Tu es à la place {place} sur {n}{isShared, select, true {, ex æquo} other {}}.',
  alone: 'Tu es en tête : personne d’autre n’a encore joué.',
  streak: '🔥 Série : {n, plural, one {# jour} other {# jours}}',
  standings: 'Classement',
  'after-racks': 'après {n, plural, one {# tirage} other {# tirages}}',
  'nobody-yet': 'Personne n’a encore joué. À toi d’ouvrir le bal !',
  yesterday: 'Les mots d’hier',
  tomorrow: 'Nouvelles lettres à minuit ! Tu verras alors les mots de tout le monde.',
  scored: '{name} a marqué **{points}**',
  'beat-it': 'Tu peux faire mieux ?',
  'starts-today': 'Le bouton lance toujours les tirages d’aujourd’hui.',
  'news.up':
    'Nouvelles lettres ! Les mêmes tirages pour tout le monde, et 3 minutes pour chacun. Qui trouvera les meilleurs mots ?',
  'news.yesterday': 'Hier',
  'news.won': '🏆 {names} {n, plural, one {a gagné avec} other {se partagent la victoire avec}} {points}',
  'news.month': 'Palmarès : {month}',
  'news.tables': 'Tout le classement : `/leaderboard period:last-month`.',

  'rack-over': 'Ce tirage est terminé\nTon défi montre maintenant où tu en es.',
  'day-over': 'Cette journée est finie\nMais de nouvelles lettres t’attendent !',
  'already-played': 'Tu as déjà joué aujourd’hui\nNouvelles lettres à minuit !',
  'already-shared': 'Tu l’as déjà partagé\nNouvelles lettres à minuit !',
};
