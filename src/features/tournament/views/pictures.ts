import { mapPair } from '../../../core/pairs.ts';
import { type BracketLine, drawBracket } from '../../../pictures/draw-bracket.ts';
import { drawStandings } from '../../../pictures/draw-standings.ts';
import { pictureNames } from '../../../pictures/names.ts';
import type { Picture } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { fit } from '../../../platform/text/member-text.ts';
import { plainName, signed } from '../../../platform/text/phrases.ts';
import { say } from '../messages.ts';
import type { TournamentRecord } from '../record.ts';
import { bracketDepth, bracketPairs, goesOn } from '../rules/bracket.ts';
import { lastStageOf, type Match, matchesIn, NOBODY } from '../rules/state.ts';
import { standingsOf, winsOf } from '../rules/table.ts';
import { matchLine, nameOf, personOf, stageName } from './parts.ts';

// No more can be read on a phone.
const MOST_ROWS = 16;
const MOST_STAGES = 4;

const LONGEST_ALT = 1024;

function standingIn(match: Match | undefined, seed: number): BracketLine['standing'] {
  if (seed === NOBODY) return 'out';
  if (!match || match.result.kind === 'bye') return 'waiting';
  if (goesOn(match) === NOBODY) return 'playing';
  return seed === goesOn(match) ? 'through' : 'out';
}

function bracketPicture(locale: Locale, record: TournamentRecord): Picture {
  const t = say.in(locale);
  const names = pictureNames(
    locale,
    record.players.map(({ seed }) => personOf(record, seed)),
  );
  const depth = bracketDepth(record.players.length);
  const first = Math.max(1, depth - MOST_STAGES + 1);
  const stages = Array.from({ length: depth - first + 1 }, (_, column) => {
    const matches = matchesIn(record, first + column);
    return bracketPairs(record, first + column).map((expected, slot) => {
      const match = matches[slot];
      return mapPair(match?.seeds ?? expected, (seed, side) => ({
        name: names[seed - 1] ?? (match ? t('picture.bye') : '?'),
        score: match?.result.kind === 'played' ? String(match.result.scores[side]) : '',
        standing: standingIn(match, seed),
      }));
    });
  });
  const stage = lastStageOf(record);
  const matches = matchesIn(record, stage).map((match) => matchLine(locale, record, match, plainName));
  const alt = t('picture.bracket', { stage: stageName(locale, record, stage), matches: matches.join('; ') });
  return { alt: fit(alt, LONGEST_ALT), draw: () => drawBracket(stages, t('stage.final')) };
}

function tablePicture(locale: Locale, record: TournamentRecord): Picture {
  const t = say.in(locale);
  const standings = standingsOf(record).slice(0, MOST_ROWS);
  const names = pictureNames(
    locale,
    standings.map(({ seed }) => personOf(record, seed)),
  );
  const rows = standings.map((standing, index) => ({
    name: names[index] as string,
    wins: winsOf(standing).toLocaleString(locale),
    spread: signed(standing.spread),
    isWinner: index === 0 && record.winnerId !== null,
  }));
  const order = standings.map(({ place, seed }) => `${place}. ${nameOf(locale, record, seed, plainName)}`);
  return {
    alt: fit(t('picture.standings', { order: order.join(', ') }), LONGEST_ALT),
    draw: () => drawStandings({ wins: t('picture.wins'), spread: t('picture.spread') }, rows),
  };
}

export function pictureOf(locale: Locale, record: TournamentRecord): Picture {
  return (record.format === 'knockout' ? bracketPicture : tablePicture)(locale, record);
}
