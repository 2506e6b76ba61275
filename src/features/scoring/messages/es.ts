import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  alt: 'Fichas que forman {title}',
  'played-at': 'Jugada en {start}, en{direction, select, down { vertical} other { horizontal}}.',
  doubleLetter: 'doble tanto de letra en {square}',
  tripleLetter: 'triple tanto de letra en {square}',
  doubleWord: 'doble tanto de palabra en {square}',
  tripleWord: 'triple tanto de palabra en {square}',
  bonus: 'premio por usar las siete fichas',
  'no-cross-words': 'Si la jugada también forma palabras cruzadas, ponlas en `cross`, como en `cross:O(P) G(I)`.',
  'bag-short':
    'La bolsa solo tiene {tiles}, así que {n, plural, one {hace falta un comodín} other {hacen falta # comodines}}',
  'needs-blanks': '{n, plural, one {Hace falta un comodín} other {Hacen falta # comodines}}',
  unplayable: '⚠️ {needs}. La bolsa tiene {blanks}, por lo que no se puede jugar.',
  'real-total': '⚠️ {needs}: {points} en una partida real.',
  'blank-only': 'ℹ️ En {set} no hay ficha de {tiles}, así que se juega un comodín en su lugar, por 0 puntos.',
  'too-long-for-board': '⚠️ Con {n} fichas, no cabe en las 15 casillas del tablero.',
  'small-letter': 'ℹ️ Una minúscula cuenta como cualquier otra letra. Si es un comodín, escribe `[{letter}]`.',
  'validity.hidden': '🔒 No compruebo palabras mientras corre tu reloj.',
  'validity.unavailable':
    '❔ Ahora mismo no puedo acceder a la lista de palabras ni a los ajustes de este servidor, así que no sé si es válida.',

  'no-tiles': 'Sin fichas',
  ignored: 'Se ignora y vale 0: {characters}',
  'names-hint':
    'ℹ️ Los puntué como palabras. Para un duelo entre miembros, escribe @ y elige a cada persona de la lista: `/duel p1:@friend`.',

  'not-valid': '❌ no válida',
  'chat-title': '{n, plural, one {# palabra} other {# palabras}}, de mejor a peor',
  'chat-more': '…y {n} más, en el archivo.',
  'chat-skipped':
    'Omití {n, plural, one {# palabra que no se puede} other {# palabras que no se pueden}} formar con estas fichas.',
  'chat-too-long': 'Ese mensaje es demasiado largo\nPuntúo hasta {most, number} caracteres. Prueba con uno más corto.',
  'chat-no-words':
    'No hay palabras que puntuar\nEse mensaje no tiene palabras para las fichas en {set}. Omito menciones, enlaces, spoilers, palabras con apóstrofo, emojis y código. Prueba con otro mensaje o con `/score`.',

  advice: 'Escribe una palabra solo con letras, como `ZEBRA`.',
  'cross-help':
    'Escribe cada palabra cruzada con su única ficha nueva fuera de los paréntesis, como en `cross:O(P) G(I)`.',
  'cross-needs-square':
    'Las palabras cruzadas necesitan la casilla de la principal, como en `word:(D)OG at:10D cross:O(P) G(I)`.',
  'one-letter': 'Una sola ficha no es una palabra principal. Pon una de sus palabras en `word` y la otra en `cross`.',
  'too-many-cross-words': 'Una jugada forma siete palabras cruzadas como máximo, una por ficha.',
  'bad-cross-word': 'En la palabra cruzada «{text}»: {why}',
  'square-without-word': 'Falta una palabra cruzada después de la casilla «{text}».',
  'needs-one-new-tile': '`{word}` debe tener exactamente una ficha nueva.',
  'crosses-nothing': '`{word}` no tiene ninguna letra que estuviera en el tablero.',
  'cross-off-board': '`{word}` se saldría del tablero.',
  'tile-not-placed': 'La ficha nueva de `{word}` es {tile}, pero la palabra principal no coloca ninguna.',
  'tile-crossed-twice': '`{word}` necesita su propia {tile}, pero la palabra principal no coloca suficientes.',
  'wrong-square': '`{word}` no puede ir en esa casilla. Puede ser {options}.',
  'which-square':
    'La ficha nueva de `{word}` se colocó dos veces, e importa por cuál pasa. Añade su casilla: {options}.',

  'try-again': 'Reintentar',
  'typed.word': 'Escribiste',
  'typed.at': 'Casilla',
  'typed.cross': 'Palabras cruzadas',
  'form.title': 'Puntuar una palabra',
  'form.word': 'Palabra',
  'form.word-hint': 'Una palabra, con letras. [Z] es un comodín jugado como Z.',
  'form.at': 'Casilla',
  'form.at-hint': 'Para contar las casillas con premio: 8H es horizontal; H8, vertical.',
  'form.cross': 'Palabras cruzadas',
  'form.cross-hint': 'Cada una con su única ficha nueva fuera de los paréntesis: O(P) G(I)',
};
