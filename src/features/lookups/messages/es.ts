import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  acceptable: '✅ JUGADA VÁLIDA',
  unacceptable: '❌ JUGADA NO VÁLIDA',
  'cannot-tell': 'No puedo saberlo',
  'too-many-words': 'Son muchas palabras\nCompruebo {most} cada vez. Envía el resto en otro `/judge`.',

  near: '¿Quisiste decir {words}?',
  'no-definition': 'No tengo una definición para esta.',
  front: 'Añade delante',
  back: 'Añade detrás',
  none: 'nada',
  wiktionary: 'Wikcionario',
  sources: 'Definiciones: {sources}',
  'source.upload': 'la lista de este servidor',
  'source.glossary': 'un glosario escrito por IA',
  'source.wordnet': 'WordNet',
  'source.webster': 'el diccionario Webster de 1913',

  found: '{n, plural, one {# palabra} other {# palabras}}, de mejor a peor',
  bonus: '⭐ +{bonus} por usar las siete fichas',
  'page-of': 'Página {page} de {pages}',
  'asked.rack': 'Con {rack}.',
  'asked.pattern': 'Según el patrón {pattern}.',
  'asked.both': 'Con {rack}, según el patrón {pattern}.',
  'no-words': 'No encontré ninguna palabra\n{asked}\nPrueba con más letras, o con `?` como comodín.',
  'pattern-needs-list':
    'Un patrón solo necesita una lista integrada, y estas fichas no tienen. Añade también `letters`.',

  'advice.judge': 'Escribe palabras separadas por espacios o comas, como `/judge words:qi za`.',
  'advice.define': 'Escribe una sola palabra, como `/define word:geese`.',
  'advice.find':
    'Escribe tus letras, con `?` para un comodín, como `/find letters:retain?`. Un patrón también admite `*`.',
  'too-many-tiles': 'Admito hasta {most} fichas. Prueba con menos, como `/find letters:retain?`.',
  'too-many-blanks':
    'Admito hasta {most} comodines. Para ver todas las palabras de una forma, prueba `/find pattern:???`.',
  'pattern-too-long': 'Una palabra tiene {most} fichas como mucho. Prueba un patrón más corto, como `?a*s`.',
  'nothing-to-find': '¿Qué busco? Prueba `/find letters:retain?` o `/find pattern:q??`.',
};
