import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  'list.uploaded': 'Server-Wortliste „{name}“',
  'list.nameless': 'Server-Wortliste',
  'list.built-in': 'Wortliste {language}',
  'about.en': 'Meine englische Liste ist nah an Collins und erlaubt mehr Wörter als die nordamerikanischen.',
  'about.es': 'Meine spanische Liste ist nah an der Turnierliste von 2009, plus ein paar neuere Wörter.',
  'about.other':
    'Meine Liste stammt aus einem Rechtschreibwörterbuch, ihr fehlen also manche Wörter, die im Spiel gelten.',
  rulings: 'Entscheidungen dieses Servers',
  source: 'Quelle: {sources}.',
  'no-list':
    'Für den Steinsatz {set} habe ich noch keine Wortliste. Wer den Server verwaltet, kann mit `/settings wordlist tiles:{key}` eine hochladen.',
  'valid.ruling': '✅ Gültiges Wort, hier zugelassen',
  'invalid.ruling': '❌ Ungültig, hier abgelehnt',
  'valid.list': '✅ Gültiges Wort',
  'invalid.list': '❌ Ungültig',
  'spelled-with-yo': 'Die Liste schreibt es mit Ё: {word}.',

  'part.noun': 'Substantiv',
  'part.verb': 'Verb',
  'part.adj': 'Adjektiv',
  'part.adv': 'Adverb',
  obsolete: 'veraltet',
  'from-root': 'von {root}',

  'invalid-input': 'Fehler! Ungültige Eingabe!',
  'in-word': '„{word}“: {why}',
  'no-letters': 'Ich sehe da keinen Buchstaben.',
  'too-long': 'Das sind über {most} Zeichen. Versuch ein kürzeres Wort.',
  'not-a-letter': 'Darin steht {character}, und das ist kein Buchstabe.',
  'not-in-set': 'Im Steinsatz {set} gibt es kein {character}.',
  'in-other-sets': 'Diese Steinsätze haben es: {sets}. Wähl einen mit `tiles`.',
  'in-no-set': 'Es kommt in keinem Steinsatz vor. Versuch ein anderes Wort.',
  'unclosed-bracket': 'Die Klammer {bracket} an Stelle {position} wird nie geschlossen.',
  'stray-bracket': 'Der Klammer {bracket} an Stelle {position} fehlt das Gegenstück.',
  'empty-brackets': 'Die Klammern an Stelle {position} sind leer.',
  'bracket-help': 'Für einen Blanko tippst du `QUI[Z]`, für Buchstaben auf dem Brett `TE(A)RDOWN`.',
  'split-tile': '{tile} ist ein einziger Stein, also setz ihn ganz in die Klammern: `[{tile}]`.',
  'needs-square':
    'Wo liegt das Wort? Runde Klammern stehen für Buchstaben auf dem Brett, gib also das Feld an: `/score word:TE(A)RDOWN at:D6`. Für einen Blanko tippst du `QUI[Z]`.',
  'nothing-placed': 'Dieser Zug legt keinen Stein.',
  'too-many-placed': 'Dieser Zug legt {placed} Steine, aber auf eine Bank passen 7.',
  'on-board-help':
    'Setz nur die Buchstaben in runde Klammern, die schon auf dem Brett lagen, etwa `TE(A)RDOWN` auf `D6`.',
  'off-board':
    'Dieser Zug ragt über das Brett: Er hat {length, plural, one {# Stein} other {# Steine}}, und ab `{start}` gibt es{direction, select, down { senkrecht} other { waagerecht}} nur {left, plural, one {# Feld} other {# Felder}}. Gib das Feld des ersten Buchstabens an.',
  'not-a-square': '„{text}“ ist kein Feld. Die Reihen gehen von 1 bis 15, die Spalten von A bis O.',
  'two-squares': 'Das sind zwei Felder: {text}. Gib nur eins an.',
  'no-such-row': 'Es gibt keine Reihe {text}: Die Reihen gehen von 1 bis 15.',
  'no-such-column': 'Es gibt keine Spalte {text}: Die Spalten gehen von A bis O.',
  'square-help': 'Zum Beispiel läuft `8H` waagerecht ab Reihe 8, Spalte H, und `H8` senkrecht.',

  'file.empty': 'Die Datei ist leer. Schreib in jede Zeile ein Wort.',
  'file.binary': 'Die Datei ist binär, kein Text. Speichere die Wörter als Text- oder CSV-Datei, ein Wort pro Zeile.',
  'file.archive':
    'Die Datei ist ein binäres ZIP-Archiv oder Office-Dokument. Speichere die Wörter als Text- oder CSV-Datei, ein Wort pro Zeile.',
  'file.broken-gzip': 'Die Datei ist mit gzip gepackt, aber beschädigt oder unvollständig. Pack sie neu.',
  'file.broken-json':
    'Die Datei beginnt wie JSON, ist aber keine gültige JSON-Liste von Wörtern. Sie sollte so aussehen: `["cat","dog"]`.',
  'file.hunspell':
    'Die Datei ist ein Hunspell-Wörterbuch und enthält Wortstämme statt Wörter. Erzeuge erst alle Formen, etwa mit unmunch.',
  'file.not-words': 'Die Datei besteht größtenteils nicht aus Wörtern. Schreib in jede Zeile ein Wort.',
  'file.other-letters':
    'Die meisten Wörter der Datei passen nicht zu diesem Steinsatz: Sie haben Buchstaben, die ihm fehlen. Gib ihren Steinsatz mit der Option `tiles` an.',
  'file.too-big': 'Die Datei ist zu groß: entpackt über 64 MiB. Versuch es ohne Bedeutungen.',
  'file.too-many-words': 'Die Datei hat zu viele Wörter: über 4 Millionen. Schick eine kürzere Liste.',
  'file.too-complex': 'Die Datei ist zu groß, um sie im Speicher zu packen. Schick eine kürzere Liste als reinen Text.',
  'file.ruling-export':
    'Darin stehen Entscheidungen, und als Wortliste würden abgelehnte Wörter gültig. Nimm dafür `/ruling import`.',
  'file.not-from-discord': 'Die Datei liegt nicht bei Discord selbst. Häng sie direkt an den Befehl an.',
  'file.download-failed': 'Die Datei ließ sich nicht von Discord herunterladen. Häng sie noch mal an.',
  'file.one-at-a-time':
    'Ich lese noch eine andere Datei von diesem Server. Schick diese hier, sobald die Antwort da ist.',
  'file.queue-full': 'Es warten zu viele Dateien. Versuch es in ein paar Minuten noch mal.',
  'layout.word-and-definition':
    'Ich habe jede Zeile als ein Wort mit seiner Bedeutung gelesen. Sind es alles Wörter, schreib jedes in eine eigene Zeile.',
  'layout.columns-by-header': 'Ich habe die Wörter über die Kopfzeile gefunden.',
  'layout.grid': 'Ich habe jede Zelle als Wort gelesen.',
  skipped: 'Ich habe {n, plural, one {# Zeile} other {# Zeilen}} übersprungen:',
  'skipped-line': '- Zeile {line}, „{text}“: {reason}',
  'skip.heading': 'eine Titel-, Kopf- oder Summenzeile',
  'skip.phrase': 'eine Wortgruppe, kein einzelnes Wort',
  'skip.not-a-word': 'kein Wort',
  'skip.other-letters': 'hat einen Buchstaben, der im Steinsatz fehlt',
  'skip.too-short': 'zu kurz',
  'skip.too-long': 'zu lang',
};
