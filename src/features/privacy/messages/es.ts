import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  exported: 'Tus datos\nEl archivo contiene todo lo que guardo sobre ti, en todos los servidores.',
  confirm:
    '¿Eliminar tus datos?\nEsto borra tu ID, tu nombre y tus motivos de todo lo que guardo, en todos los servidores, y no se puede deshacer. Tus resultados y decisiones quedan como registros anónimos, fuera de las tablas. Pierdes los duelos y las partidas en curso. Los mensajes ya publicados se mantienen.',
  delete: 'Eliminar',
  deleted:
    'Tus datos se eliminaron\nTu ID, tu nombre y tus motivos ya no están en nada de lo que guardo. Si vuelves a jugar, empiezas de cero.',
};
