import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  name: 'Rondas',
  stop: 'Detener',
  title: 'Ronda: atril {number} de {count}',
  played:
    '{n, plural, =0 {Cualquiera puede jugar.} one {🔒 Ya jugó # persona.} other {🔒 Ya jugaron # personas.}} ¡Anímate!',
  from: 'Con {rack}',
  nobody: 'Nadie jugó.',
  'no-winner': 'Nadie gana',
  totals: 'Totales',
  total: 'Total: {points}',
  'next-rack': '⏳ Siguiente atril {when}.',
  'ended.stopped': 'La ronda se detuvo.',
  'ended.deserted': 'Aquí termina la ronda. ¡Empieza otra con `/round`!',
  'ended.interrupted': 'Perdón, estuve fuera demasiado tiempo, así que la ronda termina aquí.',
  'called-off':
    'Perdón, estuve fuera demasiado tiempo: este atril no cuenta y la ronda terminó. ¡Empieza otra con `/round`!',
  over: '{n, plural, one {¡Fin de la ronda! Hacen falta dos para que cuente en la clasificación.} other {¡Fin de la ronda, con # participantes! Mira el acumulado con `/leaderboard of:rounds`.}}',
  'see-round': 'Ir a la ronda',
  stopped: 'Ronda detenida\nLas palabras ya jugadas cuentan.',
  'cannot-post':
    'No puedo publicar aquí\nEn una ronda tengo que enviar cada atril yo. Quien administre el servidor puede darme aquí Ver canal, Enviar mensajes, Insertar enlaces y Adjuntar archivos. `/duel` y `/daily` funcionan sin eso.',
  'one-at-a-time': 'Ya hay una ronda aquí\nÚnete o empieza la tuya en otro canal.',
  'rack-closed': 'Se acabó el tiempo de ese atril\nSi hay otro, llegará en un mensaje nuevo.',
  'round-full': 'Esta ronda está llena\nCaben {most} personas. Empieza otra con `/round` en otro canal.',
  'already-played': 'Ya jugaste en esta ronda\nPodrás unirte a la próxima.',
  'round-over': 'Esa ronda ya terminó\n¡Empieza otra con `/round`!',
  'not-host': 'No puedes detener esta ronda\nSolo puede quien la empezó o alguien de moderación.',
};
