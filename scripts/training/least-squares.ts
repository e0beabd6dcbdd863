import { itemAt, range, sum } from '../../shared/base/lists.ts';

/** So much of a weight. */
export type Term = readonly [weight: number, amount: number];

/** A value that should be the sum of its terms. */
export interface Sample {
  readonly terms: readonly Term[];
  readonly value: number;
}

/** The normal equations: a row for each weight, whose last entry is its right-hand side. */
export type Sums = readonly Float64Array[];

export function leastSquares(size: number): Sums {
  return range(size).map(() => new Float64Array(size + 1));
}

/** Only the differences within a group count, so whatever its samples share drops out. */
export function addGroup(sums: Sums, samples: readonly Sample[]): void {
  const meanAmounts = new Float64Array(sums.length);
  for (const { terms } of samples) {
    for (const [weight, amount] of terms) meanAmounts[weight] = (meanAmounts[weight] ?? 0) + amount / samples.length;
  }
  const meanValue = sum(samples.map(({ value }) => value)) / samples.length;

  for (const { terms, value } of samples) {
    const amounts = meanAmounts.map((mean) => -mean);
    for (const [weight, amount] of terms) amounts[weight] = (amounts[weight] ?? 0) + amount;
    const differing: number[] = [];
    for (let weight = 0; weight < amounts.length; weight++)
      if (Math.abs(amounts[weight] ?? 0) > 1e-9) differing.push(weight);
    for (const weight of differing) {
      const row = itemAt(sums, weight);
      const amount = amounts[weight] ?? 0;
      for (const other of differing) row[other] = (row[other] ?? 0) + amount * (amounts[other] ?? 0);
      row[sums.length] = (row[sums.length] ?? 0) + amount * (value - meanValue);
    }
  }
}

/** Ridge regression by Gauss-Jordan elimination. The ridge makes the matrix positive definite, so no row is swapped. */
export function solve(sums: Sums, ridge: number): number[] {
  const rows = sums.map((row, index) => row.with(index, (row[index] ?? 0) + ridge));
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows) {
      if (row === pivot) continue;
      const factor = (row[index] ?? 0) / (pivot[index] ?? 1);
      for (let column = index; column < row.length; column++)
        row[column] = (row[column] ?? 0) - factor * (pivot[column] ?? 0);
    }
  }
  return rows.map((row, index) => (row[rows.length] ?? 0) / (row[index] ?? 1));
}
