// One phone screen of examples, and a menu for the rest.
import type { Actor } from '../../platform/discord/actor.ts';
import { linkCommands } from '../../platform/discord/command-links.ts';
import { control } from '../../platform/discord/controls.ts';
import { COLORS, notice, type View } from '../../platform/discord/view.ts';
import type { Services } from '../../platform/feature.ts';
import { playDailyButton } from '../daily/index.ts';
import { duelMeButton } from '../duel/index.ts';
import { say } from './messages.ts';

const TOPICS = [
  'start',
  'score',
  'racks',
  'duels',
  'club',
  'game',
  'tournaments',
  'words',
  'rulings',
  'fair-play',
  'set-up',
] as const;

export const HELP_TOPIC = control('help:topic', {});

/** `member` is undefined outside a server, where there is nothing to play. */
export async function helpPage(services: Services, member: Actor | undefined, picked?: string): Promise<View> {
  const topic = TOPICS.find((name) => name === picked) ?? 'start';
  const commandIds = await services.commandIds(member?.guildId);
  return (locale) => {
    const t = say.in(locale);
    const options = TOPICS.filter((name) => name !== topic).map((value) => ({
      value,
      label: t(value).split('\n')[0] as string,
    }));
    return {
      ...notice(() => linkCommands(t(topic), commandIds), COLORS.wood)(locale),
      menu: { id: HELP_TOPIC.id({}), placeholder: t('more'), options },
      buttons: member && topic === 'start' ? [[playDailyButton(locale), duelMeButton(locale)]] : [],
    };
  };
}
