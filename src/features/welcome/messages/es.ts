import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  title: '¡Hola! Soy Triple Word',
  purpose:
    '🔤 Cuento los puntos de tus palabras de Scrabble. Prueba `/score`.\n⚔️ Organizo duelos, un reto diario y partidas con tablero.\n⚖️ Y zanjo el «¿esa palabra existe?» de una vez por todas.',
  more: 'El resto está en /help. Los dos últimos botones son para admins.',
  picture: 'Fichas de madera que forman TRIPLE WORD',
};
