import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  'play-word': 'Jugar',
  shuffle: 'Mezclar',
  'try-another': 'Probar otra',
  'play-anyway': 'Jugarla igual',
  rack: 'Atril: {tiles}',
  squares: 'Casillas: {row}',
  'squares-help':
    'Tu palabra empieza a la izquierda. {tripleLetter} triplica una letra, {doubleLetter} duplica otra y llegar a {doubleWord} duplica la palabra.',
  task: '¡Usa las siete fichas y suma {bonus} más!',
  blank: 'El ? vale por cualquier letra, pero suma 0.',
  'time-ends': '⏳ El tiempo se acaba {when}.',
  'one-word': 'Escribe una sola palabra con tus fichas.',
  'not-on-rack':
    '{held, plural, =0 {No tienes ninguna {tile}.} one {Solo tienes una {tile}.} other {Solo tienes # fichas {tile}.}}',
  'second-chance':
    '❌ **{word}** no vale aquí. {left, plural, one {La próxima es la definitiva.} other {Te quedan # intentos.}}\n¿Seguro que existe? Juégala igual y luego reclama.',
  sealed: 'Sellada: {word}',
  'sealed.valid': '¡Son **{points}**! Queda en secreto hasta el resultado.',
  'sealed.last': '¡Son **{points}**! El resultado está justo arriba.',
  'sealed.not-valid': 'No es válida, así que suma 0. Si reclamas tras el resultado y ganas, valdrá {points}.',
  'working.doubled': 'doble: {total}',
  'working.bonus': 'más {bonus} por las siete: {total}',

  'no-word': 'sin palabra, 0 puntos',
  'not-valid': '{word} ❌ no válida, 0 puntos',
  'all-seven': '¡las siete fichas!',
  'par-label': 'Par',
  par: 'Par: {points}',
  'par-word': '⛳ {par} con **{word}**, la mejor palabra común',
  'best-word': 'La mejor de todas: {word}, {points}',

  'cannot-deal': 'No puedo repartir fichas\n{why}',
  'no-rack':
    'La lista de este servidor es muy corta: no salió ninguna palabra con las fichas que saqué. Quien lo administre puede subir una más larga con `/settings wordlist tiles:{key}`.',
  'already-sealed': 'Tu palabra ya está jugada\nEs definitiva y queda en secreto hasta el resultado.',
  'rack-open': 'Tienes otro atril abierto\nJuega ese primero. Su tiempo se acaba {when}.',
  'go-to-it': 'Ir al atril',
  'clock-runs': 'Nada de consultas con el reloj en marcha\nJuega tu palabra y luego vuelve a preguntarme.',
  'rack-in-play':
    'Ese atril está en juego\nUna ronda de aquí tiene esas fichas, o casi. Pregúntame después del resultado.',
};
