/** The little algebra that drawing needs. */
import { TraceZeroError } from 'tracezero';
import type { Field, Polynomial } from 'tracezero/textbook';

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

export function evaluate<T>(field: Field<T>, polynomial: Polynomial<T>, x: T): T {
  return polynomial.reduceRight((value, c) => field.add(field.mul(value, x), c), field.zero);
}

export function multiply<T>(field: Field<T>, a: Polynomial<T>, b: Polynomial<T>): T[] {
  return range(a.length + b.length - 1).map((power) =>
    a.reduce((sum, c, i) => field.add(sum, field.mul(c, b[power - i] ?? field.zero)), field.zero),
  );
}

/** The result, or `undefined` if the textbook refuses. */
export function attempt<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof TraceZeroError) return undefined;
    throw error;
  }
}
