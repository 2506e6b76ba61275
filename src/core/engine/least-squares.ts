/** Fits a weight to each term, so that a sample's terms add up to its outcome. */
export class LeastSquares {
  readonly #size: number;
  /** The lower triangle of the normal equations. */
  readonly #products: Float64Array;
  readonly #outcomes: Float64Array;

  constructor(size: number) {
    this.#size = size;
    this.#products = new Float64Array(size * size);
    this.#outcomes = new Float64Array(size);
  }

  /** A term may be listed more than once. */
  add(terms: readonly number[], outcome: number, weight: number): void {
    for (const term of terms) {
      (this.#outcomes[term] as number) += weight * outcome;
      for (const other of terms) if (other <= term) (this.#products[term * this.#size + other] as number) += weight;
    }
  }

  /** Makes the samples so far count for less. */
  fade(share: number): void {
    for (const sums of [this.#products, this.#outcomes]) sums.set(sums.map((sum) => sum * share));
  }

  /** Each term is held toward its prior by so many samples' weight. Solved by Cholesky's method. */
  solve(priorOf: (term: number) => { value: number; weight: number }): Float64Array {
    const size = this.#size;
    const factor = this.#products.slice();
    const weights = this.#outcomes.slice();
    const at = (row: number, column: number): number => factor[row * size + column] as number;
    for (let row = 0; row < size; row++) {
      const prior = priorOf(row);
      (factor[row * size + row] as number) += prior.weight;
      (weights[row] as number) += prior.weight * prior.value;
      for (let column = 0; column <= row; column++) {
        let rest = at(row, column);
        for (let inner = 0; inner < column; inner++) rest -= at(row, inner) * at(column, inner);
        factor[row * size + column] = column === row ? Math.sqrt(rest) : rest / at(column, column);
        if (column < row) (weights[row] as number) -= at(row, column) * (weights[column] as number);
      }
      (weights[row] as number) /= at(row, row);
    }
    for (let row = size - 1; row >= 0; row--) {
      (weights[row] as number) /= at(row, row);
      for (let above = 0; above < row; above++) (weights[above] as number) -= at(row, above) * (weights[row] as number);
    }
    return weights;
  }
}
