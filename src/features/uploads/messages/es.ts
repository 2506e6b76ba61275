import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  'built-in': 'Uso mi lista integrada para las fichas en {set}.',
  'no-list': 'No hay lista para las fichas en {set}. Sube una con `/settings wordlist tiles:{key}`.',
  'not-a-manager': 'Hace falta Gestionar servidor\nPídeselo a alguien con el permiso Gestionar servidor.',
  undo: 'Deshacer',
  'add-instead': 'Solo añadirlas',
  'in-use':
    '¡Tu lista ya está en uso!\n«{name}» decide ahora qué palabras valen con las fichas en {set}. Las decisiones siguen yendo primero.',
  short:
    '⚠️ Sustituye a toda la lista, así que ahora solo conozco {n, plural, one {# palabra} other {# palabras}}. ¿Querías añadirlas? Pulsa **Solo añadirlas**.',
  'looks-like':
    '⚠️ Sus palabras parecen ser para las fichas en {set}. Si es así, pulsa **Deshacer** y súbela con `tiles:{key}`.',
  foreign: '⚠️ Parece otro idioma. Si es así, pulsa **Deshacer** y elige sus fichas con `tiles`.',
  took: 'Cargué {n, plural, one {# palabra} other {# palabras}}{repeats, plural, =0 {} one { y omití # repetida} other { y omití # repetidas}}.',
  undone: 'Se recuperó la lista anterior',
  allowed: 'Admití {n, plural, one {# palabra} other {# palabras}} por decisión. Míralo en `/ruling list`.',
  reset: 'Quité tu lista, y las decisiones se quedan',
  'nothing-to-reset': 'Nada que quitar para las fichas en {set}',
  'other-upload': 'Las fichas en {set} usan tu lista «{name}».',
  'reset-set': 'Quitar: {set}',
  'bad-name': 'Ese nombre no sirve\nDale a la lista un nombre de 1 a {most} caracteres, como `Club list`.',
  'list-changed': 'La lista cambió desde entonces\nEse botón ya no sirve. `/settings show` indica cuál está en uso.',
  'file-refused': 'No puedo usar ese archivo\n{why}\nTu lista de palabras no cambió.',
};
