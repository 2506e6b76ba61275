import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  dispute: 'Einspruch',
  allow: 'Zulassen',
  reject: 'Ablehnen',
  appeal: 'Berufung',
  withdraw: 'Zurückziehen',
  import: 'Importieren',
  'add-evidence': 'Beleg angeben',
  'all-evidence': 'Alle Belege ({n})',
  'allow-these': 'Auch zulassen',

  'case-title': 'Fall #{number}: {word}',
  'appeal-title': 'Fall #{number}: {word} (Berufung)',
  asked: 'Eingereicht von {name} am {date}',
  'at-stake': 'Es geht um',
  stake: '{name}: {points}',
  'would-turn':
    '{stake}; das würde{game, select, duel { das Duell} round { die Runde} daily { die Tagesführung} other { das Ergebnis}} kippen',
  'the-bot': 'Mein eigenes Wort',
  'see-play': 'Zum Zug',
  'see-case': 'Zum Fall',
  'list-says': 'Die Wortliste sagt',
  definition: 'Bedeutung',
  'no-definition': 'Keine gefunden.',
  score: 'Punkte',
  appealed: 'Die angefochtene Entscheidung',
  'ruling-in-force': 'Geltende Entscheidung für andere Züge',
  'earlier-ruling': 'Frühere Entscheidung',
  'evidence-from': 'Beleg von {name}',
  ruling: 'Entscheidung',
  why: 'Warum',
  reason: 'Begründung',
  'since-then': 'Seitdem',
  waiting: '⏳ Wartet auf die Moderation. Der Fall verfällt {lapses}.',
  hidden: '🔒 Nur du und die Moderation sehen ihn, bis der Tag {until} endet.',
  'ended.withdrawn': 'Keine: Der Fall wurde zurückgezogen.',
  'ended.lapsed': 'Keine: Der Fall ist nach 14 Tagen verfallen.',
  'new-case': 'Neu: {title}',
  'new-case-where': '{link} · Die Moderation kann auch über `/ruling open` entscheiden.',
  'new-hidden': 'Neu: Fall #{number}',
  'new-hidden-where':
    'Das Wort bleibt bis zum Ende des Tages verborgen. Die Moderation kann über `/ruling open` entscheiden.',
  'your-word': 'Dein Wort',

  'made.allow': '✅ Zugelassen von {name} am {date}',
  'made.reject': '❌ Abgelehnt von {name} am {date}',
  'made.remove': '↩️ Aufgehoben von {name} am {date}',
  'in-case': '{line}, in Fall #{number}',
  'is.allow': '{word} ist zugelassen',
  'is.reject': '{word} ist abgelehnt',
  'is.remove': 'Die Entscheidung zu {word} ist aufgehoben',
  several: '{n} Wörter sind{verdict, select, allow { zugelassen} other { abgelehnt}}',
  'ruling-holds': 'Die Entscheidung gilt auf diesem Server, bis die Moderation sie mit `/ruling` ändert.',
  'list-decides': 'Jetzt entscheidet wieder die Wortliste. Ergebnisse bleiben, wie sie sind.',
  'left-open':
    '⚖️ Sie gilt nicht, wo sie der Person, die sie getroffen hat, im eigenen Spiel helfen würde. Über {cases} muss daher jemand anderes aus der Moderation entscheiden.',
  inflections:
    'Die regelmäßigen Formen sind noch nicht gültig: {words}. Lass unten alle zu, oder einzelne mit `/ruling set`.',
  'in-force': 'Geltende Entscheidungen',
  history: 'Entscheidungen zu {word}',
  'ruling-number': 'Entscheidung {number}',
  'newest-first': 'Seite {page}, neueste zuerst',
  'oldest-first': 'Seite {page}, älteste zuerst',
  'open-cases': 'Offene Fälle',
  'no-cases': 'Keine offenen Fälle\nNichts wartet auf die Moderation. `/dispute` eröffnet einen Fall.',
  'no-rulings': 'Keine geltenden Entscheidungen\nMit `/dispute` bittest du um eine.',
  'no-history':
    'Keine Entscheidungen zu diesem Wort\nEs gilt die Wortliste. Mit `/dispute` bittest du um eine Entscheidung.',
  exported:
    'Alle Entscheidungen dieses Servers\nIn der Datei stehen die ältesten zuerst, auch ersetzte und aufgehobene. `/ruling import` liest sie ein.',

  'note.open': 'Einspruch läuft',
  'note.allowed': 'per Entscheidung zugelassen',
  'note.rejected': 'per Entscheidung abgelehnt',
  'note.removed': '{note}, inzwischen aufgehoben',
  'which-word': 'Welchem Wort gilt dein Einspruch?\n{words}',
  'pick-word': 'Wähle ein Wort',
  'choice.own': 'Deins: Es brächte {points}',
  'choice.other': 'Von jemand anderem: Es brachte {points}',
  'play-follows': 'Für den Zug gilt diese Entscheidung.',
  'may-appeal': 'Hältst du sie für falsch, kannst du Berufung einlegen.',
  'open-already': '{title} ist schon offen',
  'play-joined': 'Der Zug gehört jetzt zum Fall, und dessen Entscheidung gilt auch für ihn.',
  'one-ruling': 'Eine Entscheidung klärt das für alle.',
  'joined.added': 'Deine Begründung wurde als Beleg aufgenommen.',
  'joined.evidence-full': 'Deine Begründung wurde nicht aufgenommen: Der Fall hat schon 20 Belege.',
  'joined.own-evidence-full': 'Deine Begründung wurde nicht aufgenommen: Du hast schon zwei Belege angegeben.',
  'passed-on':
    'Du hast zurückgezogen\nDer Fall bleibt offen, weil der Einspruch eines anderen Mitglieds darauf wartet.',

  'form.allow-title': '{word} zulassen',
  'form.reject-title': '{word} ablehnen',
  'form.evidence-title': 'Beleg zu {word}',
  'form.appeal-title': 'Berufung: {word}',
  'form.why': 'Warum?',
  'form.why-hint': 'Das sehen alle, beim Fall und im Verlauf des Worts.',
  'form.evidence': 'Was sollte die Moderation wissen?',
  'form.evidence-hint': 'Das sehen alle. Eine Webadresse wird zum Link.',
  'form.appeal': 'Warum ist die Entscheidung falsch?',
  'form.appeal-hint': 'Das sehen alle. Pro Wort ist eine Berufung in 30 Tagen möglich.',

  advice: 'Gib ein Wort nur aus Buchstaben an, etwa `word:glomf`.',
  'too-many-words':
    'Zu viele Wörter\nEntscheide über höchstens {most} auf einmal, oder schreib sie in eine Datei für `/ruling import`.',
  'too-many-cases':
    'Du hast drei offene Fälle\nWarte, bis die Moderation einen der Fälle {cases} entscheidet, oder zieh einen zurück. Frag dann noch mal.',
  'appealed-lately':
    'Zu diesem Wort gab es kürzlich eine Berufung\nPro Wort ist eine Berufung in 30 Tagen möglich: wieder ab {date}.',
  'bad-reason': 'Diese Begründung passt nicht\nGib eine Begründung mit 1 bis 500 Zeichen an.',
  'case-closed':
    'Dieser Fall ist geschlossen\n`/ruling history` zeigt die Entscheidungen zum Wort, und mit `/dispute` fragst du erneut.',
  'not-asker': 'Das ist nicht dein Fall\nNur wer ihn eingereicht hat, kann ihn zurückziehen.',
  'not-a-player':
    'Du hast hier nicht mitgespielt\nDer Button ist für die Mitspielenden. Mit `/dispute` kannst du zu jedem Wort fragen.',
  'nothing-to-dispute':
    'Hier gibt es für dich keinen Einspruch\nDer Button gilt 24 Stunden lang für dein eigenes ungültiges Wort oder ein gültiges von anderen, sofern es dazu noch keinen Einspruch gibt. Mit `/dispute` kannst du zu jedem Wort fragen.',
  'ruling-changed':
    'Die Entscheidungen haben sich geändert\nDieser Button gilt nicht mehr. `/ruling history` zeigt den Stand zu einem Wort.',
  'evidence-full': 'Der Fall ist voll\nEr fasst 20 Belege.',
  'own-evidence-full': 'Du hast dich schon geäußert\nJedes Mitglied kann pro Fall zwei Belege angeben.',
  'own-interest':
    'Du hast hier mitgespielt\nDieses Urteil würde dir im eigenen Spiel helfen, also muss es jemand anderes aus der Moderation fällen. Mit dem anderen Button kannst du nachgeben.',
  'no-ruling': 'Nichts aufzuheben\nZu diesem Wort gilt keine Entscheidung. `/ruling list` zeigt die geltenden.',
  'not-a-moderator':
    'Nur die Moderation entscheidet\nDafür brauchst du „Nachrichten verwalten“ oder die Moderationsrolle aus den Einstellungen. Frag die Moderation, oder nutze `/dispute`.',

  'import.title': 'Diese Entscheidungen importieren?',
  'import.not-yet':
    'Noch ist nichts geändert. Mit **Importieren** übernimmst du das alles, innerhalb der nächsten Stunde.',
  'import.nothing': 'Die Datei würde nichts ändern.',
  'import.unchanged': '{n, plural, one {# Entscheidung gilt} other {# Entscheidungen gelten}} bereits.',
  'import.added': 'Neu: {n, number}',
  'import.reversed': 'Umgekehrt: {n, number}',
  'import.reworded': 'Mit anderer Begründung: {n, number}',
  imported:
    'Importiert\n{n, plural, one {# Entscheidung wurde} other {# Entscheidungen wurden}} übernommen. `/ruling list` zeigt sie.',
  'import-gone':
    'Dieser Import ist vorbei\nEr wurde übernommen oder ersetzt, oder er hat über eine Stunde gewartet. `/ruling import` startet einen neuen.',
  'import.refused': 'Die Datei wurde nicht importiert\n{why}\nEs wurde nichts geändert.',
  'import.no-word-column': 'Die Datei hat eine Spalte mit Urteilen, aber keine namens `word`.',
  'import.needs-verdict':
    'Die Datei hat keine Spalte namens `verdict`. Gib die Option `verdict` für alle ihre Wörter an.',
  'import.too-many-rulings':
    'Die Datei hat über 10.000 Entscheidungen. Teile sie auf, oder lade sie mit `/settings wordlist` als Liste hoch.',
  'import.too-big': 'Die Datei ist größer als 8 MiB. Teile sie auf.',
  'import.bad-verdict': 'In Zeile {line} steht das Urteil „{value}“. Schreib `allow` oder `reject`.',
  'import.bad-tiles': 'In Zeile {line} steht der Steinsatz „{value}“. Schreib sein Kürzel, etwa `en`.',
  'import.bad-in-force': 'In Zeile {line} steht „{value}“ unter `in_force`. Schreib `yes` oder `no`.',
  'import.reason-too-long': 'Die Begründung in Zeile {line}, „{value}…“, hat über 500 Zeichen.',
};
