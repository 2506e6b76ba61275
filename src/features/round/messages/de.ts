import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  name: 'Runden',
  stop: 'Stopp',
  title: 'Runde: Bank {number} von {count}',
  played:
    '{n, plural, =0 {Noch hat niemand gespielt.} one {🔒 # hat gespielt.} other {🔒 # haben gespielt.}} Alle können mitmachen.',
  from: 'Aus {rack}',
  nobody: 'Niemand hat gespielt.',
  'no-winner': 'Niemand gewinnt',
  totals: 'Gesamtstand',
  'next-rack': '⏳ Die nächste Bank kommt {when}.',
  'ended.stopped': 'Die Runde wurde gestoppt.',
  'ended.deserted': 'Damit endet die Runde. `/round` startet eine neue.',
  over: 'Die Runde ist vorbei, {n, plural, one {# Person hat} other {# Personen haben}} mitgespielt. `/leaderboard of:rounds` zählt alle Runden zusammen.',
  'see-round': 'Zur Runde',
  stopped: 'Die Runde ist gestoppt\nDie schon abgegebenen Wörter zählen.',
  'cannot-post':
    'Hier kann ich nicht schreiben\nFür eine Runde muss ich jede Bank selbst senden. Die Serververwaltung kann mich als Mitglied hinzufügen und mir hier „Kanal ansehen“, „Nachrichten senden“, „Links einbetten“ und „Dateien anhängen“ geben. `/duel` und `/daily` gehen auch ohne das.',
  'one-at-a-time':
    'In diesem Kanal läuft schon eine Runde\nMach mit, oder nimm einen anderen Kanal. Wer sie gestartet hat, kann sie stoppen, ebenso die Moderation.',
  'rack-closed':
    'Diese Bank ist geschlossen\nDie Zeit ist um. Geht die Runde weiter, kommt die nächste Bank als neue Nachricht.',
  'round-full':
    'Diese Runde ist voll\nSie hat Platz für {most} Personen. Starte mit `/round` eine weitere in einem anderen Kanal.',
  'round-over': 'Diese Runde ist vorbei\n`/round` startet eine neue.',
  'not-host': 'Du kannst diese Runde nicht stoppen\nDas kann nur, wer sie gestartet hat, oder die Moderation.',
};
