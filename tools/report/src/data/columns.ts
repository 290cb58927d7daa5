import type { Column } from "../format";

/** Sums the deltas, and only then scales them, so that no rounding builds up. */
export function expand(column: Column, samples: number, unit: number = 1): Float64Array {
  const values = new Float64Array(samples);
  let sum = 0;
  for (let i = 0; i < samples; i++) {
    sum += column[i] ?? 0;
    values[i] = sum * unit;
  }
  return values;
}
