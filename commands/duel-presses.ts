// The buttons and the form of a duel between members.
import type { ButtonInteraction, ModalSubmitInteraction } from 'discord.js';
import { disputeDuel } from '../src/actions/disputes.ts';
import { type DuelProblem, inviteToRematch, moveInDuel } from '../src/actions/duels.ts';
import { sideOf } from '../src/core/duel.ts';
import { type Move, roundToPlay } from '../src/core/duel-rules.ts';
import { SIDES } from '../src/core/word-duel.ts';
import type { Context, Press } from '../src/discord/command.ts';
import { isOnPrivateMessage, replace, reply } from '../src/discord/reply.ts';
import { findDuel, readDuelRecord } from '../src/storage/duels.ts';
import { findMemberId } from '../src/storage/members.ts';
import { caseProblemView, joinedCaseView } from '../src/views/cases.ts';
import type { CustomId } from '../src/views/custom-id.ts';
import { INVITATION_CLOSED, rackIsOut, sealedView, userIdsOf } from '../src/views/duel.ts';
import { playRefusal } from '../src/views/duel-problems.ts';
import { playForm } from '../src/views/rack.ts';
import { publishCase } from './shared/cases.ts';
import { publishDuel } from './shared/duels.ts';
import { actorOf, originOf } from './shared/members.ts';

export const DUEL_ACTIONS = ['accept', 'decline', 'withdraw', 'play', 'next', 'rematch', 'dispute'] as const;

/** Every press is on the duel's own message, except Withdraw on a private refusal. */
async function showDuel(interaction: Press, { posts }: Context, id: string): Promise<void> {
  if (!interaction.isButton() || !isOnPrivateMessage(interaction)) return posts.update(interaction, id);
  await replace(interaction, INVITATION_CLOSED);
  await posts.refresh(id);
}

async function refuse(interaction: Press, context: Context, id: string, problem: DuelProblem): Promise<void> {
  // The message may be behind because it could not be edited. This press brings a fresh token to edit it with.
  if (problem.code === 'moved-on') await showDuel(interaction, context, id);
  await reply(interaction, playRefusal(problem));
}

async function pingTheOther(interaction: Press, { db, posts }: Context, id: string): Promise<void> {
  const record = await readDuelRecord(db, id);
  if (record?.duel.phase !== 'playing') return;
  const waiting = userIdsOf(record, SIDES).filter((userId) => userId !== interaction.user.id);
  if (waiting.length === 0) return;
  const ping = rackIsOut(record.duel, waiting);
  // Their time is running even if Discord refused the answer to this press.
  await (interaction.deferred ? reply(interaction, ping) : posts.announce(originOf(interaction).channelId, ping));
}

async function move(interaction: Press, context: Context, id: string, made: Move): Promise<void> {
  const moved = await moveInDuel(context, actorOf(interaction), id, made);
  if (!moved.ok) return refuse(interaction, context, id, moved.problem);
  const { before, duel, memberId } = moved.value;
  try {
    await showDuel(interaction, context, id);
  } finally {
    if (duel.rounds.length > before.duel.rounds.length) await pingTheOther(interaction, context, id);
  }
  const side = sideOf(duel, memberId);
  const sealed = duel.phase === 'playing' && side !== undefined && duel.rounds.at(-1)?.plays[side];
  if (sealed) await reply(interaction, sealedView(duel, sealed));
}

async function askForWord(interaction: ButtonInteraction, context: Context, id: string, round: number): Promise<void> {
  const actor = actorOf(interaction);
  const stored = await findDuel(context.db, actor.guildId, id);
  if (!stored) return refuse(interaction, context, id, { code: 'moved-on' });
  const open = roundToPlay(stored.duel, (await findMemberId(context.db, actor)) ?? '', round);
  if (!open.ok) return refuse(interaction, context, id, open.problem);
  await interaction.showModal(playForm(interaction.customId, open.value.round.rack));
}

async function rematch(interaction: ButtonInteraction, context: Context, id: string): Promise<void> {
  const opened = await inviteToRematch(context, actorOf(interaction), originOf(interaction), id);
  if (!opened.ok) return refuse(interaction, context, id, opened.problem);
  await publishDuel(interaction, context, opened);
  await context.posts.refresh(id);
}

async function dispute(interaction: ButtonInteraction, context: Context, id: string): Promise<void> {
  const opened = await disputeDuel(context, actorOf(interaction), originOf(interaction), id);
  if (opened.ok) await publishCase(interaction, context, opened.value);
  else if (opened.problem.code === 'case-open') await reply(interaction, joinedCaseView(opened.problem));
  else if (opened.problem.code === 'already-ruled' || opened.problem.code === 'too-many-cases')
    await reply(interaction, caseProblemView(opened.problem));
  else return refuse(interaction, context, id, opened.problem);
  await context.posts.refresh(id);
}

export function pressInDuel(
  interaction: ButtonInteraction,
  context: Context,
  { action, args: [id = '', round] }: CustomId,
): Promise<void> {
  const type = action as (typeof DUEL_ACTIONS)[number];
  if (type === 'play') return askForWord(interaction, context, id, Number(round));
  if (type === 'rematch') return rematch(interaction, context, id);
  if (type === 'dispute') return dispute(interaction, context, id);
  return move(interaction, context, id, type === 'next' ? { type, round: Number(round) } : { type });
}

export function submitInDuel(
  interaction: ModalSubmitInteraction,
  context: Context,
  { args: [id = '', round] }: CustomId,
): Promise<void> {
  return move(interaction, context, id, {
    type: 'play',
    round: Number(round),
    word: interaction.fields.getTextInputValue('word'),
  });
}
