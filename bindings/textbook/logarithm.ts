import { mismatch } from '../runtime/errors.js';
import { refuseStray } from '../runtime/publish.js';
import { pow } from './fields/arithmetic.js';
import { checkFiniteField } from './fields/field.js';
import { checkAtLeast, MAX_LOGARITHM_BITS } from './limits.js';
import type { Field, Worked } from './types.js';

/** A baby step is base^exponent; a giant step is target/base^exponent. */
export interface LogarithmStep<T> {
  readonly kind: 'baby' | 'giant';
  readonly exponent: bigint;
  readonly element: T;
}

/**
 * The least k ≥ 0 with base^k = target, or `null`, by Shanks's baby steps and giant steps.
 * @param order Any positive exponent with base^order = 1.
 * @throws {TraceZeroError} `LIMIT_EXCEEDED` if `order` has more than 32 bits.
 */
export function discreteLog<T>(
  field: Field<T>,
  base: T,
  target: T,
  order: bigint,
): Worked<bigint | null, LogarithmStep<T>>;
export function discreteLog<T>(
  field: Field<T>,
  base: T,
  target: T,
  order: bigint,
  ...extra: unknown[]
): Worked<bigint | null, LogarithmStep<T>> {
  refuseStray(extra);
  const F = checkFiniteField('field', field);
  const g = F.check('base', base);
  let giant = F.check('target', target);
  checkAtLeast('order', order, 1n, MAX_LOGARITHM_BITS);
  if (!F.equals(pow(F, g, order), F.one)) {
    throw mismatch('order', 'an exponent with base^order = 1', String(order));
  }
  const width = BigInt(Math.ceil(Math.sqrt(Number(order))));
  const steps: LogarithmStep<T>[] = [];
  const exponents = new Map<bigint, bigint>();
  let baby = F.one;
  for (let exponent = 0n; exponent < width; exponent++, baby = F.mul(baby, g)) {
    steps.push({ kind: 'baby', exponent, element: baby });
    const index = F.finite.indexOf(baby);
    if (!exponents.has(index)) exponents.set(index, exponent);
  }
  const stride = F.invert(baby);
  for (let exponent = 0n; exponent < order; exponent += width, giant = F.mul(giant, stride)) {
    steps.push({ kind: 'giant', exponent, element: giant });
    const rest = exponents.get(F.finite.indexOf(giant));
    if (rest !== undefined) return { value: exponent + rest, steps };
  }
  return { value: null, steps };
}
