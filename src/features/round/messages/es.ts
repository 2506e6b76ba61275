import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  name: 'Rondas',
  stop: 'Detener',
  title: 'Ronda: atril {number} de {count}',
  played:
    '{n, plural, =0 {Nadie ha jugado todavía.} one {🔒 Ya jugó # persona.} other {🔒 Ya jugaron # personas.}} Cualquiera puede unirse.',
  from: 'Con {rack}',
  nobody: 'Nadie jugó.',
  'no-winner': 'Nadie gana',
  totals: 'Totales',
  'next-rack': '⏳ El próximo atril llega {when}.',
  'ended.stopped': 'La ronda se detuvo.',
  'ended.deserted': 'Con eso termina la ronda. `/round` empieza otra.',
  over: 'La ronda terminó, con {n, plural, one {# participante} other {# participantes}}. `/leaderboard of:rounds` suma todas las rondas.',
  'see-round': 'Ir a la ronda',
  stopped: 'Ronda detenida\nLas palabras ya selladas cuentan.',
  'cannot-post':
    'No puedo publicar aquí\nEn una ronda tengo que enviar cada atril por mi cuenta. Quien administre el servidor puede añadirme como miembro y darme aquí los permisos Ver canal, Enviar mensajes, Insertar enlaces y Adjuntar archivos. `/duel` y `/daily` funcionan sin eso.',
  'one-at-a-time':
    'Ya hay una ronda en este canal\nÚnete o usa otro canal. Puede detenerla quien la empezó o alguien de moderación.',
  'rack-closed':
    'Ese atril está cerrado\nSe acabó su tiempo. Si la ronda sigue, el próximo atril llegará en un mensaje nuevo.',
  'round-full': 'Esta ronda está llena\nAdmite {most} participantes. Empieza otra en un canal distinto con `/round`.',
  'round-over': 'Esa ronda terminó\n`/round` empieza otra.',
  'not-host': 'No puedes detener esta ronda\nSolo puede hacerlo quien la empezó o alguien de moderación.',
};
