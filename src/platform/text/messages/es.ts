import type { Translation } from '../catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  gone: 'Eso ya no está\nYa no tengo ese comando o botón. `/help` muestra lo que puedo hacer.',
  'needs-server':
    'Hace falta un servidor\nEso solo funciona en un servidor que me haya añadido. Aquí puedes usar `/score`, `/judge`, `/define`, `/find` y `/duel` con dos palabras.',
  'slow-down': 'Más despacio\nEs mucho a la vez. Vuelve a intentarlo en {seconds} s.',
  apology:
    'Lo siento, algo salió mal\nEl error es mío. Vuelve a intentarlo en un momento. Si sigue pasando, dale la referencia `{reference}` a quien administra este bot.',
  'too-late-for-form': 'Tardé demasiado\nPulsa el botón otra vez y se abrirá el formulario.',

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
