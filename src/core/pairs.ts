export type Pair<T> = readonly [T, T];
export type Side = 0 | 1;
export type WinningSide = Side | 'tie';

export const SIDES: Pair<Side> = [0, 1];

export function mapPair<From, To>(pair: Pair<From>, change: (item: From, side: Side) => To): Pair<To> {
  return [change(pair[0], 0), change(pair[1], 1)];
}

export function withSide<T>(pair: Pair<T>, side: Side, item: T): Pair<T> {
  return mapPair(pair, (old, index) => (index === side ? item : old));
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function outcomeOf([first, second]: Pair<number>): WinningSide {
  if (first === second) return 'tie';
  return first > second ? 0 : 1;
}
