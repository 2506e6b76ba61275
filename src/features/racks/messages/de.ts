import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  'play-word': 'Wort legen',
  shuffle: 'Mischen',
  'try-another': 'Anderes Wort',
  'play-anyway': 'Trotzdem legen',
  rack: 'Bank: {tiles}',
  squares: 'Felder: {row}',
  'squares-help':
    'Dein Wort beginnt links. {tripleLetter} verdreifacht einen Buchstaben, {doubleLetter} verdoppelt einen, und reicht es bis {doubleWord}, zählt es doppelt.',
  task: 'Alle sieben Steine bringen {bonus} extra!',
  blank: 'Das ? steht für jeden Buchstaben, zählt aber 0.',
  'time-ends': '⏳ Die Zeit läuft {when} ab.',
  'one-word': 'Gib ein Wort aus deinen Steinen ein.',
  'not-on-rack':
    '{held, plural, =0 {Du hast kein {tile}.} one {Du hast nur ein {tile}.} other {Du hast das {tile} nur #-mal.}}',
  'second-chance':
    '❌ **{word}** gilt hier nicht. {left, plural, one {Dein nächstes Wort ist endgültig.} other {Du hast noch # Versuche.}}\nDas Wort gibt es doch? Leg es trotzdem und fechte es dann an.',
  sealed: 'Abgegeben: {word}',
  'sealed.valid': 'Das sind **{points}**! Bis zur Auflösung bleibt es geheim.',
  'sealed.last': 'Das sind **{points}**! Die Auflösung steht gleich oben.',
  'sealed.not-valid': 'Es gilt nicht und zählt 0. Fichtst du es nach der Auflösung mit Erfolg an, bringt es {points}.',
  'working.doubled': 'verdoppelt: {total}',
  'working.bonus': 'plus {bonus} für alle sieben: {total}',

  'no-word': 'kein Wort, 0 Punkte',
  'not-valid': '{word} ❌ ungültig, 0 Punkte',
  'all-seven': 'alle sieben Steine!',
  'par-label': 'Par',
  par: 'Par: {points}',
  'par-word': '⛳ {par} mit **{word}**, dem besten Alltagswort',
  'best-word': 'Bestes Wort: {word}, {points}',

  'cannot-deal': 'Ich kann keine Steine ziehen\n{why}',
  'no-rack':
    'Die Wortliste dieses Servers ist zu kurz: Keine meiner Ziehungen ergab ein Wort. Die Serververwaltung kann mit `/settings wordlist tiles:{key}` eine längere hochladen.',
  'already-sealed': 'Dein Wort ist schon abgegeben\nEs ist endgültig und bleibt bis zur Auflösung geheim.',
  'rack-open': 'Du hast noch eine andere Bank offen\nSpiel erst die. Ihre Zeit läuft {when} ab.',
  'go-to-it': 'Zur Bank',
  'clock-runs': 'Kein Nachschlagen, solange deine Uhr läuft\nLeg erst dein Wort und frag mich dann noch mal.',
  'rack-in-play':
    'Diese Bank ist gerade im Spiel\nEine Runde hier hat diese oder fast diese Steine. Frag mich nach der Auflösung noch mal.',
};
