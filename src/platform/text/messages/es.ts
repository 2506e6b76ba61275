import type { Translation } from '../catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  gone: 'Eso ya no está\nYa no tengo ese botón o comando. Mira en `/help` lo que sé hacer.',
  'needs-server':
    'Para eso hace falta un servidor\nPruébalo en un servidor en el que yo esté. Aquí tienes `/score`, `/judge`, `/define`, `/find` y `/duel` con dos palabras.',
  'slow-down': 'Más despacio\n¡Son muchas cosas a la vez! Dame {seconds, plural, one {un segundo} other {# segundos}}.',
  apology:
    'Vaya, algo salió mal\nHa sido culpa mía. Prueba otra vez en un momento. Si se repite, pásale este código a quien lleva el bot: `{reference}`.',
  'too-late-for-form': 'Perdón, tardé demasiado\nPulsa el botón otra vez.',

  previous: 'Anterior',
  next: 'Siguiente',
  page: 'Página {page}',
  points: '{n, plural, one {{n} punto} other {{n} puntos}}',
  wins: 'Gana {name}',
  tie: '¡Empate!',
  player: 'Rival {number}',
  'former-member': 'Exmiembro',
  'unnamed-member': 'Persona invitada',
  someone: 'alguien',
  space: 'un espacio',
  quoted: '«{text}»',

  'tiles-footer': 'Fichas en {set}',
  'set.en': 'inglés',
  'set.fr': 'francés',
  'set.de': 'alemán',
  'set.es': 'español (internacional)',
  'set.it': 'italiano',
  'set.nl': 'neerlandés',
  'set.pl': 'polaco',
  'set.pt': 'portugués',
  'set.ca': 'catalán',
  'set.no': 'noruego',
  'set.sv': 'sueco',
  'set.tr': 'turco',
  'set.ru': 'ruso',
  'set.wwf': 'inglés (Words With Friends)',

  'square.doubleLetter': 'DL',
  'square.tripleLetter': 'TL',
  'square.doubleWord': 'DP',
  'square.tripleWord': 'TP',
};
