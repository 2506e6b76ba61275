import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

const page = (...lines: readonly string[]): string => lines.join('\n');

export const fr: Translation<typeof en> = {
  more: 'En savoir plus sur…',
  start: page(
    'Triple Word',
    '`/score word:zebra` ce que vaut un mot',
    '`/judge words:qi za` sont-ils valables ?',
    '`/daily` les trois tirages du jour',
    '`/duel` défie quelqu’un, ou moi',
    '`/round` des tirages pour tout le salon',
    '`/game new` la partie complète',
    '`/tournament new` un championnat ou une coupe',
    '`/leaderboard` qui est en tête',
    '`/dispute word:blorf` saisir la modération',
  ),
  score: page(
    'Calcul des points',
    '`/score word:zebra` la valeur d’un mot ; `tiles` choisit la langue',
    '`/score word:TE(A)RDOW[N] at:D6` un vrai coup : (A) est sur la grille, [N] est un joker',
    '`/score word:(D)OG at:10D cross:O(P) G(I)` avec ses mots croisés',
    '`/duel p1:quiz p2:zebra` quel mot gagne',
    'Appui long sur un message, puis Applications › **Score words**',
  ),
  duels: page(
    'Duels',
    '`/duel` trois tirages pour deux, de 3 minutes chacun. On joue ensemble, ou en différé sous 48 heures',
    '`/duel p1:@here` est ouvert à tout le monde ; mentionne-moi pour t’entraîner',
    'Appui long sur un membre, puis Applications › **Duel**',
    '`/history` tes duels, et ceux qui t’attendent',
  ),
  club: page(
    'Tirage du jour, manches et classements',
    '`/daily` trois tirages par jour, les mêmes pour tout le monde. Le par est le meilleur mot courant : feras-tu mieux ?',
    '`/round racks:5 seconds:90` tout le salon joue, sans inscription',
    '`/tournament new name:Coupe format:knockout` en duels, en parties ou sur de vrais plateaux. Chacun appuie sur **Participer**, et toi sur **Commencer**',
    '`/tournament list` en cours et passés · `/tournament show` en réaffiche un',
    '`/leaderboard of:daily period:month` les classements',
    '`/stats` le bilan d’un membre',
  ),
  game: page(
    'La partie complète',
    '`/game new opponent:@friend` dans un fil, jusqu’à quatre. Choisis-moi pour jouer contre l’ordinateur',
    'Appuie sur **Jouer** et tape le mot : je trouve où le placer',
    '`/game list` tes parties · `/game show` revoir la grille',
    '`/review` une partie depuis son fichier GCG · `/solve` les meilleurs coups d’une position',
  ),
  words: page(
    'Recherche de mots',
    '`/judge words:qi za` un seul verdict pour un coup',
    '`/define word:geese` ce qu’il veut dire',
    '`/find letters:retain?` les mots d’un tirage',
    '`/find pattern:q??` les mots d’une même forme',
  ),
  rulings: page(
    'Réclamations et décisions',
    '`/dispute word:blorf` ouvre un dossier, tout comme **Réclamer** sous un résultat',
    '`/ruling list` ce que la modération a décidé · `/ruling open` ce qui attend',
    'Modération : `/ruling set` tranche pour des mots, `/ruling import` pour tout un fichier, et `/ruling void` annule un résultat',
  ),
  'set-up': page(
    'Réglages et données',
    '`/settings show` les réglages de ce serveur',
    '`/settings mine` ton jeu de lettres',
    'Gestionnaires : `/settings set` et `/settings wordlist`',
    '`/privacy export` tes données · `/privacy delete` les supprime',
    '`/help` ces pages',
  ),
};
