import { type ButtonInteraction, MessageFlags, type ModalMessageModalSubmitInteraction } from 'discord.js';
import type { View } from '../views/view.ts';
import type { Invocation, Press } from './command.ts';
import { partsOf } from './message.ts';

/** With this many replies on their way, the next goes without its picture. Its text has the whole answer. */
const BUSY = 50;

let repliesUnderWay = 0;

async function send(interaction: Invocation | Press, view: View): Promise<void> {
  const parts = await partsOf(view);
  const flags = view.private ? MessageFlags.Ephemeral : undefined;
  // Only a deferred reply sets `ephemeral`. After a deferred update, an edit would replace the button's message.
  const awaitsEdit = interaction.deferred && !interaction.replied && interaction.ephemeral !== null;
  if (awaitsEdit) await interaction.editReply(parts);
  else if (interaction.deferred || interaction.replied) await interaction.followUp({ ...parts, flags });
  else await interaction.reply({ ...parts, flags });
}

/** Answers in whichever way is still open: a first response, the edit that a defer awaits, or a follow-up. */
export async function reply(interaction: Invocation | Press, view: View): Promise<void> {
  const lightened = repliesUnderWay < BUSY ? view : { ...view, picture: undefined };
  repliesUnderWay++;
  await send(interaction, lightened).finally(() => repliesUnderWay--);
}

/** For work that may take over three seconds. Answer afterwards with `reply`. */
export async function deferPrivately(interaction: Invocation): Promise<void> {
  await interaction.deferReply({ flags: MessageFlags.Ephemeral });
}

/** Replaces the message that a button is on. One that shows stored state goes through `Posts` instead. */
export async function replace(
  interaction: ButtonInteraction | ModalMessageModalSubmitInteraction,
  view: View,
): Promise<void> {
  const parts = { ...(await partsOf(view)), attachments: [] };
  await (interaction.deferred ? interaction.editReply(parts) : interaction.update(parts));
}

export function isOnPrivateMessage({ message }: Press): boolean {
  return message?.flags.has(MessageFlags.Ephemeral) ?? false;
}
