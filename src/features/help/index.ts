// One phone screen of examples, and a menu for the rest.
import { control } from '../../platform/discord/controls.ts';
import { COLORS, notice, type View } from '../../platform/discord/view.ts';
import { say } from './messages/index.ts';

const TOPICS = ['start', 'score', 'duels', 'club', 'game', 'words', 'rulings', 'set-up'] as const;

export const HELP_TOPIC = control('help:topic', {});

export function helpView(picked?: string): View {
  const topic = TOPICS.find((name) => name === picked) ?? 'start';
  return (locale) => {
    const t = say.in(locale);
    const options = TOPICS.filter((name) => name !== topic).map((value) => ({
      value,
      label: t(value).split('\n')[0] as string,
    }));
    return {
      ...notice(say(topic), COLORS.wood)(locale),
      menu: { id: HELP_TOPIC.id({}), placeholder: t('more'), options },
    };
  };
}
