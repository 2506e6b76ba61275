// Reads the simulator's messages as a member would.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Button, Menu, ServerMenu } from '../../src/simulator/components.ts';
import type { Exchange } from '../../src/simulator/exchange.ts';
import { textsOf } from '../../src/simulator/limits.ts';
import type { Message } from '../../src/simulator/messages.ts';

/** Without bold marks and escapes. */
export function textOf(message: Message | undefined): string {
  return [message?.content, ...(message?.embeds.flatMap(textsOf) ?? [])]
    .filter(Boolean)
    .join('\n')
    .replace(/\\(.)|\*/g, '$1');
}

export function titleOf(message: Message | undefined): string {
  return message?.embeds[0]?.title ?? '';
}

function controlsOf(message: Message): (Button | Menu | ServerMenu)[] {
  return message.components.flatMap((row) => row.components).filter((control) => !control.disabled);
}

function buttonsOf(message: Message): Button[] {
  return controlsOf(message).filter((control) => control.type === 2);
}

export function menuOf(message: Message): Menu | undefined {
  return controlsOf(message).find((control) => control.type === 3);
}

export function menusOf(message: Message): Menu[] {
  return controlsOf(message).filter((control) => control.type === 3);
}

/** The id of the menu of members or of roles. */
export function serverMenuId(message: Message, of: 'members' | 'roles'): string {
  const menu = controlsOf(message).find(({ type }) => type === (of === 'members' ? 5 : 6));
  if (!menu?.custom_id) throw new Error(`No menu of ${of} on: ${textOf(message)}`);
  return menu.custom_id;
}

export function labelsOf(message: Message): string[] {
  return buttonsOf(message).map(({ label }) => label);
}

export function buttonId(message: Message, label: string): string {
  const button = buttonsOf(message).find((candidate) => candidate.label === label);
  if (!button?.custom_id) throw new Error(`No ${label} button on: ${textOf(message)}`);
  return button.custom_id;
}

/** The tiles that a message shows. Their `squares` ride along, unseen by a comparison. */
export function rackOf(message: Message): string[] {
  const [tiles, row] = [/Rack: (.*)/, /Squares: (.*)/].map((line) => line.exec(textOf(message))?.[1]?.split(' ') ?? []);
  return Object.defineProperty(tiles ?? [], 'squares', { value: row?.map((square) => square.replace('·', 'plain')) });
}

/** The last new message, else the one that was updated. */
export function answerOf(exchange: Exchange): Message {
  return (exchange.sent.at(-1) ?? exchange.original) as Message;
}

export async function until<T>(what: string, look: () => T | Promise<T>, ms = 20_000): Promise<NonNullable<T>> {
  for (const end = Date.now() + ms; Date.now() < end; await sleep(10)) {
    const seen = await look();
    if (seen) return seen;
  }
  throw new Error(`Waited in vain for ${what}`);
}
