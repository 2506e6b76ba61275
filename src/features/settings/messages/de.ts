import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  title: 'Einstellungen',
  saved: 'Einstellungen gespeichert',
  off: 'Aus',
  tiles: 'Steinsatz',
  'own-tiles': 'Dein eigener Steinsatz',
  'word-lists': 'Wortlisten',
  'built-in': '{set}: die Standardliste',
  'no-list': '{set}: keine. Lade eine hoch mit `/settings wordlist tiles:{key}`',
  upload: '{set}: „{name}“, {n, plural, one {# Wort} other {# Wörter}}, hochgeladen am {date}',
  moderators: 'Moderation',
  'moderators.default': 'Mitglieder mit „Nachrichten verwalten“',
  'moderators.role': 'Mitglieder mit „Nachrichten verwalten“ und {role}',
  'time-zone': 'Zeitzone',
  language: 'Sprache öffentlicher Nachrichten',
  'language.default': 'Die der Person, die sie ausgelöst hat',
  cases: 'Hinweise auf neue Fälle',
  announce: 'Tägliche und monatliche Ankündigungen',
  'own-set':
    'Dein Steinsatz ist gespeichert\nDeine Befehle nutzen jetzt den Steinsatz {set}, auf jedem Server und in DMs, sofern du keinen anderen angibst. `/settings mine` ohne Option nimmt das zurück.',
  'own-cleared':
    'Du hast keinen eigenen Steinsatz\nDeine Befehle nutzen den Steinsatz des Servers und in DMs den englischen.',

  'not-a-manager':
    'Dafür brauchst du „Server verwalten“\nBitte jemanden mit der Berechtigung „Server verwalten“ darum.',
  'nothing-to-set': 'Nichts zu ändern\nWähle mindestens eine Option, etwa `/settings set timezone:Europe/Paris`.',
  'everyone-role':
    'Wähle eine Rolle für die Moderation\nMit der Rolle „everyone“ könnte jedes Mitglied den eigenen Fall entscheiden. Wähle eine kleinere Rolle.',
  'cannot-post':
    'Dort kann ich nicht schreiben\nIch muss Mitglied des Servers sein und brauche in dem Kanal „Kanal ansehen“, „Nachrichten senden“, „Links einbetten“ und „Dateien anhängen“. Gib mir diese Rechte in {channel}, oder wähle einen anderen Kanal. Es wurde nichts geändert.',
  'bad-time-zone':
    'Diese Zeitzone gibt es nicht\n„{typed}“ bezeichnet keine eindeutige Zeitzone. Gib einen Ort aus den Vorschlägen an, etwa {zones}. Es wurde nichts geändert.',
};
