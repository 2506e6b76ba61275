import { fail, ok, type Result } from '../../core/result.ts';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import { inGuild, saveSettings, settingsOf } from '../../platform/db/guilds.ts';
import type { Settings } from '../../platform/db/schema.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Channel } from '../../platform/discord/options.ts';
import type { Services } from '../../platform/feature.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { planAnnouncements } from '../daily/index.ts';
import { ownTilesOf, type Upload, uploadsInUse } from '../lexicon/index.ts';
import { likelyZones, parseTimeZone } from './time-zones.ts';

export const CLEARABLE = ['moderators', 'cases', 'announce', 'language'] as const;

export interface Wishes {
  readonly tiles?: TileSetKey;
  readonly moderators?: string;
  readonly timezone?: string;
  readonly cases?: Channel;
  readonly announce?: Channel;
  readonly language?: Locale;
  readonly clear?: (typeof CLEARABLE)[number];
}

export type SettingsProblem =
  | { readonly code: 'not-a-manager' | 'nothing-to-set' | 'everyone-role' }
  | { readonly code: 'cannot-post'; readonly channelId: string }
  | { readonly code: 'bad-time-zone'; readonly typed: string; readonly likely: readonly string[] };

export interface SetUp {
  readonly settings: Settings;
  readonly uploads: readonly Upload[];
  readonly ownTiles: TileSetKey | undefined;
}

export async function readSetUp({ db }: Services, { guildId, userId }: Actor): Promise<SetUp> {
  return {
    settings: await settingsOf(db, guildId),
    uploads: await uploadsInUse(db, guildId),
    ownTiles: await ownTilesOf(db, userId),
  };
}

export async function changeSettings(
  services: Services,
  actor: Actor,
  wishes: Wishes,
): Promise<Result<SetUp, SettingsProblem>> {
  const { tiles, moderators, timezone, cases, announce, language, clear } = wishes;
  if (!actor.managesServer) return fail({ code: 'not-a-manager' });
  if (Object.values(wishes).every((wish) => wish === undefined)) return fail({ code: 'nothing-to-set' });
  // The everyone role has its server's id.
  if (moderators === actor.guildId) return fail({ code: 'everyone-role' });
  const closed = [cases, announce].find((channel) => channel && !channel.canPost);
  if (closed) return fail({ code: 'cannot-post', channelId: closed.id });
  const timeZone = timezone === undefined ? undefined : parseTimeZone(timezone);
  if (timezone !== undefined && !timeZone)
    return fail({ code: 'bad-time-zone', typed: timezone, likely: likelyZones(timezone) });

  return inGuild(services, actor.guildId, async (change) => {
    await saveSettings(change, {
      tiles,
      timeZone,
      moderatorRoleId: clear === 'moderators' ? null : moderators,
      casesChannelId: clear === 'cases' ? null : cases?.id,
      announceChannelId: clear === 'announce' ? null : announce?.id,
      announceLocale: announce && actor.destination.locale,
      language: clear === 'language' ? null : language,
    });
    if (announce || timeZone || clear === 'announce') await planAnnouncements(change);
    return ok(await readSetUp(change, actor));
  });
}
