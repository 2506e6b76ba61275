import { START_RATING } from '../core/rating.ts';
import type { Page, Person, Standing, Stats } from '../core/records.ts';
import { TILE_SETS } from '../core/tiles/tile-sets.ts';
import { customId } from './custom-id.ts';
import { count, lines, points, showPerson, showWord } from './text.ts';
import { COLORS, pageButtons, type View } from './view.ts';

export const STANDINGS_A_PAGE = 10;

function recordLine({ wins, losses, ties }: Standing): string {
  return `${count(wins, 'win')}, ${count(losses, 'loss', 'losses')}, ${count(ties, 'tie')}`;
}

export function leaderboardView(page: Page<Standing & { by: Person }>): View {
  const rows = page.items.map(
    (entry, index) =>
      `**${page.index * page.size + index + 1}.** ${showPerson(entry.by)}: **${entry.rating}** · ${recordLine(entry)}`,
  );
  const description = lines(...rows) || 'Nobody has played a rated duel here yet. Start one with `/duel`.';
  return {
    embed: { title: 'Leaderboard', description, color: COLORS.wood, footer: { text: `Page ${page.index + 1}` } },
    buttons: [pageButtons(page, (index) => customId('leaderboard', 'page', index))],
  };
}

export function statsView(person: Person, { standing, winStreak, dailyStreak, best }: Stats): View {
  const fields = [
    { name: 'Rating', value: String(standing?.rating ?? START_RATING), inline: true },
    { name: 'Record', value: standing ? recordLine(standing) : 'No rated duel yet', inline: true },
    { name: 'Streak', value: `${count(winStreak, 'win')} in a row, and ${count(dailyStreak, 'day')} of \`/daily\`` },
    {
      name: 'Best word in a duel',
      value: best ? `${showWord(TILE_SETS[best.tiles], best.word)}, ${points(best.points)}` : 'None yet',
    },
  ];
  return { embed: { title: 'Stats', description: `**${showPerson(person)}**`, fields, color: COLORS.wood } };
}
