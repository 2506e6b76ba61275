// The lines above the composer: what the command and its option are for, and what could be typed next.
import { byId, element, onClick } from './dom.ts';

export interface Suggestion {
  readonly name: string;
  readonly note?: string;
  pick(): void;
}

export function showHints(...hints: (readonly [name: string, description: string])[]): void {
  byId('hints').replaceChildren(
    ...hints.map(([name, description]) => element('p', {}, element('b', {}, name), ' ', description)),
  );
}

export function suggest(suggestions: readonly Suggestion[]): void {
  byId('suggestions').replaceChildren(
    ...suggestions.map(({ name, note, pick }) =>
      onClick(element('button', { type: 'button' }, name, note && element('small', {}, note)), pick),
    ),
  );
}
