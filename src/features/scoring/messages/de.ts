import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  alt: 'Steine, die {title} ergeben',
  'played-at': 'Ab {start},{direction, select, down { senkrecht} other { waagerecht}}.',
  doubleLetter: 'doppelter Buchstabenwert auf {square}',
  tripleLetter: 'dreifacher Buchstabenwert auf {square}',
  doubleWord: 'doppelter Wortwert auf {square}',
  tripleWord: 'dreifacher Wortwert auf {square}',
  bonus: 'Bonus für alle sieben Steine',
  'no-cross-words': 'Sind noch mehr Wörter entstanden? Gib sie so an: `cross:O(P) G(I)`.',
  'bag-short': 'Im Beutel gibt’s nur {tiles}, du bräuchtest also {n, plural, one {einen Blanko} other {# Blankos}}',
  'needs-blanks': 'Du bräuchtest {n, plural, one {einen Blanko} other {# Blankos}}',
  unplayable: '⚠️ {needs}. Es gibt aber nur {blanks}, das lässt sich also nicht legen.',
  'real-total': '⚠️ {needs}. In einer echten Partie macht das {points}.',
  'blank-only': 'ℹ️ Im Steinsatz {set} gibt’s kein {tiles}, also hab ich einen Blanko genommen, für 0 Punkte.',
  'too-long-for-board': '⚠️ Das sind {n} Steine, und das Brett ist nur 15 Felder breit.',
  'small-letter': 'ℹ️ Ist das {letter} ein Blanko? Dann tipp `[{letter}]`.',
  'validity.hidden': '🔒 Solange deine Uhr läuft, prüfe ich keine Wörter für dich.',
  'validity.unavailable':
    '❔ Ich komme gerade nicht an die Wortliste und die Einstellungen des Servers, also weiß ich nicht, ob das Wort gilt.',

  bonuses: 'Prämien',
  'bonuses.double': 'Auf doppeltem Buchstabenwert',
  'bonuses.triple': 'Auf dreifachem Buchstabenwert',
  'bonuses.blanks': 'Mit einem Blanko gelegt',
  'bonuses.letter': '{tile} ({n}. Buchstabe)',
  'bonuses.times': 'Wortprämien',
  'bonuses.bingo': 'Alle sieben Steine gelegt (+{bonus})',
  'times.2': 'doppelter Wortwert',
  'times.3': 'dreifacher Wortwert',
  'times.4': 'zweimal doppelter Wortwert',
  'times.6': 'doppelter und dreifacher Wortwert',
  'times.9': 'zweimal dreifacher Wortwert',
  'too-short-for-bonus': '⚠️ Den Bonus hab ich mitgezählt, aber das Wort hat keine sieben Steine.',
  'no-such-multiplier': 'Ein Wort kann `x2`, `x3`, `x4`, `x6` oder `x9` zählen, etwa `QUARTZ x3`.',
  'multiplier-with-square':
    'Gib mir ein Feld oder einen Faktor wie `x3`, aber nicht beides. Mit einem Feld finde ich die Prämien selbst.',

  'no-tiles': 'Keine Steine',
  ignored: 'Zählt nicht: {characters}',
  'names-hint':
    'ℹ️ Ich hab das als Wörter gewertet. Für ein Duell mit jemandem tipp @ und wähl einen Namen: `/duel p1:@friend`.',

  'not-valid': '❌ ungültig',
  'chat-title': '{n, plural, one {# Wort} other {# Wörter}}, beste zuerst',
  'chat-more': '…und {n} mehr in der Datei.',
  'chat-skipped':
    '{n, plural, one {# Wort hab ich ausgelassen, weil es} other {# Wörter hab ich ausgelassen, weil das}} mit diesen Steinen nicht geht.',
  'chat-too-long': 'Die Nachricht ist mir zu lang\nIch schaffe bis zu {most, number} Zeichen. Nimm eine kürzere.',
  'chat-no-words':
    'Ich finde kein Wort zum Werten\nNichts davon lässt sich mit dem Steinsatz {set} legen, und Links, Erwähnungen, Spoiler und Code lasse ich aus. Probier eine andere Nachricht oder `/score`.',

  advice: 'Tipp ein Wort, nur Buchstaben, etwa `ZEBRA`.',
  'cross-help': 'Setz die Buchstaben, die schon lagen, in runde Klammern, etwa `cross:O(P) G(I)`.',
  'cross-needs-square':
    'Für Querwörter muss ich wissen, wo dein Wort anfängt. Probier’s so: `word:(D)OG at:10D cross:O(P) G(I)`.',
  'one-letter': 'Ein Stein ist noch kein Wort. Schreib eins seiner Wörter in `word` und das andere in `cross`.',
  'too-many-cross-words': 'Das sind zu viele Querwörter. Sieben Steine ergeben höchstens sieben.',
  'bad-cross-word': 'Im Querwort „{text}“: {why}',
  'square-without-word': 'Welches Querwort liegt auf „{text}“?',
  'needs-one-new-tile': '`{word}` braucht genau einen neuen Stein.',
  'crosses-nothing': '`{word}` braucht einen Buchstaben, der schon lag.',
  'cross-off-board': '`{word}` würde über das Brett ragen.',
  'tile-not-placed': 'Der neue Stein in `{word}` ist {tile}, aber den legt dein Wort gar nicht.',
  'tile-crossed-twice': '`{word}` braucht ein eigenes {tile}, und dein Wort legt nicht genug davon.',
  'wrong-square': '`{word}` passt nicht auf dieses Feld. Probier {options}.',
  'which-square':
    'Wo liegt `{word}`? Es passt an mehrere Stellen, und die zählen verschieden. Gib sein Feld mit an: {options}.',

  'try-again': 'Noch mal',
  'typed.word': 'Deine Eingabe',
  'typed.at': 'Feld',
  'typed.cross': 'Querwörter',
  'form.title': 'Ein Wort werten',
  'form.word': 'Wort',
  'form.word-hint': 'Ein Wort, nur Buchstaben. Für einen Blanko als Z tipp [Z].',
  'form.at': 'Feld',
  'form.at-hint': 'Wo es anfängt: 8H ist waagerecht, H8 senkrecht.',
  'form.cross': 'Querwörter',
  'form.cross-hint': 'Buchstaben, die schon lagen, kommen in runde Klammern: O(P) G(I)',
};
