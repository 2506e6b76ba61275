import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  exported: 'Aquí tienes tus datos\nEl archivo trae todo lo que guardo sobre ti, de todos los servidores.',
  confirm:
    '¿Borro tus datos?\nOlvidaré tu nombre, tu ID y los motivos que escribiste, en todos los servidores. No hay vuelta atrás.\n- Pierdes los duelos y partidas que tengas en curso.\n- Sales de las clasificaciones. Los resultados y decisiones anteriores se quedan, sin tu nombre.\n- Los mensajes que ya publiqué se quedan.',
  delete: 'Eliminar',
  deleted: 'Tus datos ya están borrados\nVuelve cuando quieras y empezarás de cero.',
};
