/** The wiring between units: sums of registers. */
import type { Term } from './types.js';

/** Registers, each with the factor 1 or 2 = −1. Forming a sum takes gates, but no clock. */
export type Sum = ReadonlyMap<string, number>;

/** An element of GF(3^m), or of an extension, as its coordinates. */
export type Vector = readonly Sum[];

/** Stands in a sum, like a register that always holds 1. */
export const CONSTANT = '1';

export function register(name: string): Sum {
  return new Map([[name, 1]]);
}

export function add(...sums: Sum[]): Sum {
  const total = new Map<string, number>();
  for (const [name, factor] of sums.flatMap((sum) => [...sum])) {
    total.set(name, ((total.get(name) ?? 0) + factor) % 3);
  }
  return new Map([...total].filter(([, factor]) => factor !== 0));
}

/** `factor` is 1, or 2 for −1. */
export function scale(factor: number, sum: Sum): Sum {
  return factor === 1 ? sum : add(sum, sum);
}

export function negate(sum: Sum): Sum {
  return scale(2, sum);
}

export function subtract(first: Sum, ...rest: Sum[]): Sum {
  return add(first, ...rest.map(negate));
}

export function termsOf(sum: Sum): readonly Term[] {
  return Object.freeze(
    [...sum].map(([register, factor]) =>
      Object.freeze<Term>({ register, sign: factor === 1 ? 1 : -1 }),
    ),
  );
}

export function formatSum(sum: Sum): string {
  const terms = [...sum].map(([name, factor]) => `${factor === 1 ? '+' : '−'} ${name}`);
  return terms.join(' ').replace(/^\+ /, '').replace(/^− /, '−') || '0';
}
