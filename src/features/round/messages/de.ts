import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  name: 'Runden',
  stop: 'Stopp',
  title: 'Runde: Bank {number} von {count}',
  played: '{n, plural, =0 {Alle dürfen mitspielen.} one {🔒 # hat gespielt.} other {🔒 # haben gespielt.}} Mach mit!',
  from: 'Aus {rack}',
  nobody: 'Niemand hat gespielt.',
  'no-winner': 'Niemand gewinnt',
  totals: 'Gesamtstand',
  total: 'Gesamt: {points}',
  'next-rack': '⏳ Nächste Bank {when}.',
  'ended.stopped': 'Die Runde wurde gestoppt.',
  'ended.deserted': 'Damit ist die Runde vorbei. Starte mit `/round` eine neue!',
  'ended.interrupted': 'Sorry, ich war zu lange weg, darum endet die Runde hier.',
  'called-off':
    'Sorry, ich war zu lange weg. Diese Bank zählt nicht, und die Runde ist vorbei. Starte mit `/round` eine neue!',
  over: '{n, plural, one {Das war die Runde! Für die Rangliste zählt sie erst ab zwei Leuten.} other {Das war die Runde, mit # Leuten! Alle Runden zusammen zeigt `/leaderboard of:rounds`.}}',
  'see-round': 'Zur Runde',
  stopped: 'Runde gestoppt\nDie schon abgegebenen Wörter zählen.',
  'cannot-post':
    'Hier kann ich nicht schreiben\nFür eine Runde muss ich jede Bank selbst senden. Die Serververwaltung kann mir hier „Kanal ansehen“, „Nachrichten senden“, „Links einbetten“ und „Dateien anhängen“ geben. `/duel` und `/daily` gehen auch ohne.',
  'one-at-a-time': 'Hier läuft schon eine Runde\nMach mit, oder starte deine in einem anderen Kanal.',
  'rack-closed': 'Die Zeit für diese Bank ist um\nGibt es noch eine, kommt sie als neue Nachricht.',
  'round-full': 'Diese Runde ist voll\nSie hat {most} Plätze. Starte mit `/round` eine weitere in einem anderen Kanal.',
  'already-played': 'Du hast in dieser Runde schon gespielt\nBei der nächsten bist du wieder dabei.',
  'round-over': 'Diese Runde ist vorbei\nStarte mit `/round` eine neue!',
  'not-host': 'Du kannst diese Runde nicht stoppen\nDas kann nur, wer sie gestartet hat, oder die Moderation.',
};
