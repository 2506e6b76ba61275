import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  export: 'Exportar',
  table: 'Clasificación: {of}, {period}',
  'period.all': 'desde siempre',
  'period.week': 'esta semana',
  record:
    '{wins, plural, one {# victoria} other {# victorias}}, {losses, plural, one {# derrota} other {# derrotas}}, {ties, plural, one {# empate} other {# empates}}',
  wins: '{n, plural, one {# victoria} other {# victorias}}',
  'points-from': '**{points}** · jugó {n, number}',
  unplaced: '{name} aún no aparece en esta tabla.',
  'empty-table': 'Aún no hay nadie, ¡así que el primer puesto está libre! Prueba `/daily` o `/duel`.',
  exported: '{title}\nAquí tienes la tabla completa.',

  history: 'Historial',
  against: 'Contra {name}: {record}',
  'no-history': 'Aún no hay duelos ni partidas. Empieza con `/duel` o `/game new`.',
  open: 'Abrir',
  'rating-change': 'Elo {change}',
  'state.win': '🏆 Victoria',
  'state.loss': 'Derrota',
  'state.tie': 'Empate',
  'state.over': 'Terminó',
  'state.void': 'Se anuló',
  'state.invited': 'Invitación',
  'state.going': 'En curso',
  'state.your-move': '⏳ Te toca',

  stats: 'Estadísticas',
  'no-stats': 'Aún no ha jugado nada. Todo el mundo empieza con {rating} de Elo.',
  rating: 'Elo **{rating}**',
  'win-streak': '{n, plural, one {Racha de # victoria} other {Racha de # victorias}}',
  best: 'Mejor jugada: {word}, {points}',
  ratings: 'Elo',

  'voided-by': '{name} anuló este resultado, así que no cuenta.',
  'not-a-moderator':
    'Solo la moderación puede anular un resultado\nHace falta el permiso Gestionar mensajes o el rol de moderación de los ajustes.',
  'bad-reason': 'Falta el motivo\nHasta 500 caracteres.',
  'no-such-result':
    'Ese resultado no existe\nEscribe en `result` el nombre de alguien que jugó y elige de la lista un duelo o una partida que haya terminado.',
  'already-void': 'Ese resultado ya está anulado',
  'own-result': 'Aquí jugaste tú\nPídele a otra persona de moderación que lo anule.',
  'pick-table': 'Elige una tabla',
  'pick-period': 'Elige un periodo',
  'menu.all': 'Desde siempre',
  'menu.week': 'Esta semana',
  'menu.month': 'Este mes',
  'menu.last-month': 'El mes pasado',
  'state.left': 'Abandonó',
  titles: '🏆 {n, plural, one {# torneo ganado} other {# torneos ganados}}',
};
