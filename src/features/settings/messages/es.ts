import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const es: Translation<typeof en> = {
  title: 'Ajustes',
  saved: 'Ajustes guardados',
  off: 'Desactivado',
  tiles: 'Fichas',
  'own-tiles': 'Tus fichas',
  'word-lists': 'Listas de palabras',
  'built-in': 'En {set}: mi lista integrada',
  'no-list': 'En {set}: aún no hay lista. Sube una con `/settings wordlist tiles:{key}`',
  upload: 'En {set}: «{name}», {n, plural, one {# palabra} other {# palabras}}, subida el {date}',
  moderators: 'Moderación',
  'moderators.default': 'Quien pueda gestionar mensajes',
  'moderators.role': '{role} y quien pueda gestionar mensajes',
  'time-zone': 'Zona horaria',
  language: 'Idioma',
  'language.default': 'Automático',
  cases: 'Casos nuevos',
  announce: 'Anuncio diario',
  'announce.refused':
    'Desactivado, porque no pude publicar en {channel} tres días seguidos. Revisa mis permisos allí y usa `/settings set announce`.',
  'own-set':
    'Ahora usas las fichas en {set}\nVale para todos los servidores y los MD. Para volver atrás, usa `/settings mine` sin nada más.',
  'own-cleared': 'Usas las fichas de cada servidor\nEn los MD, las de inglés.',

  'announce-here': 'Publicar el reto aquí',
  'cases-here': 'Enviar los casos aquí',
  announcing:
    'Publicaré el reto aquí\nSale en {channel} una vez al día, a medianoche ({zone}). ¿No es tu zona? Usa `/settings set timezone`.',
  'sending-cases':
    'Enviaré los casos aquí\nCuando alguien dispute una palabra, avisaré en {channel}. Puede decidir quien gestione mensajes. ¿Quieres que les ayude un rol?',
  'pick-role': 'Elige el rol de moderación',
  'role-set':
    'La moderación está lista\n{role} ya puede decidir casos. Si el rol se puede mencionar, le avisaré de los nuevos, como mucho una vez por hora.',

  'not-a-manager': 'Eso es cosa de admins\nPídeselo a alguien con el permiso Gestionar servidor.',
  'nothing-to-set': '¿Qué quieres cambiar?\nAñade una opción, como `/settings set timezone:Europe/Madrid`.',
  'everyone-role': 'Elige un rol más pequeño\nCon el rol everyone, cualquiera podría decidir su propio caso.',
  'cannot-post':
    'No puedo publicar ahí\nNecesito estar en el servidor y tener Ver canal, Enviar mensajes, Insertar enlaces y Adjuntar archivos en {channel}. Dame esos permisos o elige otro canal. No he cambiado nada.',
  'bad-time-zone':
    '¿Qué zona horaria quieres?\nCon «{typed}» no me queda claro. Elige un lugar de las sugerencias, como {zones}. No he cambiado nada.',
};
