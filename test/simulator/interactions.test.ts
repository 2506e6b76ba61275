// What an interaction carries, and what its token can do.
import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { checked, FORM, MESSAGE } from '../../src/simulator/limits.ts';
import { newId } from '../../src/simulator/people.ts';
import { buttonId, labelsOf, menuOf } from '../support/reading.ts';
import { logIn } from './client.ts';

const row = (...components) => ({ type: 1, components });
const choices = (count) => Array.from({ length: count }, (_, n) => ({ label: `No. ${n}`, value: `${n}` }));
const menu = { type: 3, custom_id: 'place', options: choices(2) };
const button = { type: 2, style: 1, label: 'Go', custom_id: 'go' };
const link = { type: 2, style: 5, label: 'Open', url: 'https://example.com' };
const field = (custom_id, more = {}) => ({
  type: 18,
  label: 'x',
  component: { type: 4, style: 1, custom_id, ...more },
});

test.each([
  ['a menu beside a button', row(menu, button)],
  ['a menu of 26', row({ ...menu, options: choices(26) })],
  ['an empty menu', row({ ...menu, options: [] })],
  ['one value twice', row({ ...menu, options: [...choices(1), ...choices(1)] })],
  ['more picks than options', row({ ...menu, max_values: 3 })],
  ['a link with a custom id', row({ ...link, custom_id: 'a' })],
  ['a link with no address', row({ ...link, url: undefined })],
])('%s is refused', (_what, refused) => {
  expect(() => checked(MESSAGE, { components: [refused] })).toThrow('Invalid Form Body');
});

test('a command cannot be sent without a required option', async () => {
  const { discord, register, member } = await logIn();
  await register({ options: [{ type: 3, name: 'text', description: 'x', required: true }] });
  await expect(async () => discord.app.slash(member, 'try')).rejects.toThrow('/try needs its option text');
});

test('a menu’s pick opens a form with an optional input', async () => {
  const { discord, post, member, receive } = await logIn();
  const message = discord.messages.get((await post({ components: [row(menu), row(button, link, link)] })).id);
  expect([labelsOf(message), buttonId(message, 'Go')]).toEqual([['Go', 'Open', 'Open'], 'go']);
  const picked = await receive(discord.app.select(member, message, menuOf(message).custom_id, ['1']));
  expect(picked.interaction.values).toEqual(['1']);
  const form = { custom_id: 'f', title: 'x', components: [field('word'), field('at', { required: false })] };
  await picked.interaction.showModal(form);
  const opened = await picked.answered;
  expect(opened.form.components.map(({ component }) => component.required)).toEqual([true, false]);
  const { interaction } = await receive(discord.app.submit(opened, { word: 'cat' }));
  expect(['word', 'at'].map((id) => interaction.fields.getTextInputValue(id))).toEqual(['cat', '']);
  expect(() => checked(FORM, { ...form, components: [field('a'), field('a')] })).toThrow('used twice');
});

test('a deleted public reply can give way to a private follow-up, which can be edited', async () => {
  const { discord, slash, member } = await logIn();
  const { interaction, answered } = await slash();
  await interaction.deferReply();
  await interaction.deleteReply();
  const { id } = await interaction.followUp({ content: 'a', flags: MessageFlags.Ephemeral });
  await interaction.editReply({ message: id, content: 'b' });
  expect((await answered).sent).toMatchObject([{ content: 'b', onlyFor: member.id }]);
  expect([...discord.messages.keys()]).toEqual([id]);
  await expect(interaction.editReply('c')).rejects.toMatchObject({ code: 10008 });
});

test('a suggestion has a name and a value', async () => {
  const { discord, member, receive } = await logIn();
  const { interaction, answered } = await receive(discord.app.autocomplete(member, 'try', { text: '' }, 'text'));
  await interaction.respond([{ name: 'Against Blue', value: '7' }]);
  expect(await answered).toMatchObject({ choices: ['7'], choiceNames: ['Against Blue'] });
});

test('a command counts its longest translations toward 8,000 characters', async () => {
  const { discord, register } = await logIn();
  const listed = choices(25).map(({ label, value }) => ({
    name: label,
    value,
    name_localizations: { fr: 'x'.repeat(100) },
  }));
  const options = (count) =>
    choices(count).map(({ value }) => ({ type: 3, name: value, description: 'x', choices: listed }));
  const command = { description_localizations: { de: 'y' }, default_member_permissions: '32', options: options(3) };
  await register(command);
  expect(discord.commands.get('global')).toMatchObject([command]);
  await expect(register({ options: options(4) })).rejects.toThrow('8000');
  await expect(register({ name_localizations: { fr: 'Essai' } })).rejects.toMatchObject({ code: 50035 });
  await expect(register({ name_localizations: { es: 'probar' } })).rejects.toMatchObject({ code: 50035 });
});

test('an interaction carries the language, the bot’s permissions and the members it mentions', async () => {
  const { slash, member } = await logIn();
  const text = `<@${member.id}> <@${newId()}>`;
  const { interaction } = await slash({ text, place: member.guild.channelId }, { locale: 'fr' });
  expect(interaction.locale).toBe('fr');
  expect(interaction.appPermissions.has('CreatePublicThreads')).toBe(true);
  expect([...interaction.options.resolved.members.keys()]).toEqual([member.id]);
});

test('a channel option says what the bot may do there', async () => {
  const { discord, slash, member } = await logIn();
  const sent = async (place) => {
    await slash({ place });
    const { d } = JSON.parse(discord.gateway.sessions.get(0).recent.at(-1).frame);
    return [d.data.resolved.channels[place].app_permissions, d.app_permissions];
  };
  const [own, guilds] = await sent(member.guild.channelId);
  expect(own).toBe(guilds);
  expect(await sent(newId())).toEqual(['0', guilds]);
});
