import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  name: 'Atril del día',
  title: 'Atril del día: {day}',
  start: 'Empezar',
  'play-the-daily': 'Jugar el reto diario',
  share: 'Compartir',
  invitation:
    'Hoy todo el servidor recibe las mismas siete fichas y un solo intento. Pulsa **Empezar** para verlas: tendrás 3 minutos, sin consultas.',
  standings: 'Clasificación de hoy',
  'nobody-yet': 'Nadie ha jugado todavía.',
  yesterday: '**Las palabras de ayer**, con {rack}',
  played: 'Tu jugada: {play}. Puesto {rank}.',
  streak: '🔥 Racha: {n, plural, one {# día} other {# días}}',
  tomorrow: 'Las palabras de hoy se muestran mañana.',
  scored: '{name} hizo **{points}**.',
  'beat-it': '¿Puedes superarlo? Prueba `/daily`.',
  'news.up': 'Ya hay atril nuevo. **Empezar** te lo muestra en privado y te da 3 minutos.',
  'news.yesterday': 'Ayer',
  'news.won':
    '🏆 {names} {n, plural, one {ganó con {play}} other {compartieron la victoria; la primera jugada fue {play}}}',
  'news.month': 'Quiénes ganaron en {month}',
  'news.tables': '`/leaderboard period:last-month` muestra las tablas completas.',
  'daily-over': 'Esa ronda terminó\nHay una ronda al día. `/daily` muestra cómo fue.',
  'already-shared': 'Ya lo compartiste\nHabrá un atril nuevo a medianoche.',
};
