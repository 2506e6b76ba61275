// Menus and tick boxes, from a view through discord.js and back to a handler.
import { expect, test, vi } from 'vitest';
import { onPickMember, onPickRole, onSubmit } from '../../src/platform/discord/command.ts';
import { control } from '../../src/platform/discord/controls.ts';
import { handlerFor } from '../../src/platform/discord/dispatch.ts';
import { formOf, payloadOf } from '../../src/platform/discord/payload.ts';
import { pageButtons } from '../../src/platform/discord/view.ts';
import { logIn } from '../simulator/client.ts';
import { serverMenuId } from '../support/reading.ts';

const [WHO, ROLE, FORM] = ['who', 'role', 'form'].map((name) => control(`try:${name}`, {}));

async function rig() {
  const client = await logIn();
  const handler = vi.fn();
  const command = { reactions: [onPickMember(WHO, handler), onPickRole(ROLE, handler), onSubmit(FORM, handler)] };
  async function inputsOf(pending) {
    const { interaction } = await client.receive(pending);
    await handlerFor(command, interaction).run();
    await interaction.deferReply();
    return handler.mock.lastCall.slice(2);
  }
  return { ...client, inputsOf };
}

test('a message has a menu of members and one of roles, and the handler gets what was picked', async () => {
  const { discord, member, post, inputsOf } = await rig();
  const menu = [
    { id: WHO.id({}), placeholder: 'Who', of: 'members' },
    false,
    { id: ROLE.id({}), placeholder: 'Role', of: 'roles' },
  ];
  const message = discord.messages.get((await post((await payloadOf({ embed: { title: 'x' }, menu })).body)).id);
  const pick = (user) => inputsOf(discord.app.selectMember(member, message, serverMenuId(message, 'members'), user));
  expect(await pick(member)).toMatchObject([{ kind: 'member', userId: member.id, name: 'Someone' }]);
  expect(await pick(discord.bot)).toMatchObject([{ kind: 'this-bot' }]);
  const { roleId } = member.guild;
  expect(await inputsOf(discord.app.selectRole(member, message, serverMenuId(message, 'roles'), roleId))).toEqual([
    roleId,
  ]);
});

test('a form has menus and a tick box beside its texts', async () => {
  const { discord, slash, inputsOf } = await rig();
  const options = ['1', '2', '3'].map((value) => ({ label: value, value }));
  const inputs = [
    { id: 'word', label: 'Word', hint: 'x', maxLength: 9 },
    { id: 'many', label: 'Many', options, multiple: true },
    { id: 'one', label: 'One', options },
    { id: 'box', label: 'Box', ticked: false },
  ];
  const { interaction, answered } = await slash();
  await interaction.showModal(formOf({ id: FORM.id({}), title: 'x', inputs }));
  const opened = await answered;
  expect(() => discord.app.submit(opened, { one: ['1', '2'] })).toThrow('one');
  const [texts, { picked, isTicked }] = await inputsOf(
    discord.app.submit(opened, { word: 'hi', many: ['1', '3'], box: true }),
  );
  expect([texts.word, picked('many'), picked('one'), isTicked('box')]).toEqual(['hi', ['1', '3'], [], true]);
});

test.each([
  [0, false, []],
  [0, true, [undefined, '1']],
  [1, true, ['0', '2']],
  [2, false, ['1', undefined]],
])('page %i, with more (%s), keeps its buttons in place', (index, hasNext, targets) => {
  const buttons = pageButtons('en', { index, hasNext }, String);
  expect(buttons.map(({ id, disabled }) => (disabled ? undefined : id))).toEqual(targets);
});
