import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  name: 'Reto diario',
  title: 'Reto del {day}',
  'rack-title': 'Reto de hoy: atril {number} de {count}',
  start: 'Empezar',
  'next-rack': 'Siguiente atril',
  share: 'Compartir',
  'play-the-daily': 'Jugar el reto diario',
  invitation:
    '{n, plural, one {Un atril} other {# atriles}}, con las mismas fichas para todos. Busca la mejor palabra, con 3 minutos por atril. ¿Vamos?',
  paused: 'El atril {number} te espera. Tuve un problema, así que tienes los 3 minutos completos.',
  scores: '**{word}** vale **{points}**.',
  'not-valid': '**{word}** no es válida, así que suma 0. Si reclamas y ganas, valdrá {points}.',
  'time-ran-out': 'Se te acabó el tiempo.',
  'cheer.above': '¡Superaste el par!',
  'cheer.par': '¡Justo el par!',
  'cheer.close': '¡Cerca del par!',
  'beside-par': 'par {par}',
  'own-words': 'Tus palabras',
  'so-far':
    'Llevas **{points}** y te {n, plural, one {queda un atril} other {quedan # atriles}}. Sigue ahora o cuando quieras hoy.',
  total: 'Total: **{points}**',
  place: '{isShared, select, true {Compartes el} other {Vas en el}} puesto {place} de {n}.',
  alone: 'Vas en cabeza: nadie más ha jugado todavía.',
  streak: '🔥 Racha: {n, plural, one {# día} other {# días}}',
  standings: 'Clasificación',
  'after-racks': 'tras {n, plural, one {# atril} other {# atriles}}',
  'nobody-yet': 'Nadie ha jugado todavía. ¡Estrénalo tú!',
  yesterday: 'Las palabras de ayer',
  tomorrow: '¡Fichas nuevas a medianoche! Entonces verás las palabras de todos.',
  scored: '{name} hizo **{points}**',
  'beat-it': '¿Puedes superarlo?',
  'starts-today': 'El botón siempre abre los atriles de hoy.',
  'news.up':
    '¡Fichas nuevas! Los mismos atriles para todos y 3 minutos para cada uno. ¿Quién dará con las mejores palabras?',
  'news.yesterday': 'Ayer',
  'news.won': '🏆 {names} {n, plural, one {ganó con} other {compartieron la victoria con}} {points}',
  'news.month': 'Quiénes ganaron en {month}',
  'news.tables': 'Mira a todos con `/leaderboard period:last-month`.',

  'rack-over': 'Ese atril ya terminó\nTu reto muestra ahora cómo vas.',
  'day-over': 'Ese día ya terminó\n¡Pero hoy hay fichas nuevas!',
  'already-played': 'Ya jugaste hoy\n¡Fichas nuevas a medianoche!',
  'already-shared': 'Ya lo compartiste\n¡Fichas nuevas a medianoche!',
};
