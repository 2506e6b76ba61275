import { catalogue } from '../../platform/text/catalogue.ts';

export const say = catalogue('round', {
  name: 'Rounds',
  stop: 'Stop',
  title: 'Round: rack {number} of {count}',
  played:
    '{n, plural, =0 {Anyone can play. Jump in!} one {🔒 # has played. Jump in!} other {🔒 # have played. Jump in!}}',
  from: 'From {rack}',
  nobody: 'Nobody played.',
  'no-winner': 'No winner',
  totals: 'Totals',
  total: 'Total: {points}',
  'next-rack': '⏳ Next rack {when}.',
  'ended.stopped': 'The round was stopped.',
  'ended.deserted': 'That’s the end of this round. Start another with `/round`!',
  'ended.interrupted': 'Sorry, I was away too long, so the round ends here.',
  'called-off':
    'Sorry, I was away too long, so this rack doesn’t count and the round is over. Start another with `/round`!',
  over: '{n, plural, one {That’s the round! It takes two players to count on the leaderboard.} other {That’s the round, with # players! See the running totals with `/leaderboard of:rounds`.}}',
  'see-round': 'Go to the round',
  stopped: 'Round stopped\nThe words that were already in still count.',
  'cannot-post':
    'I can’t post here\nA round needs me to send each rack myself. A server manager can give me View Channel, Send Messages, Embed Links and Attach Files here. `/duel` and `/daily` work without them.',
  'one-at-a-time': 'There’s already a round here\nJump in, or start yours in another channel.',
  'rack-closed': 'Time’s up for that rack\nIf there’s another, it’ll come as a new message.',
  'round-full': 'This round is full\nIt holds {most} players. Start another with `/round` in a different channel.',
  'already-played': 'You’ve already played in this round\nYou can join the next one.',
  'round-over': 'That round is over\nStart another with `/round`!',
  'not-host': 'You can’t stop this round\nOnly whoever started it, or a moderator, can.',
});
