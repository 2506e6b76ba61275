import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  title: 'Ajustes',
  saved: 'Ajustes guardados',
  off: 'Desactivados',
  tiles: 'Fichas',
  'own-tiles': 'Tus propias fichas',
  'word-lists': 'Listas de palabras',
  'built-in': 'En {set}: la lista integrada',
  'no-list': 'En {set}: ninguna. Sube una con `/settings wordlist tiles:{key}`',
  upload: 'En {set}: «{name}», {n, plural, one {# palabra} other {# palabras}}, subida el {date}',
  moderators: 'Moderación',
  'moderators.default': 'Miembros con el permiso Gestionar mensajes',
  'moderators.role': 'Miembros con el permiso Gestionar mensajes, y {role}',
  'time-zone': 'Zona horaria',
  language: 'Idioma de los mensajes públicos',
  'language.default': 'El de quien los inició',
  cases: 'Avisos de casos nuevos',
  announce: 'Anuncios diarios y mensuales',
  'own-set':
    'Ya tienes tus fichas\nTus comandos usan ahora las fichas en {set}, en todos los servidores y en los MD, salvo que indiques otras. `/settings mine` sin opciones lo deshace.',
  'own-cleared':
    'No tienes fichas propias\nTus comandos usan las fichas del servidor y, en los MD, las fichas en inglés.',

  'not-a-manager': 'Hace falta Gestionar servidor\nPídeselo a alguien con el permiso Gestionar servidor.',
  'nothing-to-set': 'Nada que cambiar\nElige al menos una opción, como en `/settings set timezone:Europe/Paris`.',
  'everyone-role':
    'Elige un rol de moderación\nCon el rol everyone, cualquiera podría decidir su propio caso. Elige un rol más reducido.',
  'cannot-post':
    'No puedo publicar ahí\nNecesito ser miembro del servidor y tener en ese canal los permisos Ver canal, Enviar mensajes, Insertar enlaces y Adjuntar archivos. Dámelos en {channel} o elige otro. No cambió nada.',
  'bad-time-zone':
    'Esa zona horaria no existe\n«{typed}» no corresponde a una zona horaria concreta. Elige un lugar de las sugerencias, como {zones}. No cambió nada.',
};
