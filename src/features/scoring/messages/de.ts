import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  alt: 'Steine, die {title} ergeben',
  'played-at': 'Gelegt ab {start},{direction, select, down { senkrecht} other { waagerecht}}.',
  doubleLetter: 'doppelter Buchstabenwert auf {square}',
  tripleLetter: 'dreifacher Buchstabenwert auf {square}',
  doubleWord: 'doppelter Wortwert auf {square}',
  tripleWord: 'dreifacher Wortwert auf {square}',
  bonus: 'Bonus für alle sieben Steine',
  'no-cross-words': 'Bildet der Zug auch Querwörter, gib sie in `cross` an, etwa `cross:O(P) G(I)`.',
  'bag-short': 'Der Beutel enthält nur {tiles}, also braucht es {n, plural, one {einen Blanko} other {# Blankos}}',
  'needs-blanks': 'Dafür braucht es {n, plural, one {einen Blanko} other {# Blankos}}',
  unplayable: '⚠️ {needs}. Der Beutel hat nur {blanks}, daher lässt sich das nicht legen.',
  'real-total': '⚠️ {needs}: {points} in einer echten Partie.',
  'blank-only': 'ℹ️ Der Steinsatz {set} hat keinen Stein für {tiles}, daher wird ein Blanko gelegt, für 0 Punkte.',
  'too-long-for-board': '⚠️ Mit {n} Steinen ist das länger als die 15 Felder des Bretts.',
  'small-letter': 'ℹ️ Ein Kleinbuchstabe zählt wie jeder andere. Ist es ein Blanko, schreib `[{letter}]`.',
  'validity.hidden': '🔒 Keine Wortprüfung, solange deine Uhr läuft.',
  'validity.unavailable':
    '❔ Wortliste und Einstellungen dieses Servers sind gerade nicht erreichbar, daher weiß ich nicht, ob das ein Wort ist.',

  'no-tiles': 'Keine Steine',
  ignored: 'Ignoriert, 0 Punkte: {characters}',
  'names-hint':
    'ℹ️ Ich habe das als Wörter gewertet. Für ein Duell der Mitglieder tippe @ und wähle sie jeweils aus der Liste: `/duel p1:@friend`.',

  'not-valid': '❌ ungültig',
  'chat-title': '{n, plural, one {# Wort} other {# Wörter}}, beste zuerst',
  'chat-more': '…und {n} mehr in der Datei.',
  'chat-skipped':
    '{n, plural, one {# Wort übersprungen, das sich mit diesen Steinen nicht legen lässt} other {# Wörter übersprungen, die sich mit diesen Steinen nicht legen lassen}}.',
  'chat-too-long': 'Diese Nachricht ist zu lang\nIch werte bis zu {most, number} Zeichen. Versuch eine kürzere.',
  'chat-no-words':
    'Keine Wörter zu werten\nDiese Nachricht enthält kein Wort für den Steinsatz {set}. Erwähnungen, Links, Spoiler, Kurzformen mit Apostroph, Emojis und Code überspringe ich. Versuch eine andere Nachricht oder `/score`.',

  advice: 'Gib ein Wort nur aus Buchstaben ein, etwa `ZEBRA`.',
  'cross-help':
    'Schreib jedes Querwort so, dass nur sein neuer Stein außerhalb der runden Klammern steht, etwa `cross:O(P) G(I)`.',
  'cross-needs-square': 'Querwörter brauchen das Feld des gelegten Worts, etwa `word:(D)OG at:10D cross:O(P) G(I)`.',
  'one-letter':
    'Ein einzelner Stein ist noch kein Wort. Gib eins seiner Wörter als `word` an und das andere in `cross`.',
  'too-many-cross-words': 'Ein Zug bildet höchstens sieben Querwörter, eins pro Stein.',
  'bad-cross-word': 'Im Querwort „{text}“: {why}',
  'square-without-word': 'Auf das Feld „{text}“ folgt kein Querwort.',
  'needs-one-new-tile': '`{word}` muss genau einen neuen Stein haben.',
  'crosses-nothing': '`{word}` hat keinen Buchstaben, der schon auf dem Brett lag.',
  'cross-off-board': '`{word}` würde über das Brett ragen.',
  'tile-not-placed': '`{word}` hat {tile} als neuen Stein, aber das gelegte Wort bringt keinen solchen mit.',
  'tile-crossed-twice': '`{word}` braucht ein eigenes {tile}, aber das gelegte Wort bringt zu wenige mit.',
  'wrong-square': '`{word}` kann nicht auf diesem Feld liegen. Möglich: {options}.',
  'which-square':
    'Der neue Stein von `{word}` wurde zweimal gelegt, und es kommt darauf an, durch welchen es läuft. Gib sein Feld mit an: {options}.',

  'try-again': 'Noch mal',
  'typed.word': 'Deine Eingabe',
  'typed.at': 'Feld',
  'typed.cross': 'Querwörter',
  'form.title': 'Ein Wort werten',
  'form.word': 'Wort',
  'form.word-hint': 'Ein Wort aus Buchstaben. [Z] ist ein Blanko, der als Z gelegt wird.',
  'form.at': 'Feld',
  'form.at-hint': 'Damit Prämienfelder zählen: 8H läuft waagerecht, H8 senkrecht.',
  'form.cross': 'Querwörter',
  'form.cross-hint': 'Jeweils nur der neue Stein außerhalb der runden Klammern: O(P) G(I)',
};
