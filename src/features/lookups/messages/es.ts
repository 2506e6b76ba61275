import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  acceptable: '✅ JUGADA VÁLIDA',
  unacceptable: '❌ JUGADA NO VÁLIDA',
  'cannot-tell': 'No puedo saberlo',
  'too-many-words':
    'Demasiadas palabras\nUna jugada forma {most} palabras como máximo. Comprueba el resto con otro comando.',

  near: '¿Quisiste decir {words}?',
  'no-definition': 'No tengo ninguna definición que mostrar.',
  front: 'Se alarga por delante',
  back: 'Se alarga por detrás',
  none: 'ninguna',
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
  'no-words': 'No hay palabras\n{asked}\nPrueba con más letras, o con `?` como comodín.',
  'pattern-needs-list':
    'Un patrón sin letras solo busca en una lista integrada, y no hay ninguna preparada para estas fichas. Indica también `letters` o vuelve a intentarlo en un minuto.',

  'advice.judge': 'Escribe palabras con letras, separadas por espacios o comas, como en `/judge words:qi za`.',
  'advice.define': 'Escribe una sola palabra con letras, como en `/define word:geese`.',
  'advice.find':
    'Escribe letras, y `?` para un comodín, como en `/find letters:retain?`. Un patrón también puede llevar `*`.',
  'too-many-tiles': 'Indica {most} fichas como máximo, como en `/find letters:retain?`.',
  'too-many-blanks':
    'Indica {most} comodines como máximo. Para ver todas las palabras de cierta forma, usa solo un patrón, como en `/find pattern:???`.',
  'pattern-too-long': 'Un patrón abarca {most} fichas como máximo. Prueba uno más corto, como `?a*s`.',
  'nothing-to-find': 'Indica `letters`, `pattern` o ambos, como en `/find letters:retain?` o `/find pattern:q??`.',
};
