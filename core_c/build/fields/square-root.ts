/** The constants of roots in a large prime field. */
import { mod, modInverse, modPow } from '../integers.js';
import { cArray, cChain } from '../literals.js';
import type { Part } from '../plan.js';
import type { Field } from './field.js';

/** `field/prime/tonelli_shanks.h` has room for windows of this width. */
const WINDOW_BITS = 4;

/** A `root_constants` of `field/prime/tonelli_shanks.h`, for a prime `degree` that divides p - 1. */
export function rootConstants(field: Field, degree: bigint): string {
  const p = field.characteristic;
  let [adicity, rest] = [0, p - 1n];
  while (rest % degree === 0n) [adicity, rest] = [adicity + 1, rest / degree];
  let nonResidue = 2n;
  while (modPow(nonResidue, (p - 1n) / degree, p) === 1n) nonResidue++;
  // A chain's exponent is positive, so 0 becomes `rest`.
  const exponent = cChain(
    mod(modInverse(degree, rest) - 1n, rest) || rest,
    WINDOW_BITS,
    'positive',
  );
  return cArray([degree, adicity, exponent, field.literal(modPow(nonResidue, rest, p))]);
}

/** The constants of `field/prime/roots_var.h`. */
export function squareRoot(field: Field): Part['defines'] {
  return {
    FQ_SQUARE_ROOT: rootConstants(field, 2n),
    ROOT_HALF_CHAIN: cChain((field.characteristic + 1n) / 2n, WINDOW_BITS, 'positive'),
  };
}
