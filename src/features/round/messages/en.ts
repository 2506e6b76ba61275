export const en = {
  name: 'Rounds',
  stop: 'Stop',
  title: 'Round: rack {number} of {count}',
  played:
    '{n, plural, =0 {Nobody has played yet.} one {🔒 # has played.} other {🔒 # have played.}} Anyone can join in.',
  from: 'From {rack}',
  nobody: 'Nobody played.',
  'no-winner': 'No winner',
  totals: 'Totals',
  'next-rack': '⏳ The next rack comes {when}.',
  'ended.stopped': 'The round was stopped.',
  'ended.deserted': 'That ends the round. `/round` starts another.',
  over: 'The round is over, with {n, plural, one {# player} other {# players}}. `/leaderboard of:rounds` adds them all up.',
  'see-round': 'Go to the round',
  stopped: 'The round is stopped\nThe words that were sealed count.',
  'cannot-post':
    'I cannot post here\nA round needs me to send each rack by myself. A server manager can add me as a member, with View Channel, Send Messages, Embed Links and Attach Files here. `/duel` and `/daily` work without that.',
  'one-at-a-time':
    'This channel has a round going\nJoin it, or use another channel. Its starter or a moderator can stop it.',
  'rack-closed': 'That rack is closed\nIts time is up. If the round goes on, the next rack comes as a new message.',
  'round-full': 'This round is full\nIt holds {most} players. Start another in a different channel with `/round`.',
  'round-over': 'That round is over\n`/round` starts another.',
  'not-host': 'You cannot stop this round\nOnly the member who started it, or a moderator, can.',
} as const;
