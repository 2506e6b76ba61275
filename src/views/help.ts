import { lines } from './text.ts';
import { COLORS, type View } from './view.ts';

export function helpView(): View {
  const fields = [
    {
      name: 'Score',
      value: lines(
        '`/score word:zebra` a word’s value; `tiles` picks a language',
        '`/score word:TE(A)RDOW[N] at:D6` a real play: (A) is on the board, [N] is a blank',
        'Hold a message, then Apps › **Score words**',
      ),
    },
    {
      name: 'Play',
      value: lines(
        '`/duel p1:quiz p2:zebra` which word wins',
        '`/duel p1:@you p2:@friend` one rack, sealed words. `@here` takes anyone; mention me to practise',
        'Hold a member, then Apps › **Duel**',
        '`/daily` today’s rack · `/leaderboard` ratings · `/stats` your record',
      ),
    },
    {
      name: 'Look up',
      value: lines(
        '`/judge words:qi za` is the play good?',
        '`/define word:geese` what it means',
        '`/find letters:retain?` words from tiles',
      ),
    },
    {
      name: 'Settle',
      value: lines(
        '`/dispute word:blorf` ask the moderators · `/ruling list` what they decided',
        '`/settings show` this server’s set-up · `/privacy export` your data · `/help` this page',
      ),
    },
  ];
  return { embed: { title: 'Triple Word', fields, color: COLORS.wood }, private: true };
}
