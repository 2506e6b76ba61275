import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  'built-in': 'En {set}: la lista integrada',
  'no-list': 'En {set}: ninguna. Sube una con `/settings wordlist tiles:{key}`',
  'not-a-manager': 'Hace falta Gestionar servidor\nPídeselo a alguien con el permiso Gestionar servidor.',
  undo: 'Deshacer',
  'add-instead': 'Solo añadirlas',
  'in-use':
    'La lista de palabras está en uso\n«{name}» decide ahora qué es una palabra con las fichas en {set}. Las decisiones de moderación siguen teniendo prioridad.',
  short:
    '⚠️ Sustituye a toda la lista, así que ahora solo hay {n, plural, one {# palabra} other {# palabras}} y quizá no pueda repartir un atril. **Solo añadirlas** recupera la lista anterior y admite estas palabras.',
  'looks-like':
    '⚠️ Sus palabras parecen ser para las fichas en {set}. Si es así, pulsa **Deshacer** y súbela con `tiles:{key}`.',
  foreign:
    '⚠️ Pocas de sus palabras están en el idioma de estas fichas. Si es otro idioma, pulsa **Deshacer** y súbela con la opción `tiles`.',
  took: 'Cargué {n, plural, one {# palabra} other {# palabras}}{repeats, plural, =0 {} one { y omití # repetida} other { y omití # repetidas}}.',
  'layout.word-and-definition':
    'Leí cada fila como una palabra y su definición. Si todo son palabras, pon una en cada línea.',
  'layout.columns-by-header': 'Encontré la columna de palabras por el encabezado.',
  'layout.grid': 'Leí cada celda como una palabra.',
  undone: 'Se recuperó la lista anterior',
  allowed:
    '{n, plural, one {# palabra queda admitida} other {# palabras quedan admitidas}} por decisión de moderación. Mira la lista con `/ruling list`.',
  reset: 'Se eliminó la lista subida\n{list}. Las decisiones se mantienen.',
  'nothing-to-reset': 'No había ninguna lista subida\n{list}. Las decisiones se mantienen.',
  'bad-name': 'Ese nombre no sirve\nDale a la lista un nombre de 1 a {most} caracteres, como `Club list`.',
  'list-changed':
    'Eso ya no se puede deshacer\nLa lista cambió después, o la anterior ya no existe. `/settings show` indica cuál está en uso.',
  'file-refused': 'Ese archivo no se aceptó\n{why}\nLa lista en uso no cambia.',
};
