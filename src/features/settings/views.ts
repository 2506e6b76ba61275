import { channelMention, roleMention } from 'discord.js';
import { TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { type Button, COLORS, field, notice, refusal, type View } from '../../platform/discord/view.ts';
import { type Locale, languageName } from '../../platform/text/locales.ts';
import { showText } from '../../platform/text/member-text.ts';
import { lines, setName, showDate } from '../../platform/text/phrases.ts';
import { hasBuiltInList } from '../../words/built-in.ts';
import { channelThatRefused } from '../daily/index.ts';
import { aboutListLine } from '../lexicon/index.ts';
import type { SettingsProblem, SetUp } from './actions.ts';
import { SETTINGS } from './controls.ts';
import { say } from './messages.ts';

function builtInLine(locale: Locale, set: TileSet): string {
  const line = say(hasBuiltInList(set) ? 'built-in' : 'no-list', { set: setName(locale, set), key: set.key })(locale);
  return lines(line, aboutListLine(locale, set));
}

export function settingsView({ settings, uploads, ownTiles }: SetUp, title: 'title' | 'saved'): View {
  const { tiles, moderatorRoleId, timeZone, casesChannelId, announceChannelId, language } = settings;
  const refused = channelThatRefused(settings);
  return (locale) => {
    const t = say.in(locale);
    const setLine = (key: TileSetKey): string => `${setName(locale, { key })} (\`${key}\`)`;
    const channel = (id: string | null | undefined): string => (id ? channelMention(id) : t('off'));
    const lists = uploads.map(({ tiles: key, name, wordCount, at }) =>
      t('upload', {
        set: setName(locale, { key }),
        name: showText(name, undefined, 30),
        n: wordCount,
        date: showDate(at),
      }),
    );
    const description = lines(
      `**${t('word-lists')}**`,
      !uploads.some((upload) => upload.tiles === tiles) && builtInLine(locale, TILE_SETS[tiles]),
      ...lists,
    );
    const fields = [
      ...field(t('tiles'), setLine(tiles)),
      ...field(t('own-tiles'), ownTiles && setLine(ownTiles)),
      ...field(
        t('moderators'),
        moderatorRoleId ? t('moderators.role', { role: roleMention(moderatorRoleId) }) : t('moderators.default'),
      ),
      ...field(t('time-zone'), `\`${timeZone}\``),
      ...field(t('language'), language ? languageName(language) : t('language.default')),
      ...field(t('cases'), channel(casesChannelId)),
      ...field(
        t('announce'),
        refused ? t('announce.refused', { channel: channel(refused) }) : channel(announceChannelId),
      ),
    ];
    return { embed: { title: t(title), description, fields, color: COLORS.wood }, private: true };
  };
}

export function setUpButtons(locale: Locale): Button[] {
  const t = say.in(locale);
  return [
    { label: t('announce-here'), id: SETTINGS.announceHere.id({}) },
    { label: t('cases-here'), id: SETTINGS.casesHere.id({}) },
  ];
}

export function announcingView(channelId: string, { settings }: SetUp): View {
  return notice(say('announcing', { channel: channelMention(channelId), zone: `\`${settings.timeZone}\`` }));
}

export function sendingCasesView(channelId: string): View {
  return (locale) => ({
    ...notice(say('sending-cases', { channel: channelMention(channelId) }))(locale),
    menu: { id: SETTINGS.moderators.id({}), placeholder: say('pick-role')(locale), of: 'roles' },
  });
}

export function moderatorsView(roleId: string): View {
  return notice(say('role-set', { role: roleMention(roleId) }));
}

export function ownTilesView(key: TileSetKey | undefined): View {
  return notice((locale) => (key ? say('own-set', { set: setName(locale, { key }) }) : say('own-cleared'))(locale));
}

export function settingsRefusal(problem: SettingsProblem): View {
  if (problem.code === 'cannot-post') return refusal(say(problem.code, { channel: channelMention(problem.channelId) }));
  if (problem.code !== 'bad-time-zone') return refusal(say(problem.code));
  const zones = (problem.likely.length > 0 ? problem.likely : ['America/Chicago'])
    .map((zone) => `\`${zone}\``)
    .join(', ');
  return refusal(say(problem.code, { typed: showText(problem.typed, undefined, 60), zones }));
}
