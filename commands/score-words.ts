import { CHAT_TOO_LONG, chatScoresView, scoreMessage } from '../src/features/scoring/index.ts';
import type { Command } from '../src/platform/discord/command.ts';

export const scoreWords: Command = {
  name: 'Score words',
  scope: 'anywhere',
  async onMessage({ targetMessage }, call) {
    const scored = await scoreMessage(call.services, call.caller, targetMessage.content);
    await call.reply(scored.ok ? chatScoresView(scored.value) : CHAT_TOO_LONG);
  },
};
