// The card in the channel, on which members join.
import { channelMention } from 'discord.js';
import { COLORS, primary, success, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { escapeTitle } from '../../../platform/text/member-text.ts';
import { lines, showDeadline, showPerson, tilesFooter } from '../../../platform/text/phrases.ts';
import { TOURNAMENT } from '../controls.ts';
import { say } from '../messages.ts';
import type { TournamentRecord } from '../record.ts';
import { MOST_WHO_ALL_MEET, stageCountOf } from '../rules/next-step.ts';
import { roundRobinStages } from '../rules/round-robin.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../rules/state.ts';
import { isLive, RACKS_A_DUEL } from '../tournament.ts';
import { manageButton, myMatchButton, nameOf, plainTitle } from './parts.ts';

/** Leaves room for the rest of a description. */
const LONGEST_ROSTER = 3000;

function formatLine(locale: Locale, record: TournamentRecord): string {
  const t = say.in(locale);
  const { format, stages, phase, players } = record;
  if (format === 'knockout') return t('format.knockout');
  if (stages !== null && phase === 'joining') return t('format.stages', { n: stages });
  if (players.length > MOST_WHO_ALL_MEET || stages !== null) {
    const n = stageCountOf(record);
    if (n < roundRobinStages(players.length)) return t('format.stages', { n });
  }
  return t('format.all-meet');
}

function roster(locale: Locale, record: TournamentRecord): string {
  const t = say.in(locale);
  const names = record.players.map(({ seed, withdrawn }) => {
    const name = nameOf(locale, record, seed);
    return withdrawn ? t(`withdrawn.${withdrawn}`, { name }) : name;
  });
  const shown = names.filter((_, index) => names.slice(0, index + 1).join(', ').length <= LONGEST_ROSTER);
  const more = names.length - shown.length;
  return lines(
    `**${t(record.matches.length > 0 || record.phase === 'going' ? 'roster.seeded' : 'roster', { n: names.length })}**`,
    names.length > 0 && [...shown, ...(more > 0 ? [t('roster.more', { n: more })] : [])].join(', '),
  );
}

function newsLine(locale: Locale, record: TournamentRecord): string {
  const t = say.in(locale);
  const { phase, players, people, organiserId, winnerId, threadId, dueAt = record.at } = record;
  if (phase === 'going') return threadId ? t('card.in-thread', { thread: channelMention(threadId) }) : t('card.going');
  if (phase === 'over')
    return winnerId ? t('card.won', { name: showPerson(locale, people.get(winnerId)) }) : t('ended.void');
  if (phase !== 'joining') return t(`ended.${phase}`);
  const [organiser, when] = [showPerson(locale, people.get(organiserId)), showDeadline(dueAt)];
  const missing = FEWEST_PLAYERS - players.length;
  return lines(
    t('card.joining', { organiser }),
    missing > 0 && t('card.missing', { n: missing }),
    t('card.lapses', { when }),
  );
}

export function cardView(record: TournamentRecord): View {
  const { id, phase, play, pace, tiles, players } = record;
  return (locale) => {
    const t = say.in(locale);
    const terms = lines(
      formatLine(locale, record),
      play === 'in-person' ? t('play.in-person') : t(`play.${play}.${pace}`, { racks: RACKS_A_DUEL }),
      play !== 'in-person' && pace === 'live' && isLive(record) && t('play.live-note'),
    );
    const leave = { label: t('leave'), id: TOURNAMENT.leave.id({ id, step: 'ask' }) };
    const cancel = { label: t('cancel'), id: TOURNAMENT.cancel.id({ id, step: 'ask' }) };
    const join = { ...success(t('join'), TOURNAMENT.join.id({ id })), disabled: players.length === MOST_PLAYERS };
    const buttons = [
      [phase === 'joining' ? join : record.postedStage > 0 && myMatchButton(locale, record), leave],
      [phase === 'joining' && primary(t('start'), TOURNAMENT.start.id({ id })), manageButton(locale, record), cancel],
    ];
    return {
      embed: {
        title: `🏆 ${escapeTitle(plainTitle(locale, record))}`,
        description: [terms, roster(locale, record), newsLine(locale, record)].join('\n\n'),
        color: isLive(record) ? COLORS.waiting : phase === 'over' ? COLORS.wood : COLORS.closed,
        footer: play === 'in-person' ? undefined : tilesFooter(locale, { key: tiles }),
      },
      buttons: isLive(record) ? buttons : [],
    };
  };
}
