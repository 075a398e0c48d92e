/** Welch's t-test on two classes of timings, as in dudect (Reparaz, Balasch and Verbauwhede). */

export interface Comparison {
  /** The difference of the means, in units of its standard error. */
  readonly t: number;
  readonly standardError: number;
}

function meanAndVariance(values: readonly number[]): [number, number] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return [mean, squares / (values.length - 1)];
}

export function welch(a: readonly number[], b: readonly number[]): Comparison {
  const [[meanA, varianceA], [meanB, varianceB]] = [a, b].map(meanAndVariance);
  const standardError = Math.sqrt(varianceA / a.length + varianceB / b.length);
  return { t: (meanA - meanB) / standardError, standardError };
}

/** Interruptions add a long tail that hides a small leak, so the test is repeated without it. */
const QUANTILES = [1, 0.99, 0.9, 0.5];

/**
 * Caps the timings at each quantile in turn, the same cap for both classes, and returns the `t` of
 * the largest size. `standardError` is that of the 90% cap.
 */
export function compareTimings(a: readonly number[], b: readonly number[]): Comparison {
  const sorted = Float64Array.from([...a, ...b]).sort();
  const comparisons = QUANTILES.map((quantile) => {
    const cap = sorted[Math.floor(quantile * (sorted.length - 1))];
    const capped = (times: readonly number[]): number[] => times.map((time) => Math.min(time, cap));
    return welch(capped(a), capped(b));
  });
  const { t } = comparisons.reduce((worst, next) =>
    Math.abs(next.t) > Math.abs(worst.t) ? next : worst,
  );
  return { t, standardError: comparisons[QUANTILES.indexOf(0.9)].standardError };
}
