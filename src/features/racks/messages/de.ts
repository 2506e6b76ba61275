import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  'play-word': 'Wort legen',
  rack: 'Bank: {tiles}',
  task: 'Bilde das beste Wort, das du findest. Alle sieben Steine bringen {bonus} extra.',
  blank: 'Ein ? ist ein Blanko: ein beliebiger Buchstabe für 0 Punkte.',
  'time-ends': '⏳ Die Zeit endet {when}.',
  'form-hint': 'Einmal abgeschickt, ist dein Wort endgültig. Blankos werden eingesetzt, wo nötig.',
  sealed: 'Abgegeben: {word}\nEs bringt {points}, wenn es in der Wortliste steht. Vor der Auflösung sieht es niemand.',

  'no-word': 'kein Wort, 0 Punkte',
  'not-valid': '{word} ❌ ungültig, 0 Punkte',
  'with-bonus': 'mit {bonus} für alle sieben Steine',
  'with-blank': '0 für einen Blanko',
  'best-word': 'Bestes Wort',

  'cannot-deal': 'Ich kann keine Bank ziehen\n{why}',
  'no-rack':
    'In {draws} Versuchen ergab keine Bank ein Wort mit mindestens {tiles} Steinen aus der Wortliste dieses Servers. Die Serververwaltung kann mit `/settings wordlist tiles:{key}` eine längere Liste hochladen.',
  'not-played': 'Das Wort wurde nicht gelegt\n{why}',
  'not-on-rack':
    'Die Bank gibt das Wort nicht her: Es fehlt ein {tile}. Drück **Wort legen** und versuch ein anderes aus `{rack}`.',
  advice: 'Drück noch mal **Wort legen** und gib ein Wort aus den Steinen der Bank ein.',
  'already-sealed': 'Dein Wort ist abgegeben\nEs ist endgültig, und vor der Auflösung sieht es niemand.',
  'rack-open': 'Du hast noch eine andere Bank offen\nSpiel erst die. Ihre Zeit endet {when}.',
  'go-to-it': 'Zur Bank',
  'clock-runs':
    'Kein Nachschlagen während einer Runde\nDeine Uhr läuft. Nachschlagen kannst du wieder, sobald du gespielt hast, spätestens in 3 Minuten.',
  'rack-in-play':
    'Diese Bank ist gerade im Spiel\nEine Runde auf diesem Server hat diese oder fast diese Steine. Frag nach der Auflösung noch mal.',
};
