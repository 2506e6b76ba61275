import type { ChatInputCommandInteraction } from 'discord.js';
import { removeRuling, ruleOnWord } from '../src/actions/rulings.ts';
import { MAX_REASON_LENGTH } from '../src/core/records.ts';
import type { Command, Context } from '../src/discord/command.ts';
import { deferPrivately, replace, reply } from '../src/discord/reply.ts';
import { pageOfOpenCases } from '../src/storage/cases.ts';
import { allRulings, pageOfHistory, pageOfRulings, rulingByNumber, type Subject } from '../src/storage/rulings.ts';
import { CASES_A_PAGE, openCasesView, RULING_REFUSALS } from '../src/views/cases.ts';
import { GONE } from '../src/views/faults.ts';
import {
  HISTORY_A_PAGE,
  historyView,
  RULINGS_A_PAGE,
  rulingExportView,
  rulingListView,
  rulingView,
} from '../src/views/rulings.ts';
import type { View } from '../src/views/view.ts';
import { inServers, slash, textOption, tilesOption, wordOption } from './shared/definition.ts';
import { actorOf, isModerator } from './shared/members.ts';
import { freeText, subjectOf } from './shared/options.ts';

async function listPage({ db }: Context, guildId: string, list: string, index: number): Promise<View> {
  return list === 'open'
    ? openCasesView(await pageOfOpenCases(db, guildId, { index, size: CASES_A_PAGE }))
    : rulingListView(await pageOfRulings(db, guildId, { index, size: RULINGS_A_PAGE }));
}

async function historyPage({ db }: Context, subject: Subject, index: number): Promise<View> {
  return historyView(await pageOfHistory(db, subject, { index, size: HISTORY_A_PAGE }));
}

async function set(interaction: ChatInputCommandInteraction, context: Context, subject: Subject): Promise<void> {
  const reason = freeText(interaction.options.getString('reason', true));
  if (!reason) return reply(interaction, RULING_REFUSALS['bad-reason']);
  const verdict = interaction.options.getString('verdict', true) === 'allow' ? 'allow' : 'reject';
  const ruled = await ruleOnWord(context, actorOf(interaction), subject, { verdict, reason });
  if (!ruled.ok) return reply(interaction, RULING_REFUSALS[ruled.problem.code]);
  await reply(interaction, rulingView(ruled.value.ruling));
  await context.posts.refresh(...ruled.value.changedPosts);
}

async function remove(interaction: ChatInputCommandInteraction, context: Context, subject: Subject): Promise<void> {
  const removed = await removeRuling(context, actorOf(interaction), subject);
  await reply(interaction, removed.ok ? rulingView(removed.value) : RULING_REFUSALS[removed.problem.code]);
}

export const ruling = {
  data: inServers(slash('ruling', 'This server’s rulings on words'))
    .addSubcommand((command) =>
      command
        .setName('set')
        .setDescription('Moderators: allow or reject a word')
        .addStringOption(wordOption('The word'))
        .addStringOption((option) =>
          option
            .setName('verdict')
            .setDescription('Whether it counts')
            .setRequired(true)
            .addChoices({ name: 'allow', value: 'allow' }, { name: 'reject', value: 'reject' }),
        )
        .addStringOption(textOption('reason', 'Why; everyone sees this', MAX_REASON_LENGTH).setRequired(true))
        .addStringOption(tilesOption()),
    )
    .addSubcommand((command) =>
      command
        .setName('remove')
        .setDescription('Moderators: let the word list decide again')
        .addStringOption(wordOption('The word'))
        .addStringOption(tilesOption()),
    )
    .addSubcommand((command) => command.setName('list').setDescription('The rulings in force'))
    .addSubcommand((command) =>
      command
        .setName('history')
        .setDescription('Every ruling on a word')
        .addStringOption(wordOption('The word'))
        .addStringOption(tilesOption()),
    )
    .addSubcommand((command) => command.setName('open').setDescription('The cases that wait for a moderator'))
    .addSubcommand((command) => command.setName('export').setDescription('Every ruling, as a CSV file')),

  actions: ['list', 'open', 'history'],

  async execute(interaction: ChatInputCommandInteraction, context) {
    const { guildId } = actorOf(interaction);
    const subcommand = interaction.options.getSubcommand();
    if (subcommand === 'list' || subcommand === 'open')
      return reply(interaction, await listPage(context, guildId, subcommand, 0));
    if (subcommand === 'export') {
      await deferPrivately(interaction);
      return reply(interaction, rulingExportView(await allRulings(context.db, guildId)));
    }
    if (!['history', 'set', 'remove'].includes(subcommand)) return reply(interaction, GONE);

    const subject = await subjectOf(interaction, context);
    if (!subject.ok) return reply(interaction, subject.problem);
    if (subcommand === 'history') return reply(interaction, await historyPage(context, subject.value, 0));
    if (!(await isModerator(interaction, context))) return reply(interaction, RULING_REFUSALS['not-a-moderator']);
    await (subcommand === 'set' ? set : remove)(interaction, context, subject.value);
  },

  async button(interaction, context, { action, args: [page, number] }) {
    const { guildId } = actorOf(interaction);
    if (action !== 'history') return replace(interaction, await listPage(context, guildId, action, Number(page)));
    const sample = await rulingByNumber(context.db, guildId, Number(number));
    await (sample
      ? replace(interaction, await historyPage(context, { ...sample, guildId }, Number(page)))
      : reply(interaction, GONE));
  },
} satisfies Command;
