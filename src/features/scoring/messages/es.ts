import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  alt: 'Fichas que forman {title}',
  'played-at': 'Desde {start}, en{direction, select, down { vertical} other { horizontal}}.',
  doubleLetter: 'doble tanto de letra en {square}',
  tripleLetter: 'triple tanto de letra en {square}',
  doubleWord: 'doble tanto de palabra en {square}',
  tripleWord: 'triple tanto de palabra en {square}',
  bonus: 'premio por usar las siete fichas',
  'no-cross-words': '¿Formaste más palabras? Añádelas así: `cross:O(P) G(I)`.',
  'bag-short': 'La bolsa solo tiene {tiles}, así que necesitarías {n, plural, one {un comodín} other {# comodines}}',
  'needs-blanks': 'Necesitarías {n, plural, one {un comodín} other {# comodines}}',
  unplayable: '⚠️ {needs}. Como solo hay {blanks}, no se puede jugar.',
  'real-total': '⚠️ {needs}. En una partida de verdad se queda en {points}.',
  'blank-only': 'ℹ️ En {set} no hay ficha de {tiles}, así que usé un comodín, que vale 0.',
  'too-long-for-board': '⚠️ Son {n} fichas, y el tablero solo tiene 15 casillas de ancho.',
  'small-letter': 'ℹ️ ¿Esa {letter} es un comodín? Entonces escribe `[{letter}]`.',
  'validity.hidden': '🔒 No puedo comprobarte palabras mientras corre tu reloj.',
  'validity.unavailable':
    '❔ Ahora mismo no llego a la lista de palabras ni a los ajustes del servidor, así que no sé si vale.',

  bonuses: 'Premios',
  'bonuses.double': 'En casilla de doble letra',
  'bonuses.triple': 'En casilla de triple letra',
  'bonuses.blanks': 'Jugadas con comodín',
  'bonuses.letter': '{tile} (letra {n})',
  'bonuses.times': 'Premios de palabra',
  'bonuses.bingo': 'Las siete fichas jugadas (+{bonus})',
  'times.2': 'doble palabra',
  'times.3': 'triple palabra',
  'times.4': 'dos veces doble palabra',
  'times.6': 'doble y triple palabra',
  'times.9': 'dos veces triple palabra',
  'too-short-for-bonus': '⚠️ Sumé el premio, pero esta palabra tiene menos de siete fichas.',
  'no-such-multiplier': 'Una palabra puede valer `x2`, `x3`, `x4`, `x6` o `x9`, como en `QUARTZ x3`.',
  'multiplier-with-square':
    'Dame una casilla o un multiplicador como `x3`, pero no los dos. Con la casilla, los premios los busco yo.',

  'no-tiles': 'Sin fichas',
  ignored: 'No cuenta: {characters}',
  'names-hint': 'ℹ️ Los puntué como palabras. Para retar a alguien, escribe @ y elige un nombre: `/duel p1:@friend`.',

  'not-valid': '❌ no válida',
  'chat-title': '{n, plural, one {# palabra} other {# palabras}}, de mejor a peor',
  'chat-more': '…y {n} más, en el archivo.',
  'chat-skipped':
    'Dejé fuera {n, plural, one {# palabra que no se puede} other {# palabras que no se pueden}} formar con estas fichas.',
  'chat-too-long':
    'Ese mensaje es demasiado largo para mí\nLlego hasta {most, number} caracteres. Prueba con uno más corto.',
  'chat-no-words':
    'No encuentro palabras que puntuar\nNada de eso se forma con las fichas en {set}, y me salto enlaces, menciones, spoilers y código. Prueba con otro mensaje o con `/score`.',

  advice: 'Escribe una palabra, solo letras, como `ZEBRA`.',
  'cross-help': 'Pon entre paréntesis las letras que ya estaban, así: `cross:O(P) G(I)`.',
  'cross-needs-square':
    'Para las palabras cruzadas necesito saber dónde empieza la tuya. Prueba así: `word:(D)OG at:10D cross:O(P) G(I)`.',
  'one-letter': 'Una ficha sola todavía no es una palabra. Pon una de las que forma en `word` y la otra en `cross`.',
  'too-many-cross-words': 'Son demasiadas palabras cruzadas. Siete fichas forman siete como mucho.',
  'bad-cross-word': 'En la palabra cruzada «{text}»: {why}',
  'square-without-word': '¿Qué palabra cruzada va en «{text}»?',
  'needs-one-new-tile': '`{word}` necesita una ficha nueva, y solo una.',
  'crosses-nothing': '`{word}` necesita una letra que ya estuviera en el tablero.',
  'cross-off-board': '`{word}` se saldría del tablero.',
  'tile-not-placed': 'La ficha nueva de `{word}` es {tile}, pero tu palabra no pone ninguna.',
  'tile-crossed-twice': '`{word}` necesita su propia {tile}, y tu palabra no pone suficientes.',
  'wrong-square': '`{word}` no encaja en esa casilla. Prueba con {options}.',
  'which-square': '¿Dónde va `{word}`? Encaja en más de un sitio, y los puntos cambian. Añade su casilla: {options}.',

  'try-again': 'Reintentar',
  'typed.word': 'Escribiste',
  'typed.at': 'Casilla',
  'typed.cross': 'Palabras cruzadas',
  'form.title': 'Puntuar una palabra',
  'form.word': 'Palabra',
  'form.word-hint': 'Una palabra, solo letras. Para usar un comodín como Z, escribe [Z].',
  'form.at': 'Casilla',
  'form.at-hint': 'Dónde empieza: 8H va en horizontal y H8, en vertical.',
  'form.cross': 'Palabras cruzadas',
  'form.cross-hint': 'Pon entre paréntesis las letras que ya estaban: O(P) G(I)',
};
