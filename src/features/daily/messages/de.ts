import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  name: 'Tagesbank',
  title: 'Tagesbank für {day}',
  start: 'Start',
  'play-the-daily': 'Tagesrätsel spielen',
  share: 'Teilen',
  invitation:
    'Alle auf diesem Server bekommen heute dieselben sieben Steine und einen Versuch. Drück **Start**, um sie zu sehen: Dann hast du 3 Minuten, ohne Nachschlagen.',
  standings: 'Heutiger Stand',
  'nobody-yet': 'Noch hat niemand gespielt.',
  yesterday: '**Die Wörter von gestern**, aus {rack}',
  played: 'Dein Zug: {play}. Das ist Platz {rank}.',
  streak: '🔥 Serie: {n, plural, one {# Tag} other {# Tage}}',
  tomorrow: 'Die Wörter von heute gibt es morgen zu sehen.',
  scored: '{name} hat **{points}** erzielt.',
  'beat-it': 'Schaffst du mehr? Versuch es mit `/daily`.',
  'news.up': 'Die neue Bank ist da. **Start** zeigt sie nur dir und gibt dir 3 Minuten.',
  'news.yesterday': 'Gestern',
  'news.won': '🏆 {names} {n, plural, one {gewann mit {play}} other {teilten sich den Sieg, zuerst mit {play}}}',
  'news.month': 'Die Besten im {month}',
  'news.tables': '`/leaderboard period:last-month` zeigt die ganzen Ranglisten.',
  'daily-over': 'Diese Runde ist vorbei\nEs gibt eine Runde pro Tag. `/daily` zeigt, wie sie lief.',
  'already-shared': 'Das hast du schon geteilt\nUm Mitternacht gibt es eine neue Bank.',
};
