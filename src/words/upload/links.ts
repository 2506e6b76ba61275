// Zyzzyva's definitions point to other words: <aah=v> from an inflection to its root, {aah=v} within a sentence.

export interface Link {
  /** In capitals. */
  readonly root: string;
  readonly part?: 'noun' | 'verb' | 'adj' | 'adv';
}

const PARTS = new Map<string, Link['part']>([
  ['n', 'noun'],
  ['v', 'verb'],
  ['adj', 'adj'],
  ['adv', 'adv'],
]);
const LINK = /[<{]([\p{L}\p{M}]+)=([a-z]+)[>}]/giu;
/** A link, and the forms in brackets that may follow it. */
const ONLY_A_LINK = new RegExp(`^${LINK.source}\\s*(\\[[^\\]]*\\])?$`, 'iu');

/** Where a definition points, if it says nothing of its own. Of several senses that all point, the first. */
export function linkIn(definition: string): Link | undefined {
  const senses = definition.split(' / ').map((sense) => ONLY_A_LINK.exec(sense.trim()));
  const [, root, tag = ''] = senses[0] ?? [];
  if (!root || senses.includes(null)) return undefined;
  const part = PARTS.get(tag.toLowerCase());
  return { root: root.toUpperCase(), ...(part && { part }) };
}

export function plainDefinition(text: string): string {
  return text.replace(LINK, '$1');
}
