// The one message of a duel between members, in each of its phases.
import { ButtonStyle } from 'discord.js';
import { awaited, type Duel, duelOutcome, type Round, takesDisputes, totalsOf } from '../core/duel.ts';
import type { RackPlay } from '../core/rack.ts';
import type { DuelRecord } from '../core/records.ts';
import { TILE_SETS } from '../core/tiles/tile-sets.ts';
import { OUTCOME_WORDS, SIDES, type Side } from '../core/word-duel.ts';
import { customId } from './custom-id.ts';
import { memberName, playerName, ratingField, revealPicture, roundFields } from './duel-reveal.ts';
import { playedWord, rackBrief, rackPicture } from './rack.ts';
import { tilesFooter } from './score.ts';
import { count, lines, listOf, points, showDeadline } from './text.ts';
import { type Button, COLORS, notice, primary, type View } from './view.ts';

const ENDINGS = {
  declined: 'The invitation was declined.',
  withdrawn: 'The invitation was withdrawn.',
  lapsed: 'The invitation lapsed: it was not accepted within 10 minutes.',
  void: 'The duel could not start: the word list no longer gives a rack.',
};

export const INVITATION_CLOSED = notice('That invitation is no longer open', 'You can start another with `/duel`.');

export function userIdsOf({ duel, people }: DuelRecord, sides: readonly Side[]): string[] {
  return sides.flatMap((side) => {
    const seat = duel.seats[side];
    return (seat.kind === 'member' && people.get(seat.member)?.userId) || [];
  });
}

function playersLines(record: DuelRecord, withTotals: boolean): string {
  const totals = totalsOf(record.duel);
  return lines(
    ...SIDES.map(
      (side) => `Player ${side + 1}: **${playerName(record, side)}**${withTotals ? `, ${points(totals[side])}` : ''}`,
    ),
  );
}

function waitingLine(record: DuelRecord, task: string): string {
  const names = new Set(awaited(record.duel).map((side) => playerName(record, side)));
  return `⏳ Waiting for ${listOf([...names])} to ${task}, until ${showDeadline(record.duel.dueAt as number)}.`;
}

function disputeButton({ id, duel }: DuelRecord): Button[] {
  return takesDisputes(duel) ? [{ label: 'Dispute', id: customId('duel', 'dispute', id) }] : [];
}

function roundTitle(duel: Duel): string {
  return duel.roundCount > 1 ? `Duel: round ${duel.rounds.length} of ${duel.roundCount}` : 'Duel';
}

function invitation(record: DuelRecord): View {
  const { id, duel } = record;
  const host = memberName(record, duel.host);
  const description = lines(
    playersLines(record, false),
    `${host} proposes ${count(duel.roundCount, 'round')}: the same seven tiles for both, 3 minutes, and words sealed until the reveal.`,
    waitingLine(record, 'accept'),
  );
  const buttons: Button[] = [
    { label: 'Accept', id: customId('duel', 'accept', id), style: ButtonStyle.Success },
    { label: 'Decline', id: customId('duel', 'decline', id), style: ButtonStyle.Danger },
    { label: 'Withdraw', id: customId('duel', 'withdraw', id) },
  ];
  return {
    embed: { title: 'A duel?', description, color: COLORS.waiting },
    buttons: [buttons],
    ping: userIdsOf(record, awaited(duel)),
  };
}

function openRound(record: DuelRecord, { rack, plays }: Round): View {
  const { id, duel } = record;
  const set = TILE_SETS[duel.tiles];
  const sealed = SIDES.filter((side) => plays[side]).map((side) => `🔒 ${playerName(record, side)} has sealed a word.`);
  const description = lines(
    rackBrief(set, rack),
    '',
    playersLines(record, duel.rounds.length > 1),
    ...sealed,
    waitingLine(record, 'play'),
  );
  return {
    embed: { title: roundTitle(duel), description, fields: roundFields(record), color: COLORS.waiting },
    picture: rackPicture(set, rack),
    buttons: [[primary('Play word', customId('duel', 'play', id, duel.rounds.length))]],
  };
}

function betweenRounds(record: DuelRecord, round: Round): View {
  const { id, duel } = record;
  const description = lines(playersLines(record, true), waitingLine(record, 'press **Next rack**'));
  return {
    embed: { title: roundTitle(duel), description, fields: roundFields(record), color: COLORS.waiting },
    picture: revealPicture(duel, round),
    buttons: [[primary('Next rack', customId('duel', 'next', id, duel.rounds.length)), ...disputeButton(record)]],
  };
}

function result(record: DuelRecord, round: Round): View {
  const { id, duel } = record;
  const description = lines(
    playersLines(record, true),
    duel.rounds.length < duel.roundCount &&
      `The duel ended as it stood, after ${duel.rounds.length} of ${duel.roundCount} rounds.`,
    takesDisputes(duel) && `A word that was not valid can be disputed until ${showDeadline(duel.dueAt as number)}.`,
  );
  const rematch = duel.rematched ? [] : [primary('Rematch', customId('duel', 'rematch', id))];
  return {
    embed: {
      title: OUTCOME_WORDS[duelOutcome(duel)],
      description,
      fields: [...roundFields(record), ...ratingField(record)],
      color: COLORS.wood,
    },
    picture: revealPicture(duel, round),
    buttons: [[...rematch, ...disputeButton(record)]],
  };
}

function phaseView(record: DuelRecord): View {
  const { phase, rounds } = record.duel;
  const round = rounds.at(-1) as Round;
  if (phase === 'invited') return invitation(record);
  if (phase === 'playing') return openRound(record, round);
  if (phase === 'between') return betweenRounds(record, round);
  if (phase === 'finished') return result(record, round);
  return {
    embed: { title: 'No duel', description: lines(playersLines(record, false), ENDINGS[phase]), color: COLORS.closed },
  };
}

export function duelView(record: DuelRecord): View {
  const view = phaseView(record);
  return { ...view, embed: { ...view.embed, footer: tilesFooter(TILE_SETS[record.duel.tiles]) } };
}

/** An edit notifies nobody, so this goes out as a message of its own. */
export function rackIsOut(duel: Duel, userIds: readonly string[]): View {
  const description = `Your rack is out, in the duel’s message. Play by ${showDeadline(duel.dueAt as number)}.`;
  return { embed: { description, color: COLORS.waiting }, ping: userIds };
}

export function sealedView(duel: Duel, play: RackPlay): View {
  return notice(
    `Sealed: ${playedWord(TILE_SETS[duel.tiles], play)}`,
    `It scores ${points(play.points)} if the word list has it. Nobody sees it before the reveal.`,
  );
}
