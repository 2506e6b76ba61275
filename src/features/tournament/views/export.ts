import { COLORS, notice, type View } from '../../../platform/discord/view.ts';
import { csvOf } from '../../../platform/text/csv.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { plainName } from '../../../platform/text/phrases.ts';
import { say } from '../messages.ts';
import type { TournamentRecord } from '../record.ts';
import { NOBODY, winnerSideOf } from '../rules/state.ts';
import { standingsOf } from '../rules/table.ts';
import { nameOf } from './parts.ts';

function standingsCsv(locale: Locale, record: TournamentRecord): Buffer {
  const rows = standingsOf(record).map(({ place, seed, wins, losses, ties, spread }) => {
    const name = nameOf(locale, record, seed, plainName);
    return [place, name, seed, wins, losses, ties, spread, record.players[seed - 1]?.withdrawn];
  });
  return csvOf(['place', 'name', 'seed', 'wins', 'losses', 'ties', 'spread', 'withdrawn'], rows);
}

function resultsCsv(locale: Locale, record: TournamentRecord): Buffer {
  const rows = record.matches.map((match) => {
    const [{ stage, seeds, result }, winner] = [match, winnerSideOf(match)];
    const names = seeds.map((seed) => (seed === NOBODY ? null : nameOf(locale, record, seed, plainName)));
    const scores = result.kind === 'played' ? result.scores : [null, null];
    const how = result.kind === 'played' ? result.decidedBy : result.kind;
    return [stage, ...names, ...scores, winner === undefined ? null : names[winner], how];
  });
  return csvOf(['stage', 'first', 'second', 'first_score', 'second_score', 'winner', 'decided_by'], rows);
}

/** Two files, since a spreadsheet reads one table from each. */
export function exportViews(record: TournamentRecord): View[] {
  const files = [
    ['standings', standingsCsv],
    ['results', resultsCsv],
  ] as const;
  return files.map(([name, csv]) => (locale) => ({
    ...notice(say(`exported.${name}`), COLORS.wood)(locale),
    file: { name: `${name}.csv`, data: csv(locale, record) },
  }));
}
