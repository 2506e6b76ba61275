import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  'list.uploaded': 'Lista del servidor «{name}»',
  'list.nameless': 'Lista del servidor',
  'list.built-in': 'Lista de palabras en {language}',
  'about.en': 'Mi lista inglesa se parece a Collins y admite más palabras que las norteamericanas.',
  'about.es': 'Mi lista española es casi la de torneo de 2009, con algunas palabras más nuevas.',
  'about.other': 'Mi lista viene de un diccionario ortográfico, así que le faltan palabras que valen en el juego.',
  rulings: 'las decisiones de este servidor',
  source: 'Fuente: {sources}.',
  'no-list':
    'Aún no tengo lista de palabras para las fichas en {set}. Quien administre el servidor puede subir una con `/settings wordlist tiles:{key}`.',
  'valid.ruling': '✅ Palabra válida, admitida en este servidor',
  'invalid.ruling': '❌ No válida, rechazada en este servidor',
  'valid.list': '✅ Palabra válida',
  'invalid.list': '❌ No válida',
  'spelled-with-yo': 'La lista la escribe con Ё: {word}.',

  'part.noun': 'sustantivo',
  'part.verb': 'verbo',
  'part.adj': 'adjetivo',
  'part.adv': 'adverbio',
  obsolete: 'en desuso',
  'from-root': 'de {root}',

  'invalid-input': '¡Error! ¡Entrada no válida!',
  'in-word': '«{word}»: {why}',
  'no-letters': 'No veo ninguna letra.',
  'too-long': 'Eso pasa de {most} caracteres. Prueba una palabra más corta.',
  'not-a-letter': 'Lleva {character}, que no es una letra.',
  'not-in-set': 'Las fichas en {set} no tienen {character}.',
  'in-other-sets': 'Estos juegos sí la tienen: {sets}. Elige uno con `tiles`.',
  'in-no-set': 'Ningún juego de fichas la tiene. Prueba otra palabra.',
  'unclosed-bracket': 'El signo {bracket} de la posición {position} no se cierra.',
  'stray-bracket': 'El signo {bracket} de la posición {position} no tiene pareja.',
  'empty-brackets': 'Los paréntesis o corchetes de la posición {position} están vacíos.',
  'bracket-help': 'Para un comodín, escribe `QUI[Z]`. Para letras que ya están en el tablero, `TE(A)RDOWN`.',
  'split-tile': '{tile} es una sola ficha, así que ponla entera entre corchetes: `[{tile}]`.',
  'needs-square':
    '¿Dónde va? Los paréntesis son para letras del tablero, así que añade la casilla: `/score word:TE(A)RDOWN at:D6`. Para un comodín, escribe `QUI[Z]`.',
  'nothing-placed': 'Esa jugada no coloca ninguna ficha.',
  'too-many-placed': 'Esa jugada coloca {placed} fichas, y en un atril caben 7.',
  'on-board-help': 'Pon entre paréntesis solo las letras que ya estaban en el tablero, como en `TE(A)RDOWN` en `D6`.',
  'off-board':
    'Esa jugada se sale del tablero: tiene {length, plural, one {# ficha} other {# fichas}} y desde `{start}` hay {left, plural, one {# casilla} other {# casillas}} en{direction, select, down { vertical} other { horizontal}}. Indica la casilla de su primera letra.',
  'not-a-square': '«{text}» no es una casilla. Las filas van del 1 al 15 y las columnas de la A a la O.',
  'two-squares': 'Ahí hay dos casillas: {text}. Indica solo una.',
  'no-such-row': 'No hay fila {text}: las filas van del 1 al 15.',
  'no-such-column': 'No hay columna {text}: las columnas van de la A a la O.',
  'square-help': 'Por ejemplo, `8H` va en horizontal desde la fila 8, columna H, y `H8` va en vertical.',

  'file.empty': 'El archivo está vacío. Pon una palabra en cada línea.',
  'file.binary': 'El archivo es binario, no de texto. Guarda las palabras como texto o CSV, una por línea.',
  'file.archive':
    'El archivo es un zip o un documento de oficina binario. Guarda las palabras como texto o CSV, una por línea.',
  'file.broken-gzip': 'El archivo es un gzip dañado o incompleto. Vuelve a comprimirlo.',
  'file.broken-json':
    'El archivo empieza como JSON, pero no es una lista JSON de palabras válida. Debe tener esta forma: `["cat","dog"]`.',
  'file.hunspell':
    'El archivo es un diccionario Hunspell, que contiene raíces, no palabras. Expándelo antes con una herramienta como unmunch.',
  'file.not-words': 'La mayor parte del archivo no son palabras. Pon una palabra en cada línea.',
  'file.other-letters':
    'La mayoría de las palabras del archivo llevan letras que este juego de fichas no tiene. Indica el que les corresponde con la opción `tiles`.',
  'file.too-big': 'El archivo es demasiado grande: más de 64 MiB sin comprimir. Prueba sin definiciones.',
  'file.too-many-words': 'El archivo tiene demasiadas palabras: más de 4 millones. Envía una lista más corta.',
  'file.too-complex':
    'El archivo es demasiado grande para procesarlo en memoria. Envía una lista más corta, en texto sin formato.',
  'file.ruling-export':
    'Contiene decisiones, y como lista haría válidas palabras rechazadas. Usa mejor `/ruling import`.',
  'file.not-from-discord': 'El archivo no está alojado en Discord. Adjúntalo al propio comando.',
  'file.download-failed': 'No se pudo descargar el archivo de Discord. Vuelve a adjuntarlo.',
  'file.one-at-a-time':
    'Todavía estoy leyendo otro archivo de este servidor. Envía este cuando haya respondido al otro.',
  'file.queue-full': 'Hay demasiados archivos en espera. Vuelve a intentarlo en unos minutos.',
  'layout.word-and-definition':
    'Leí cada fila como una palabra y su definición. Si todo son palabras, pon una en cada línea.',
  'layout.columns-by-header': 'Encontré las palabras por el encabezado.',
  'layout.grid': 'Leí cada celda como una palabra.',
  skipped: 'Omití {n, plural, one {# línea} other {# líneas}}:',
  'skipped-line': '- Línea {line}, «{text}»: {reason}',
  'skip.heading': 'un título, un encabezado o una fila de totales',
  'skip.phrase': 'una frase, no una sola palabra',
  'skip.not-a-word': 'no es una palabra',
  'skip.other-letters': 'lleva una letra que no está en las fichas',
  'skip.too-short': 'demasiado corta',
  'skip.too-long': 'demasiado larga',
};
