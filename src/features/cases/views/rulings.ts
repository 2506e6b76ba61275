import { COLORS, field, notice, pageButtons, success, type View } from '../../../platform/discord/view.ts';
import { csvOf } from '../../../platform/text/csv.ts';
import { clip } from '../../../platform/text/member-text.ts';
import { lines, listOf, setName, tilesFooter } from '../../../platform/text/phrases.ts';
import type { Ruling } from '../../lexicon/index.ts';
import { RULING } from '../controls.ts';
import type { Listing } from '../lists.ts';
import { say } from '../messages.ts';
import type { Ruled } from '../moderation.ts';
import type { Subjects } from '../subjects.ts';
import { consequenceLines, leftAloneLine } from './consequences.ts';
import { reasonLine, ruledWord, rulingEmbed, rulingLine } from './ruling-lines.ts';

/** Says which tile set a command took, if that was not plain. */
export function withSetNote(view: View, { set, isInferred, otherSets }: Subjects): View {
  if (!isInferred && otherSets.length === 0) return view;
  return (locale) => {
    const others = otherSets.map((other) => `${setName(locale, other)} (\`tiles:${other.key}\`)`);
    const values = { set: setName(locale, set), others: listOf(locale, others) };
    const note = say(isInferred ? 'set.inferred' : 'set.others', values)(locale);
    const message = view(locale);
    return { ...message, embed: { ...message.embed, description: lines(note, message.embed.description) } };
  };
}

export function ruledView(ruled: Ruled): View {
  const { rulings, names, inflections, leftAlone, isSecret } = ruled;
  return (locale) => {
    const t = say.in(locale);
    const [first] = rulings;
    const several = rulings.length > 1;
    const embed = rulingEmbed(
      locale,
      first,
      names,
      several && `**${rulings.map((ruling) => ruledWord(ruling, 15)).join(', ')}**`,
      first.verdict === 'remove' && t('list-decides'),
      ...consequenceLines(locale, ruled),
    );
    const fields = [
      ...field(t('inflections'), clip(inflections.join(', '), 1024)),
      ...field(t('not-changed'), leftAloneLine(locale, leftAlone)),
    ];
    const title = several ? t('several', { n: rulings.length, verdict: first.verdict }) : embed.title;
    const inflect = RULING.inflect.id({ first: first.number, count: rulings.length });
    return {
      embed: { ...embed, title, fields },
      buttons: [[inflections.length > 0 && success(t('allow-these'), inflect)]],
      private: isSecret,
    };
  };
}

export function rulingListView(page: Listing<Ruling>): View {
  if (page.items.length === 0) return notice(say('no-rulings'), COLORS.closed);
  return (locale) => {
    const t = say.in(locale);
    const fields = page.items.map((ruling) => ({
      name: `${ruledWord(ruling)} (${setName(locale, { key: ruling.tiles })})`,
      value: lines(rulingLine(locale, ruling), reasonLine(locale, ruling, page.names, 200)),
    }));
    return {
      embed: {
        title: t('in-force'),
        fields,
        color: COLORS.wood,
        footer: { text: t('newest-first', { page: page.index + 1 }) },
      },
      buttons: [pageButtons(locale, page, (index) => RULING.list.id({ page: index }))],
      private: true,
    };
  };
}

export function historyView(page: Listing<Ruling>): View {
  const [first] = page.items;
  if (!first) return notice(say('no-history'), COLORS.closed);
  return (locale) => {
    const t = say.in(locale);
    // The reason has a field to itself, as it may fill one.
    const fields = page.items.flatMap((ruling) => [
      ...field(t('ruling-number', ruling), rulingLine(locale, ruling)),
      ...field(t('reason'), reasonLine(locale, ruling, page.names)),
    ]);
    const set = tilesFooter(locale, { key: first.tiles }).text;
    const footer = { text: `${set} · ${t('newest-first', { page: page.index + 1 })}` };
    return {
      embed: { title: t('history', { word: ruledWord(first) }), fields, color: COLORS.wood, footer },
      buttons: [pageButtons(locale, page, (index) => RULING.history.id({ page: index, number: first.number }))],
      private: true,
    };
  };
}

export function rulingExportView(rulings: readonly Ruling[]): View {
  const data = csvOf(
    ['word', 'tiles', 'verdict', 'reason', 'moderator', 'date', 'case', 'in_force'],
    rulings.map(({ word, tiles, verdict, reason, by, at, caseNumber, inForce }) => [
      ...[word, tiles, verdict, reason, by.name],
      ...[new Date(at).toISOString(), caseNumber, inForce ? 'yes' : 'no'],
    ]),
  );
  return (locale) => ({ ...notice(say('exported'), COLORS.wood)(locale), file: { name: 'rulings.csv', data } });
}
