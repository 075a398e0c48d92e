import { digitsOf, mod } from '../integers.js';
import { cArray } from '../literals.js';
import { type Field, withSizes } from './field.js';

const R = 1n << 140n;

/** Whether p is 2^127 − c·2^64 + 1 with 0 < c < 2^15. */
export function isMontgomeryFriendly(p: bigint): boolean {
  const offset = (1n << 127n) + 1n - p;
  return offset > 0n && offset < 1n << 79n && offset % (1n << 64n) === 0n;
}

/** The constants of `field/prime/montgomery_friendly.h`. */
export function montgomeryFriendlyField(p: bigint): Field {
  const inLimbs = (a: bigint): string => cArray(digitsOf(mod(a, p), 1n << 28n, 5));
  return withSizes({
    characteristic: p,
    degree: 1,
    bytes: 16,
    hashBytes: 32,
    literal: (element) => cArray([inLimbs(element * R)]),
    defines: {
      FQ_MONTGOMERY_FRIENDLY: true,
      FQ_LIMBS: 5,
      FQ_OFFSET: Number((1n << 63n) - (p >> 64n)),
      FQ_R: inLimbs(R),
      FQ_R_SQUARED: inLimbs(R * R),
      FQ_HASH_SHIFT: inLimbs((R * R) << 128n),
    },
  });
}
