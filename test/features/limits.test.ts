import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findWords } from '../../src/core/graph/find-words.ts';
import { duelWords } from '../../src/core/tiles/loose-scoring.ts';
import { parsePlay, plainPlay } from '../../src/core/tiles/notation.ts';
import { scoreLetters, scorePlay } from '../../src/core/tiles/scoring.ts';
import { readTiles } from '../../src/core/tiles/spelling.ts';
import { parseStart } from '../../src/core/tiles/square-notation.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { partsOf } from '../../src/discord/message.ts';
import { parseQuery } from '../../src/features/lookups/find-query.ts';
import { scoreChat } from '../../src/features/scoring/chat-words.ts';
import { checked, FORM, MESSAGE } from '../../src/simulator/limits.ts';
import { caseCard, caseNotice, openCasesView, reasonForm } from '../../src/views/cases.ts';
import { chatScoresView } from '../../src/views/chat-scores.ts';
import { dailyView } from '../../src/views/daily.ts';
import { duelView } from '../../src/views/duel.ts';
import { defineView, findView, judgeView } from '../../src/views/lookups.ts';
import { playForm } from '../../src/views/rack.ts';
import { historyView, rulingListView, rulingView } from '../../src/views/rulings.ts';
import { scoreView } from '../../src/views/score.ts';
import { leaderboardView } from '../../src/views/standings.ts';
import { tryAgainForm, tryAgainView } from '../../src/views/try-again.ts';
import { wordDuelView } from '../../src/views/word-duel.ts';
import { invalidInput } from '../../src/views/word-problems.ts';
import { anySet, anyText, setAndWord } from '../support/arbitraries.ts';
import { builtInLexicon } from '../support/words.ts';

async function expectToFit(...views) {
  for (const { picture, ...view } of views) {
    const parts = await partsOf(view);
    expect(() => checked(MESSAGE, { ...parts, attachments: [{ id: 0, description: picture?.alt }] })).not.toThrow();
  }
}

const ID = '00000000-0000-0000-0000-000000000000';
const filling = (length) => fc.constantFrom('*', '😀', 'a', '\\').map((character) => character.repeat(length));
const person = filling(32).map((name) => ({ userId: '1'.repeat(19), name }));
const pageOf = (item, size) => ({ index: 1, size, hasNext: true, items: Array(size).fill(item) });
const withLongName = (set) => ({
  ...builtInLexicon(set),
  list: { ...builtInLexicon(TILE_SETS.en).list, name: '*'.repeat(60), uploadId: ID },
});

test('every score and every error fits', async () => {
  const at = fc.option(fc.constantFrom('1A', 'H8', 'O15'), { nil: undefined });
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.tuple(anySet, anyText), setAndWord),
      anyText,
      at,
      async ([set, text], other, square) => {
        const options = { tiles: set.key, start: square && parseStart(square).value, private: true };
        const play = parsePlay(set, text);
        const scored = play.ok ? scorePlay(set, play.value, options.start) : play;
        const lexicon = withLongName(set);
        const wrongSquare = parseStart(other);
        await expectToFit(
          scored.ok
            ? scoreView(set, scored.value, options.start, lexicon)
            : tryAgainView(scored.problem, text, options),
          wordDuelView(set, duelWords(set, [text, other]), lexicon),
          chatScoresView(
            set,
            scoreChat(set, Array.from({ length: 40 }, (_, index) => text.slice(index)).join(' ')),
            lexicon,
          ),
          ...(wrongSquare.ok ? [] : [invalidInput(wrongSquare.problem)]),
        );
        checked(FORM, tryAgainForm(text, options));
      },
    ),
    { numRuns: 500 },
  );
});

test('every look-up, case and ruling fits', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('ﬃ'.repeat(99), 'w'.repeat(99), 'cat'),
      filling(500),
      person,
      async (typed, reason, by) => {
        const set = TILE_SETS.wwf;
        const lexicon = withLongName(set);
        const { tiles } = readTiles(set, typed);
        const entry = {
          id: ID,
          guildId: by.userId,
          number: 99_999,
          tiles: set.key,
          word: tiles.join(''),
          reason,
          by,
          at: 2e12,
        };
        const ruling = { ...entry, verdict: 'reject', caseNumber: 99_999 };
        const definition = { text: reason + reason, source: 'upload' };
        await expectToFit(
          judgeView(lexicon, Array(8).fill(entry.word), true),
          defineView(lexicon, scoreLetters(set, plainPlay(tiles)), Array(4).fill(definition)),
          caseCard({ case: entry, lexicon, definition, earlier: ruling, ruling }),
          caseNotice(entry, { guildId: by.userId, channelId: by.userId, messageId: by.userId }),
          openCasesView({ ...pageOf(entry, 4), items: [1, 2, 3, 4].map((number) => ({ ...entry, id: ID + number })) }),
          rulingView(ruling),
          rulingListView(pageOf(ruling, 10)),
          historyView(pageOf(ruling, 4)),
        );
        checked(FORM, reasonForm(entry, 'reject'));
      },
    ),
    { numRuns: 40 },
  );
});

test('the longest search fits, with its buttons', async () => {
  const lexicon = builtInLexicon();
  const query = parseQuery(lexicon.set, 'aeinrstlodcpu??', '*?'.repeat(15).concat('*')).value;
  const best = findWords(lexicon, { rack: query.rack });
  await expectToFit(findView(lexicon, query, { best, total: best.length }, 100));
});

test('the fullest duel, daily and leaderboard fit', async () => {
  await fc.assert(
    fc.asyncProperty(person, fc.constantFrom('playing', 'between', 'finished'), async (by, phase) => {
      const rack = Array(7).fill('L·L');
      const play = { tiles: rack.map((tile) => ({ tile, blank: true })), points: 120, valid: true, disputed: true };
      const rounds = Array(5).fill({ rack, plays: [play, play], revealed: true, best: play });
      const seats = [
        { kind: 'member', member: 'a' },
        { kind: 'member', member: 'a' },
      ];
      const duel = { tiles: 'ca', host: 'a', seats, roundCount: 5, phase, ready: [false, false], rounds, dueAt: 2e12 };
      const own = { id: ID, day: '2027-01-01', by, dueAt: null, play, valid: true, points: 120, streak: 1000 };
      const plays = Array(10).fill(own);
      await expectToFit(
        duelView({ id: ID, duel, people: new Map([['a', by]]), rating: Array(2).fill({ before: 1200, change: -16 }) }),
        dailyView({
          own,
          rack: { tiles: 'ca', rack },
          standings: plays,
          rank: 1,
          yesterday: { rack: { tiles: 'ca', rack }, plays, best: play },
        }),
        leaderboardView(pageOf({ by, rating: 1200, wins: 1e5, losses: 1e5, ties: 1e5 }, 10)),
      );
      checked(FORM, playForm(`duel:play:${ID}:5`, rack));
    }),
    { numRuns: 20 },
  );
});
