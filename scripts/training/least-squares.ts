import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { itemAt, range, sum } from '../../shared/base/lists.ts';

/** A weight's index, and the amount that it is multiplied by. */
export type Term = readonly [weight: number, amount: number];

/** A value that should be the sum of its terms. */
export interface Sample {
  readonly terms: readonly Term[];
  readonly value: number;
}

/** A row for each weight, whose last entry is its right-hand side. */
export type NormalEquations = readonly Float64Array[];

export function emptyEquations(size: number): NormalEquations {
  return range(size).map(() => new Float64Array(size + 1));
}

/** Only the differences within a group count, so whatever its samples share drops out. */
export function addGroup(sums: NormalEquations, samples: readonly Sample[]): void {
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

/** Ridge regression. The ridge makes the matrix positive definite, which Cholesky's method needs. */
export function solve(sums: NormalEquations, ridge: number): number[] {
  const left = new Matrix(sums.map((row) => [...row.subarray(0, -1)])).add(Matrix.eye(sums.length, sums.length, ridge));
  const right = Matrix.columnVector(sums.map((row) => row[sums.length] ?? 0));
  return new CholeskyDecomposition(left).solve(right).to1DArray();
}
