import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

const page = (...lines: readonly string[]): string => lines.join('\n');

export const de: Translation<typeof en> = {
  more: 'Mehr zu…',
  start: page(
    'Triple Word',
    '`/score word:zebra` was ein Wort wert ist',
    '`/judge words:qi za` sind das Wörter?',
    '`/daily` das Tagesrätsel',
    '`/duel` fordere jemanden heraus, oder mich',
    '`/round` Bänke für den ganzen Kanal',
    '`/game new` das ganze Brettspiel',
    '`/tournament new` Liga oder K.-o.-Turnier',
    '`/leaderboard` wer führt',
    '`/dispute word:blorf` die Moderation fragen',
  ),
  score: page(
    'Punkte zählen',
    '`/score word:zebra` der Wert eines Worts; `tiles` wählt die Sprache',
    '`/score word:TE(A)RDOW[N] at:D6` ein echter Zug: (A) liegt auf dem Brett, [N] ist ein Blanko',
    '`/score word:(D)OG at:10D cross:O(P) G(I)` mit Querwörtern',
    '`/duel p1:quiz p2:zebra` welches Wort gewinnt',
    'Halte eine Nachricht gedrückt, dann Apps › **Score words**',
  ),
  duels: page(
    'Duelle',
    '`/duel` drei Bänke für beide, je 3 Minuten. Spielt gleichzeitig oder zeitversetzt innerhalb von 48 Stunden',
    '`/duel p1:@here` ist offen für alle; erwähne mich, um zu üben',
    'Halte ein Mitglied gedrückt, dann Apps › **Duel**',
    '`/history` deine Duelle und die, die auf dich warten',
  ),
  club: page(
    'Tagesbank, Runden und Ranglisten',
    '`/daily` drei Bänke pro Tag, für alle dieselben. Par ist das beste Alltagswort: Schaffst du mehr?',
    '`/round racks:5 seconds:90` alle im Kanal spielen mit, ohne Anmeldung',
    '`/tournament new name:Pokal format:knockout` mit Duellen, Partien oder echten Brettern. Alle drücken **Mitmachen**, du drückst **Start**',
    '`/tournament list` laufende und vergangene · `/tournament show` zeigt eines noch mal',
    '`/leaderboard of:daily period:month` die Ranglisten',
    '`/stats` die Bilanz eines Mitglieds',
  ),
  game: page(
    'Das Brettspiel',
    '`/game new opponent:@friend` in einem Thread, mit bis zu vier Personen. Wähle mich, um gegen den Computer zu spielen',
    'Drück **Legen** und tippe das Wort ein: Ich finde, wo es passt',
    '`/game list` deine Partien · `/game show` noch mal das Brett',
    '`/review` eine Partie aus ihrer GCG-Datei · `/solve` die besten Züge einer Stellung',
  ),
  words: page(
    'Wörter nachschlagen',
    '`/judge words:qi za` ein Urteil für einen Zug',
    '`/define word:geese` was es bedeutet',
    '`/find letters:retain?` Wörter aus Steinen',
    '`/find pattern:q??` Wörter nach Muster',
  ),
  rulings: page(
    'Einsprüche und Entscheidungen',
    '`/dispute word:blorf` eröffnet einen Fall, ebenso **Einspruch** bei einem Ergebnis',
    '`/ruling list` was die Moderation entschieden hat · `/ruling open` was noch wartet',
    'Moderation: `/ruling set` entscheidet über Wörter, `/ruling import` über eine ganze Datei, und `/ruling void` annulliert ein Ergebnis',
  ),
  'set-up': page(
    'Einstellungen und deine Daten',
    '`/settings show` die Einstellungen dieses Servers',
    '`/settings mine` dein eigener Steinsatz',
    'Serververwaltung: `/settings set` und `/settings wordlist`',
    '`/privacy export` deine Daten · `/privacy delete` löscht sie',
    '`/help` diese Seiten',
  ),
};
