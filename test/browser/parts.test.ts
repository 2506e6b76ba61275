// What the page can show of Discord, with a bare client in the bot's place so that a test decides every message.
import { once } from 'node:events';
import { createCanvas } from '@napi-rs/canvas';
import { Events } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { Chat } from '../../src/demo/chat.ts';
import { serveChat } from '../../src/demo/chat-server.ts';
import { Clock } from '../../src/demo/clock.ts';
import { logIn } from '../simulator/client.ts';
import { openPage, PHONE } from './page.ts';

const eventually = (look) => expect.poll(look, { timeout: 15_000 });
const row = (...components) => ({ type: 1, components });
const button = (label) => ({ type: 2, style: 1, label, custom_id: label });

async function openStage() {
  const rig = await logIn();
  await rig.register({
    description: 'Try it',
    description_localizations: { fr: 'Essayez' },
    options: [{ type: 3, name: 'game', description: 'Which game', autocomplete: true }],
  });
  const chat = new Chat(rig.discord, rig.member.guild, new Clock());
  const server = await serveChat(chat, rig.discord);
  const opened = await openPage(`http://127.0.0.1:${server.address().port}/`);
  onTestFinished(() => opened.close().finally(() => server.close().closeAllConnections()));
  /** Does something in the page, answers it as the bot, and returns the interaction. */
  async function answer(act, respond) {
    const received = once(rig.client, Events.InteractionCreate).then(async ([interaction]) => {
      await respond(interaction);
      return interaction;
    });
    return (await Promise.all([received, act()]))[0];
  }
  return { ...rig, ...opened, chat, answer };
}

test('among 140 messages, a press sends and draws one, and keeps the scroll and the focus', async () => {
  const { page, post, client, answer, messages, messageWith, button: shown, discord } = await openStage();
  client.rest.globalRemaining = client.rest.options.globalRequestsPerSecond = 1000;
  for (let n = 0; n < 140; n++)
    await post({ embeds: [{ description: `No. ${n}.` }], components: [row(button('A'), button('B'))] });
  await eventually(() => messages.count()).toBe(140);
  const target = shown('B', messageWith('No. 70.'));
  await target.focus();
  await page.evaluate(async () => {
    const seen = Object.assign(window, { drawn: 0, updates: [] });
    new MutationObserver((records) => {
      seen.drawn += records.flatMap(({ addedNodes }) => [...addedNodes]).length;
    }).observe(document.getElementById('messages'), { childList: true });
    await new Promise((resolve) => {
      new EventSource('/updates').onmessage = ({ data }) => resolve(seen.updates.push(JSON.parse(data).changed.length));
    });
  });
  const { y } = await target.boundingBox();

  await answer(
    () => page.keyboard.press('Enter'),
    (press) => press.update({ embeds: [{ description: 'Pressed.' }] }),
  );
  await messageWith('Pressed.').locator('button:focus', { hasText: 'B' }).waitFor();
  await post({ content: 'Newest' });
  await page.locator('#jump').waitFor();
  expect((await shown('B', messageWith('Pressed.')).boundingBox()).y).toBe(y);
  await eventually(() => page.evaluate('({ drawn, updates })')).toEqual({ drawn: 2, updates: [140, 1, 1] });

  await page.locator('#jump').click();
  expect((await messageWith('Newest').boundingBox()).y).toBeLessThan(PHONE.height);

  // At the end of the chat, a message that grows under a press stays in view.
  await post({ embeds: [{ description: 'Line\n'.repeat(10) }], components: [row(button('Grow'))] });
  const grown = { embeds: [{ description: 'Line\n'.repeat(20) }], components: [row(button('Grown'))] };
  await answer(
    () => shown('Grow').click(),
    (press) => press.update(grown),
  );
  await messageWith('Grown').locator('button:focus').waitFor();
  const pane = page.locator('#pane');
  await eventually(() => pane.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight)).toBeLessThan(2);
  expect(discord.refusals).toEqual([]);
});

test('the chat goes to the answer to one’s own press, and follows on when older messages shrink', async () => {
  const { page, post, discord, answer, messageWith, button: shown } = await openStage();
  const tall = { embeds: [{ description: 'Line\n'.repeat(25) }] };
  const fromEnd = () => page.locator('#pane').evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  await post({ content: 'Top', components: [row(button('Ask'))] });
  const older = [await post(tall), await post(tall), await post(tall)];
  await eventually(() => page.locator('discord-embed').count()).toBe(3);
  await answer(
    () => shown('Ask').click(),
    (press) => press.reply({ content: 'Yours', flags: 64 }),
  );
  await messageWith('Yours').waitFor();
  await eventually(fromEnd).toBeLessThan(2);

  for (const [index, { id }] of older.entries()) {
    // Behind the page's back, so that it learns of both changes at once.
    discord.messages.get(id).embeds = [{ description: 'Short' }];
    await post(tall);
    await eventually(() => page.getByText('Short').count()).toBe(index + 1);
  }
  await eventually(() => page.locator('discord-embed').count()).toBe(6);
  await eventually(fromEnd).toBeLessThan(2);
});

test('a menu of members sends the member, and a command in a text can be tapped', async () => {
  const { page, post, answer, choose, chat } = await openStage();
  await post({ content: 'Use </try:123456789012345678>', components: [row({ type: 5, custom_id: 'who' })] });
  const picked = await answer(
    () => choose(1),
    (pick) => pick.deferUpdate(),
  );
  expect(picked.users.first().id).toBe(chat.members[1].id);
  await page.getByRole('button', { name: '/try' }).click();
  expect(await page.locator('#command').inputValue()).toBe('/try');
});

test('a thread shows its pings until it is opened, and commands typed there run there', async () => {
  const { page, post, startThread, chat, answer, type, messageWith, ...stage } = await openStage();
  const { id } = await post({ content: 'An invitation' });
  await startThread(id);
  await post({ content: `<@${chat.members[0].id}> to move` }, id);
  const mark = messageWith('An invitation').locator('mark');
  await eventually(() => mark.textContent()).toBe('@1');
  expect(await messageWith('to move').count()).toBe(0);
  await stage.screenshot('phone-thread');
  await stage.openThread('A game');
  await messageWith('to move').waitFor();
  expect(
    (
      await answer(
        () => type('/try'),
        (command) => command.reply('Inside'),
      )
    ).channelId,
  ).toBe(id);
  await page.reload();
  await messageWith('Inside').waitFor();
  await stage.leaveThread();
  expect([await mark.textContent(), await messageWith('Inside').count()]).toEqual(['', 0]);
});

test('a board, a code block, links, a menu and a form of two inputs', async () => {
  const { page, client, member, answer, messageWith, ...stage } = await openStage();
  const canvas = createCanvas(900, 900);
  Object.assign(canvas.getContext('2d'), { fillStyle: 'tan' }).fillRect(10, 10, 880, 880);
  const url = 'https://example.com/rules';
  const options = ['8H', 'H8'].map((value) => ({ label: value, value, description: '34 points' }));
  await client.channels.cache.get(member.guild.channelId).send({
    embeds: [
      {
        description: `[The rules](${url}) **8H [Z](A)P**\n\`\`\`\nA  B\n.  *\n\`\`\``,
        image: { url: 'attachment://b.png' },
      },
    ],
    files: [{ name: 'b.png', attachment: canvas.toBuffer('image/png') }],
    components: [
      row({ type: 3, custom_id: 'at', options }),
      row(button('Play'), { type: 2, style: 5, label: 'Open', url }),
    ],
  });
  const message = messageWith('The rules');
  await eventually(async () => (await message.locator('figure img').boundingBox()).width).toBeGreaterThan(250);
  const [picture, embed] = await Promise.all(
    ['figure img', 'discord-embed'].map((part) => message.locator(part).boundingBox()),
  );
  expect([picture.x > embed.x, picture.x + picture.width < embed.x + embed.width]).toEqual([true, true]);
  expect(await message.locator('b').innerText()).toBe('8H [Z](A)P');
  expect(await message.locator('pre').innerText()).toBe('A  B\n.  *');
  for (const name of ['The rules', 'Open'])
    expect(await message.getByRole('link', { name }).getAttribute('href')).toBe(url);
  await stage.screenshot('phone-board');
  expect(
    (
      await answer(
        () => stage.choose(1),
        (pick) => pick.deferUpdate(),
      )
    ).values,
  ).toEqual(['H8']);

  const field = (custom_id, required) => ({
    type: 18,
    label: custom_id,
    component: { type: 4, style: 1, custom_id, required },
  });
  const submitted = [];
  client.on(Events.InteractionCreate, (interaction) => {
    if (interaction.isButton())
      return interaction.showModal({
        custom_id: 'f',
        title: 'Play',
        components: [field('word', true), field('at', false)],
      });
    submitted.push(interaction.fields.fields.map(({ value }) => value));
    return interaction.deferUpdate();
  });
  await stage.fillForm('Play', { word: 'cat' });
  await stage.fillForm('Play', { word: 'dog', at: '8H' });
  expect(submitted).toEqual([
    ['cat', ''],
    ['dog', '8H'],
  ]);
});

test('the language reaches the bot and the hints, and a suggestion sends its value', async () => {
  const { page, answer, speak, become } = await openStage();
  await speak('fr');
  await page.locator('#command').selectOption('/try');
  await page.locator('#hints', { hasText: 'Essayez' }).waitFor();
  await answer(
    () => page.locator('[name=game]').click(),
    (asked) => asked.respond([{ name: 'Against Blue', value: '7' }]),
  );
  await page.getByRole('button', { name: 'Against Blue' }).click();
  const sent = await answer(
    () => page.keyboard.press('Enter'),
    () => {},
  );
  expect([sent.locale, sent.options.getString('game')]).toEqual(['fr', '7']);
  await become('Blue');
  await page.locator('#command').selectOption('/try');
  await page.locator('#hints', { hasText: 'Try it' }).waitFor();
});
