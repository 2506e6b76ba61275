/** Returns a whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;
