import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  'play-word': 'Jugar',
  rack: 'Atril: {tiles}',
  task: 'Forma la mejor palabra que puedas. Usar las siete fichas da {bonus} más.',
  blank: 'Un ? es un comodín: cualquier letra, por 0 puntos.',
  'time-ends': '⏳ El tiempo termina {when}.',
  'form-hint': 'Una vez enviada, tu palabra es definitiva. Los comodines se usan donde hagan falta.',
  sealed: 'Sellada: {word}\nVale {points} si está en la lista de palabras. Nadie la verá hasta que se revele.',

  'no-word': 'sin palabra, 0 puntos',
  'not-valid': '{word} ❌ no válida, 0 puntos',
  'with-bonus': 'con {bonus} por usar las siete fichas',
  'with-blank': '0 por comodín',
  'best-word': 'La mejor',

  'cannot-deal': 'No puedo repartir un atril\n{why}',
  'no-rack':
    'En {draws} intentos, ningún atril formó una palabra de {tiles} fichas o más de la lista de este servidor. Quien administre el servidor puede subir una lista más larga con `/settings wordlist tiles:{key}`.',
  'not-played': 'Esa palabra no se jugó\n{why}',
  'not-on-rack':
    'El atril no alcanza para esa palabra: falta una {tile}. Pulsa **Jugar** para probar otra con `{rack}`.',
  advice: 'Pulsa **Jugar** otra vez y escribe una palabra con las fichas del atril.',
  'already-sealed': 'Tu palabra está sellada\nEs definitiva y nadie la verá hasta que se revele.',
  'rack-open': 'Tienes otro atril abierto\nJuega ese primero. Su tiempo termina {when}.',
  'go-to-it': 'Ir al atril',
  'clock-runs':
    'Sin consultas durante una ronda\nTu reloj está corriendo. Podrás consultar palabras cuando hayas jugado, en 3 minutos como máximo.',
  'rack-in-play':
    'Ese atril está en juego\nUna ronda de este servidor tiene esas fichas, o casi. Vuelve a preguntar cuando se revelen sus palabras.',
};
