import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { clockKind, deadlineKind } from '../../platform/schedule/kinds.ts';

export const POSTS = {
  play: postKind('daily', { id: arg.text }),
  dailyNews: postKind('daily-news', { guildId: arg.text, day: arg.text }),
  monthlyNews: postKind('monthly-news', { guildId: arg.text, month: arg.text }),
};

export const DEADLINES = {
  rack: clockKind('daily', { id: arg.text }),
  forgetPastPlayers: deadlineKind('daily-past-players', { sourceId: arg.text }),
  announce: deadlineKind('announce', { guildId: arg.text }),
};
