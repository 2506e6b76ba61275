import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

const page = (...lines: readonly string[]): string => lines.join('\n');

export const es: Translation<typeof en> = {
  more: 'Más sobre…',
  start: page(
    'Triple Word',
    '`/score word:zebra` cuánto vale una palabra',
    '`/judge words:qi za` ¿son válidas?',
    '`/daily` los tres atriles de hoy',
    '`/duel` reta a alguien, o a mí',
    '`/round` atriles para todo el canal',
    '`/game new` la partida con tablero',
    '`/tournament new` una liga o una eliminatoria',
    '`/leaderboard` quién va ganando',
    '`/dispute word:blorf` pregunta a la moderación',
  ),
  score: page(
    'Puntuación',
    '`/score word:zebra` el valor de una palabra; `tiles` elige el idioma',
    '`/score word:TE(A)RDOW[N] at:D6` una jugada real: (A) está en el tablero, [N] es un comodín',
    '`/score word:(D)OG at:10D cross:O(P) G(I)` con sus palabras cruzadas',
    '`/duel p1:quiz p2:zebra` qué palabra gana',
    'Mantén pulsado un mensaje y elige Aplicaciones › **Score words**',
  ),
  duels: page(
    'Duelos',
    '`/duel` tres atriles para los dos, de 3 minutos cada uno. Se juega a la vez, o cada cual a su ritmo en 48 horas',
    '`/duel p1:@here` reta a cualquiera; mencióname para practicar',
    'Mantén pulsado un miembro y elige Aplicaciones › **Duel**',
    '`/history` tus duelos, y los que te esperan',
  ),
  club: page(
    'Atril del día, rondas y tablas',
    '`/daily` tres atriles al día, iguales para todo el mundo. El par es la mejor palabra común: ¿lo superas?',
    '`/round racks:5 seconds:90` juega todo el canal, sin inscribirse',
    '`/tournament new name:Copa format:knockout` con duelos, partidas o tableros de verdad. La gente pulsa **Apuntarme** y tú, **Empezar**',
    '`/tournament list` en marcha y pasados · `/tournament show` vuelve a mostrar uno',
    '`/leaderboard of:daily period:month` las tablas',
    '`/stats` los resultados de un miembro',
  ),
  game: page(
    'La partida con tablero',
    '`/game new opponent:@friend` en un hilo, hasta cuatro personas. Elígeme para jugar contra la máquina',
    'Pulsa **Jugar** y escribe la palabra: yo busco dónde cabe',
    '`/game list` tus partidas · `/game show` el tablero otra vez',
    '`/review` una partida desde su archivo GCG · `/solve` las mejores jugadas de una posición',
  ),
  words: page(
    'Consultar palabras',
    '`/judge words:qi za` un veredicto para toda la jugada',
    '`/define word:geese` qué significa',
    '`/find letters:retain?` palabras con esas fichas',
    '`/find pattern:q??` palabras con esa forma',
  ),
  rulings: page(
    'Reclamaciones y decisiones',
    '`/dispute word:blorf` abre un caso, igual que **Reclamar** en un resultado',
    '`/ruling list` lo que decidió la moderación · `/ruling open` lo pendiente',
    'Moderación: `/ruling set` decide sobre palabras, `/ruling import` sobre un archivo de palabras y `/ruling void` anula un resultado',
  ),
  'set-up': page(
    'Ajustes y tus datos',
    '`/settings show` los ajustes de este servidor',
    '`/settings mine` tus propias fichas',
    'Administración: `/settings set` y `/settings wordlist`',
    '`/privacy export` tus datos · `/privacy delete` los elimina',
    '`/help` estas páginas',
  ),
};
