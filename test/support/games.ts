// Games on a board, with racks that a test chooses.
import { summarise } from '../../src/core/board/game-summary.ts';
import { fullBag, sortTiles, takeTiles } from '../../src/core/board/racks.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { buttonId, labelsOf, textOf, titleOf } from './reading.ts';

export const publicMessages = (club) => [...club.discord.messages.values()].filter(({ onlyFor }) => !onlyFor);

/** The newest public message with a board. */
export const boardIn = (club) => publicMessages(club).findLast((message) => /Bag: |Game over/.test(textOf(message)));

/** The rate limit does not count: it would pass for any refusal. */
export const isRefusal = (message) =>
  Boolean(message.onlyFor) && !labelsOf(message).includes('Confirm') && titleOf(message) !== 'Slow down';

export function inviteToGame(club, host, [opponent, third, fourth], options = {}) {
  return club.run('game new', { opponent, third, fourth, ...options }, host);
}

/** The game whose board was posted last. `seats` are its players in the order of play. */
export async function tableOf(club, members) {
  const [id] = /[\da-f-]{36}/.exec(buttonId(boardIn(club), 'Rack'));
  const rowIn = (name) => club.db.selectFrom(name).selectAll().where('id', '=', id).executeTakeFirst();
  const match = async () => ({ ...(await rowIn('contests')), ...JSON.parse((await rowIn('games')).state) });
  const rows = await club.db.selectFrom('members').select(['id', 'userId']).execute();
  const userOf = ({ memberId }) => rows.find((row) => row.id === memberId)?.userId;
  const table = {
    id,
    match,
    seats: JSON.parse((await match()).seats).map(
      (seat) => members.find(({ id }) => id === userOf(seat)) ?? club.discord.bot,
    ),
    get board() {
      return boardIn(club);
    },
    summary: async () => summarise((await match()).game),
    events: async () => (await match()).game.events.map(({ kind }) => kind),
    /** Sets the racks by seat. The bag holds the rest of a full set, unless it is given. */
    async deal(letters, bagLetters) {
      const now = await match();
      const racks = letters.map((rack) => sortTiles([...rack]));
      const bag =
        bagLetters === undefined ? takeTiles(fullBag(TILE_SETS[now.tiles]), racks.flat()).left : [...bagLetters];
      const state = JSON.stringify({ ...JSON.parse((await rowIn('games')).state), game: { ...now.game, racks, bag } });
      await club.bot.services.database.write(club.home.id, (db) =>
        db.updateTable('games').set({ state }).where('id', '=', id).execute(),
      );
    },
    preview: (actor, word, at = '') => club.fill(actor, table.board, 'Play', { word, at }),
    play: async (actor, word, at) => club.press(actor, await table.preview(actor, word, at), 'Confirm'),
    /** `label` is Pass or Resign. */
    confirm: async (actor, label) => club.press(actor, await club.press(actor, table.board, label), 'Confirm'),
  };
  return table;
}

export async function startGame(club, { players = 2, racks, bag, members, ...options } = {}) {
  const [host, ...others] =
    members ?? ['Amber', 'Ben', 'Cleo', 'Dev'].slice(0, players).map((name) => club.member(name));
  const invitation = await inviteToGame(club, host, others, options);
  for (const other of others) if (!other.bot) await club.press(other, invitation, 'Accept');
  // Once for the thread, and once for the computer if it begins.
  await club.wait(0);
  await club.wait(0);
  const table = Object.assign(await tableOf(club, [host, ...others]), { invitation });
  if (racks) await table.deal(racks, bag);
  return table;
}
