// Many games whose clocks get their time back at once.
import { sql } from 'kysely';
import { MINUTE_MS } from '../src/core/calendar.ts';
import { until } from '../test/support/reading.ts';
import { type Figure, lateOf, timed } from './figures.ts';
import { PATIENCE_MS, startRig, whileScoring } from './rig.ts';
import { storeGames } from './stored-games.ts';

export async function* outage(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const [guild] = rig.guilds;
  // Five-minute turns are the worst case, since each needs an edit.
  await storeGames(rig, 2000, 1, '5m');
  await rig.restart(() =>
    rig.change(guild, async ({ db }) => {
      const ago = (column: 'dueAt' | 'setAt') => sql<number>`${sql.ref(column)} - ${8 * MINUTE_MS}`;
      await db
        .updateTable('deadlines')
        .set({ dueAt: ago('dueAt'), setAt: ago('setAt') })
        .execute();
      await db
        .updateTable('shards')
        .set({ aliveAt: Date.now() - 8 * MINUTE_MS })
        .execute();
    }),
  );
  const hasEnded = () => rig.db.selectFrom('outages').select('endedAt').executeTakeFirst();
  const [[, ms], times] = await whileScoring(rig, async () => {
    const resumed = await timed(() => until('the clocks', hasEnded, PATIENCE_MS));
    await rig.settled();
    return resumed;
  });
  const lost = await rig.db.selectFrom('deadlines').select('id').where('kind', '!=', 'game-clock').execute();
  yield { what: '2,000 running games get their time back in', value: ms / 1000, unit: 's' };
  yield { what: 'turns that ran out', value: lost.length, unit: 'turns', atMost: 0 };
  yield* lateOf('/score until every board is edited', times);
  await rig.close();
}
