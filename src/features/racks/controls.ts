import { arg, type Control, control } from '../../platform/discord/controls.ts';

/** One rack of a duel, a daily or a round. Racks are numbered from 1. */
export interface RackRef {
  readonly id: string;
  readonly number: number;
}

export interface RackControls {
  /** The button and its form. */
  readonly play: Control<RackRef>;
  readonly shuffle: Control<RackRef>;
  readonly playAnyway: Control<RackRef & { readonly word: string }>;
}

/** An id with no number means the first rack. */
const REF = { id: arg.text, number: arg.whole.transform((number) => number || 1) };

export function rackControls(command: string): RackControls {
  return {
    play: control(`${command}:play`, REF),
    shuffle: control(`${command}:shuffle`, REF),
    playAnyway: control(`${command}:anyway`, { ...REF, word: arg.text }),
  };
}
