/** The constants of roots in a large prime field. */
import { mod, modInverse, modPow } from '../integers.js';
import { cArray, cWords } from '../literals.js';
import type { Part } from '../plan.js';
import type { Field } from './field.js';

function exponentLiteral(field: Field, exponent: bigint): string {
  return cWords(exponent, Math.ceil(field.bytes / 8));
}

/** A `root_constants` of `field/prime/tonelli_shanks.h`, for a prime `degree` that divides p - 1. */
export function rootConstants(field: Field, degree: bigint): string {
  const p = field.characteristic;
  let [adicity, rest] = [0, p - 1n];
  while (rest % degree === 0n) [adicity, rest] = [adicity + 1, rest / degree];
  let nonResidue = 2n;
  while (modPow(nonResidue, (p - 1n) / degree, p) === 1n) nonResidue++;
  const exponent = exponentLiteral(field, mod(modInverse(degree, rest) - 1n, rest));
  return cArray([degree, adicity, exponent, field.literal(modPow(nonResidue, rest, p))]);
}

/** The constants of `field/prime/roots_var.h`. */
export function squareRoot(field: Field): Part['defines'] {
  return {
    FQ_SQUARE_ROOT: rootConstants(field, 2n),
    FQ_HALF_ORDER: exponentLiteral(field, (field.characteristic + 1n) / 2n),
  };
}
