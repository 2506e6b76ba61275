// A button or form names its command, its action and its arguments. Messages outlive releases, so these are a contract.

export interface CustomId {
  readonly command: string;
  readonly action: string;
  readonly args: readonly string[];
}

/** No part may hold a colon, so never pass what a member typed. */
export function customId(command: string, action: string, ...args: readonly (string | number)[]): string {
  return [command, action, ...args].join(':');
}

export function parseCustomId(id: string): CustomId {
  const [command = '', action = '', ...args] = id.split(':');
  return { command, action, args };
}
