import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  title: 'Einstellungen',
  saved: 'Gespeichert',
  off: 'Aus',
  tiles: 'Steinsatz',
  'own-tiles': 'Dein Steinsatz',
  'word-lists': 'Wortlisten',
  'built-in': '{set}: meine Standardliste',
  'no-list': '{set}: noch keine Liste. Lade eine hoch mit `/settings wordlist tiles:{key}`',
  upload: '{set}: „{name}“, {n, plural, one {# Wort} other {# Wörter}}, hochgeladen am {date}',
  moderators: 'Moderation',
  'moderators.default': 'Alle mit „Nachrichten verwalten“',
  'moderators.role': '{role} und alle mit „Nachrichten verwalten“',
  'time-zone': 'Zeitzone',
  language: 'Sprache',
  'language.default': 'Automatisch',
  cases: 'Neue Fälle',
  announce: 'Täglicher Post',
  'announce.refused':
    'Aus, weil ich drei Tage in Folge nicht in {channel} schreiben konnte. Prüf dort meine Rechte und nutz dann `/settings set announce`.',
  'own-set':
    'Dein Steinsatz ist jetzt {set}\nDas gilt auf allen Servern und in DMs. Zurück geht’s mit `/settings mine` ohne Option.',
  'own-cleared': 'Du nutzt den Steinsatz des jeweiligen Servers\nIn DMs ist es der englische.',

  'announce-here': 'Tagesrätsel hier posten',
  'cases-here': 'Fälle hierher schicken',
  announcing:
    'Ich poste das Tagesrätsel hier\nEs erscheint einmal am Tag in {channel}, um Mitternacht ({zone}). Andere Zeitzone? Nimm `/settings set timezone`.',
  'sending-cases':
    'Ich schicke Fälle hierher\nWenn jemand ein Wort anzweifelt, sage ich in {channel} Bescheid. Entscheiden können alle mit „Nachrichten verwalten“. Soll eine Rolle mithelfen?',
  'pick-role': 'Wähl die Rolle für die Moderation',
  'role-set':
    'Die Moderation steht\n{role} kann jetzt Fälle entscheiden. Wenn die Rolle erwähnt werden darf, pinge ich sie bei neuen Fällen, höchstens einmal pro Stunde.',

  'not-a-manager': 'Das ist Sache der Admins\nFrag jemanden mit „Server verwalten“.',
  'nothing-to-set': 'Was möchtest du ändern?\nHäng eine Option an, etwa `/settings set timezone:Europe/Berlin`.',
  'everyone-role': 'Wähl eine kleinere Rolle\nMit „everyone“ könnten alle ihren eigenen Fall entscheiden.',
  'cannot-post':
    'Dort kann ich nicht schreiben\nIch muss auf dem Server sein und brauche in {channel} „Kanal ansehen“, „Nachrichten senden“, „Links einbetten“ und „Dateien anhängen“. Gib mir die Rechte oder nimm einen anderen Kanal. Geändert habe ich nichts.',
  'bad-time-zone':
    'Welche Zeitzone meinst du?\nAus „{typed}“ werde ich nicht schlau. Nimm einen Ort aus den Vorschlägen, etwa {zones}. Geändert habe ich nichts.',
};
