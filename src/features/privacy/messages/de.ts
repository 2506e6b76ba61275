import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  exported: 'Hier sind deine Daten\nIn der Datei steht alles, was ich über dich gespeichert habe, von allen Servern.',
  confirm:
    'Deine Daten löschen?\nIch vergesse deinen Namen, deine ID und deine Begründungen, auf allen Servern. Das geht nicht mehr rückgängig.\n- Laufende Duelle und Partien gibst du damit auf.\n- Du verschwindest aus den Ranglisten. Alte Ergebnisse und Entscheidungen bleiben, ohne deinen Namen.\n- Was ich schon gepostet habe, bleibt stehen.',
  delete: 'Löschen',
  deleted: 'Deine Daten sind gelöscht\nKomm gern wieder, dann fängst du neu an.',
};
