// What a server's rulings cost its own commands, and what other servers' text costs a member's deletion.
import assert from 'node:assert/strict';
import { wordsStartingWith } from '../src/core/graph/graph-search.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { addRulings } from '../src/features/lexicon/index.ts';
import { saveMember } from '../src/platform/db/members.ts';
import { type Guild, newId } from '../src/simulator/people.ts';
import { answerOf, labelsOf, titleOf } from '../test/support/reading.ts';
import { builtInLexicon } from '../test/support/words.ts';
import { costBeside, type Figure, mediansOf, timed } from './figures.ts';
import { type Rig, startRig } from './rig.ts';

/** Half reject a word from all over the list, and half allow one that is made up. Each reason names a member. */
function storeRulings(rig: Rig, guild: Guild, count: number): Promise<unknown> {
  const words = [...wordsStartingWith(builtInLexicon().offered, TILE_SETS.en, '')].filter(({ length }) => length < 14);
  const entries = Array.from({ length: count }, (_, index) => {
    const word = words[Math.floor((index * words.length) / count)] as string;
    const judgement =
      index % 2 === 0 ? ({ word, verdict: 'reject' } as const) : ({ word: `${word}ZQ`, verdict: 'allow' } as const);
    return {
      ...judgement,
      tiles: 'en',
      reason: `As <@${newId()}> found in the club’s dictionary`,
      caseNumber: null,
    } as const;
  });
  return rig.change(guild, async (change) =>
    addRulings(change, await saveMember(change, { guildId: guild.id, userId: newId(), name: 'Mod' }), entries),
  );
}

export async function* rulings(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const { discord, members, guilds } = rig;
  await storeRulings(rig, guilds[1], 10_000);
  const newcomer = (guild: Guild) => members.add('Someone', { guild });

  const find = async (guild: Guild): Promise<number> => {
    const [reply, ms] = await timed(() => rig.run('find', { letters: 'retains' }, { guild }));
    assert.match(titleOf(reply), /\d+ words/);
    return ms;
  };
  const deal = async (guild: Guild): Promise<number> => {
    const [reply, ms] = await timed(() => members.run(newcomer(guild), 'duel', { p1: `<@${discord.bot.id}>` }));
    assert.ok(labelsOf(reply).includes('Play word'));
    return ms;
  };
  const refusedPress = async (guild: Guild): Promise<number> => {
    const invitation = await members.run(newcomer(guild), 'duel', { p1: '@here' });
    const [refused, ms] = await timed(() => members.press(newcomer(guild), invitation, 'Withdraw'));
    assert.ok(answerOf(refused).onlyFor);
    return ms;
  };
  const autocomplete = async (guild: Guild): Promise<number> => {
    const [{ choices }, ms] = await timed(() =>
      discord.app.autocomplete(newcomer(guild), 'define', { word: 'ret' }, 'word'),
    );
    assert.ok(choices?.length);
    return ms;
  };
  const measures = { '/find': find, dealing: deal, 'a refused press': refusedPress, autocomplete };
  for (const [what, measure] of Object.entries(measures))
    yield* costBeside(`${what} with 10,000 rulings`, 'none', await mediansOf(guilds, 100, measure), 2);

  const findAfterRuling = async (guild: Guild): Promise<number> => {
    await rig.run('ruling set', { word: 'glomf', verdict: 'allow', reason: newId() }, { guild });
    return find(guild);
  };
  yield* costBeside('the first /find after one more ruling', 'few', await mediansOf(guilds, 11, findAfterRuling));
  await rig.close();
}

export async function* privacy(): AsyncGenerator<Figure> {
  const rigs = [await startRig(), await startRig()] as const;
  await storeRulings(rigs[1], rigs[1].guilds[1], 100_000);

  const deletion = async ({ members, db }: Rig): Promise<number> => {
    const member = members.add();
    const isStored = async (): Promise<boolean> =>
      Boolean(await db.selectFrom('members').select('id').where('userId', '=', member.id).executeTakeFirst());
    await members.run(member, 'ruling set', { word: 'glomf', verdict: 'allow', reason: 'It is ours' });
    await members.run(member, 'duel', { p1: '@here' });
    const question = await members.run(member, 'privacy delete');
    assert.ok(await isStored());
    const [, ms] = await timed(() => members.press(member, question, 'Delete'));
    assert.ok(!(await isStored()));
    return ms;
  };
  yield* costBeside(
    '/privacy delete, with 100,000 reasons in another server',
    'none',
    await mediansOf(rigs, 40, deletion),
    2,
  );
  await Promise.all(rigs.map((rig) => rig.close()));
}
