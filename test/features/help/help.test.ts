import { expect, test } from 'vitest';
import { say } from '../../../src/features/help/messages.ts';
import { LOCALES, translationIn } from '../../../src/platform/text/locales.ts';
import { commandIdOf } from '../../../src/simulator/command-data.ts';
import { openClub } from '../../support/club.ts';
import { labelsOf, menuOf, textOf } from '../../support/reading.ts';

async function allPages(club, member) {
  const start = await club.run('help', {}, member);
  const pages = [textOf(start)];
  for (const { label } of menuOf(start).options) pages.push(textOf(await club.choose(member, start, label)));
  return pages.join('\n');
}

test('/help opens with buttons that play, where there is a server to play in', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const start = await club.run('help', {}, ann);
  expect(labelsOf(start)).toEqual(['Play the daily', 'Duel me']);
  expect(labelsOf(await club.press(ann, start, 'Play the daily'))).toContain('Start');
  expect(labelsOf(await club.run('help', {}, { ...ann, guild: null }))).toEqual([]);
});

test.each(['global', 'server'])('every command that it names can be tapped, with %s commands', async (scope) => {
  const club = await openClub();
  const { commands } = club.discord;
  if (scope === 'server') commands.set(club.home.id, commands.get('global')).delete('global');
  const text = await allPages(club, club.member('Ann'));
  expect(text).toContain(`</score:${commandIdOf({ type: 1, name: 'score' })}> \`word:zebra\``);
  expect(text).toContain(`</game new:${commandIdOf({ type: 1, name: 'game' })}>`);
  expect(text).not.toContain('`/');
});

test('commands are plain code when Discord does not give their ids', async () => {
  const club = await openClub();
  club.discord.interceptOnce(/^GET .*commands/, () => ({ status: 404, body: { code: 0, message: 'Not found' } }));
  expect(textOf(await club.run('help'))).toContain('`/score word:zebra`');
  expect(textOf(await club.run('help'))).toContain('</score:');
});

test('its examples use options that exist, in every language', async () => {
  const { discord } = await openClub();
  const examples = LOCALES.flatMap((locale) =>
    Object.values(locale === 'en' ? say.english : translationIn(locale).help)
      .join()
      .match(/(?<=`\/)[^`]+/g),
  );
  const unknown = examples.filter((example) => {
    const [name, subcommand] = example.split(' ');
    const command = discord.commands.get('global').find((known) => known.name === name);
    const { options } = command.options.find((option) => option.type === 1 && option.name === subcommand) ?? command;
    return example.match(/[\w-]+(?=:)/g)?.some((used) => !options.some((option) => option.name === used));
  });
  expect(unknown).toEqual([]);
});
