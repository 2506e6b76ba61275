import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  name: 'Duels',
  'play-first': 'Jouer d’abord',
  start: 'Démarrer',
  'next-rack': 'Tirage suivant',

  'title.duel': 'Duel',
  'title.rack': 'Duel : manche {number} sur {count}',
  'title.own-time': 'Duel en différé',
  'title.void': 'Ce duel est annulé',
  proposal:
    '{n, plural, one {# tirage} other {# tirages}}, les mêmes lettres pour les deux, 3 minutes chacun. On joue ensemble maintenant, ou en différé.',
  'how-own-time': '**Démarrer** te montre ton tirage en privé, et ne lance que tes 3 minutes à toi.',
  'waiting.play': 'À {names} de jouer.',
  'waiting.next': '⏳ À {names} d’appuyer sur **Tirage suivant**. Sinon, le duel passe en différé {when}.',
  'waiting.start': '⏳ À {names} de jouer. Le délai expire {when}, et un tirage non joué vaut 0.',
  'has-sealed': '🔒 a scellé un mot',
  'solo.playing': '✏️ en train de jouer',
  'solo.done': '🔒 a joué',
  'solo.some': 'a joué {done} sur {count}',
  from: 'Avec {rack}',
  'rack-from': 'Manche {number}, avec {rack}',
  'in-all': 'total {points}',
  forfeit: '{name} a quitté le duel : forfait.',
  unplayed: '{n, plural, one {# tirage n’a pas été joué} other {# tirages n’ont pas été joués}}.',
  'dispute-until': 'Le délai de réclamation expire {when}.',

  'see-duel': 'Voir le duel',
  'all-revealed': 'Les mots sont dévoilés.',
  'called-off': 'Pas de duel\nL’invitation n’est plus ouverte.',
  'time-ran-out': 'Temps écoulé\nCe tirage vaut 0.',
  'more-racks': 'Appuie sur **Tirage suivant** quand tu as 3 minutes.',
  'now-wait': 'Les mots seront dévoilés quand ton adversaire aura joué aussi.',
  'ping.rack': 'Ton duel commence, tes lettres sont là !',
  'ping.turn': 'Ton duel t’attend',
  'ping.reminder': 'N’oublie pas ton duel !',
  'ping.result': 'Ton duel est terminé',

  'moved-on':
    'Le duel a avancé\nCe bouton ou ce formulaire ne s’applique plus. Le message du duel montre où il en est.',
  'not-a-player': 'Tu n’es pas dans ce duel\nLance ton propre duel avec `/duel`.',
  'already-ready': 'C’est déjà bon pour toi\nLe duel attend ton adversaire.',
  'accept-first':
    'Accepte d’abord\n**Jouer d’abord** est pour la personne qui invite. Appuie sur **Accepter**, et tu pourras jouer.',
  'all-played': 'Tu as joué\nLes mots seront dévoilés quand ton adversaire aura joué aussi.',
  'bad-seating':
    'Je ne peux pas organiser ce duel\n{why}\nDeux mots : `/duel p1:quiz p2:zebra`\nUn membre : `/duel p1:@friend`\nQuiconque accepte : `/duel p1:@here`\nEntraînement : `/duel p1:@Triple Word level:easy`',
  'seating.word-and-member': 'Un mot ne peut pas affronter un membre.',
  'seating.one-word':
    'Un mot seul n’a pas d’adversaire. Donnes-en un second dans `p2`, ou tape @ et choisis un membre.',
  'seating.role': 'Un rôle ne peut pas jouer. Si tu pensais à moi, choisis-moi plutôt que mon rôle.',
  'seating.plain-name':
    'Ce nom est arrivé en texte brut. Tape @ et choisis le membre dans la liste affichée par Discord, sans rien d’autre dans l’option.',
  'seating.member-options': '`rounds` et `level` servent aux duels entre membres.',
  'taken-back': 'Ton tirage t’attend\nJ’étais indisponible, alors j’ai arrêté ton chrono.',
  'call.live': 'Le temps est écoulé {when}.',
  'call.own-time': 'Appuie sur **Démarrer** quand tu as quelques minutes. Le délai expire {when}.',
  'ping.resumed': 'Pardon pour la coupure. Ton duel t’a attendu',
  'ping.tie-break': 'Égalité ! Un tirage de plus va vous départager',
  'ping.turned': 'Une décision a changé le résultat de ton duel',
};
