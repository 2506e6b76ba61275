import type { ChatInputCommandInteraction } from 'discord.js';
import { disputeWord } from '../src/actions/disputes.ts';
import { caseToRule, ruleOnCase } from '../src/actions/rulings.ts';
import { type Decision, MAX_REASON_LENGTH, type RulingProblem } from '../src/core/records.ts';
import type { Command, Context, Press } from '../src/discord/command.ts';
import { isOnPrivateMessage, replace, reply } from '../src/discord/reply.ts';
import { pageOfOpenCases } from '../src/storage/cases.ts';
import { CASES_A_PAGE, caseProblemView, openCasesView, RULING_REFUSALS, reasonForm } from '../src/views/cases.ts';
import { ROUND_OPEN } from '../src/views/faults.ts';
import { rulingView } from '../src/views/rulings.ts';
import { publishCase } from './shared/cases.ts';
import { inServers, slash, textOption, tilesOption, wordOption } from './shared/definition.ts';
import { isBarred } from './shared/lookups.ts';
import { actorOf, isModerator, originOf } from './shared/members.ts';
import { freeText, subjectOf } from './shared/options.ts';

/** Allow and Reject stand on a case's public card, and on the private list of open cases. */
async function updatePressedMessage(interaction: Press, { db, posts }: Context, caseId: string): Promise<void> {
  if (!isOnPrivateMessage(interaction)) return posts.update(interaction, caseId);
  const open = await pageOfOpenCases(db, actorOf(interaction).guildId, { index: 0, size: CASES_A_PAGE });
  if (interaction.isButton() || interaction.isFromMessage()) await replace(interaction, openCasesView(open));
}

async function refuse(interaction: Press, context: Context, caseId: string, { code }: RulingProblem): Promise<void> {
  if (code === 'case-closed') await updatePressedMessage(interaction, context, caseId);
  await reply(interaction, RULING_REFUSALS[code]);
}

export const dispute = {
  data: inServers(slash('dispute', 'Ask the moderators to rule on a word'))
    .addStringOption(wordOption('The word'))
    .addStringOption(textOption('reason', 'Why it should, or should not, count', MAX_REASON_LENGTH))
    .addStringOption(tilesOption()),

  actions: ['allow', 'reject'] satisfies Decision[],

  async execute(interaction: ChatInputCommandInteraction, context) {
    if (await isBarred(interaction, context)) return reply(interaction, ROUND_OPEN);
    const subject = await subjectOf(interaction, context);
    if (!subject.ok) return reply(interaction, subject.problem);
    const typed = interaction.options.getString('reason') ?? '';
    if ([...typed].length > MAX_REASON_LENGTH) return reply(interaction, RULING_REFUSALS['bad-reason']);
    const opened = await disputeWord(
      context,
      actorOf(interaction),
      originOf(interaction),
      subject.value,
      freeText(typed) ?? null,
    );
    await (opened.ok
      ? publishCase(interaction, context, opened.value)
      : reply(interaction, caseProblemView(opened.problem)));
  },

  async button(interaction, context, { action, args: [caseId = ''] }) {
    if (!(await isModerator(interaction, context))) return reply(interaction, RULING_REFUSALS['not-a-moderator']);
    const open = await caseToRule(context, actorOf(interaction), caseId);
    await (open.ok
      ? interaction.showModal(reasonForm(open.value, action as Decision))
      : refuse(interaction, context, caseId, open.problem));
  },

  async modal(interaction, context, { action, args: [caseId = ''] }) {
    // Checked again: a role can be taken away while the form is open.
    if (!(await isModerator(interaction, context))) return reply(interaction, RULING_REFUSALS['not-a-moderator']);
    const reason = freeText(interaction.fields.getTextInputValue('reason'));
    if (!reason) return reply(interaction, RULING_REFUSALS['bad-reason']);
    const ruled = await ruleOnCase(context, actorOf(interaction), caseId, { verdict: action as Decision, reason });
    if (!ruled.ok) return refuse(interaction, context, caseId, ruled.problem);

    await updatePressedMessage(interaction, context, caseId);
    const onCard = !isOnPrivateMessage(interaction);
    if (!onCard) await reply(interaction, { ...rulingView(ruled.value.ruling), private: true });
    await context.posts.refresh(...ruled.value.changedPosts.filter((id) => !onCard || id !== caseId));
  },
} satisfies Command;
