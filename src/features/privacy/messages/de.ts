import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  exported: 'Deine Daten\nDie Datei enthält alles, was ich über dich gespeichert habe, von allen Servern.',
  confirm:
    'Deine Daten löschen?\nDas entfernt deine ID, deinen Namen und deine Begründungen aus allem, was ich gespeichert habe, auf allen Servern, und lässt sich nicht rückgängig machen. Deine Ergebnisse und Entscheidungen bleiben als anonyme Einträge, außerhalb der Ranglisten. Laufende Duelle und Partien gibst du damit auf. Schon gesendete Nachrichten bleiben.',
  delete: 'Löschen',
  deleted:
    'Deine Daten sind gelöscht\nDeine ID, dein Name und deine Begründungen sind aus allem entfernt, was ich speichere. Spielst du wieder, fängst du von vorn an.',
};
