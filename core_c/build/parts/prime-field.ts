import { bitLength, digitsOf, mod, modInverse } from '../integers.js';
import { cArray } from '../literals.js';
import type { Field } from './field.js';
import { montgomeryField } from './montgomery-field.js';
import { isMontgomeryFriendly, montgomeryFriendlyField } from './montgomery-friendly-field.js';
import { isPseudoMersenne, pseudoMersenneField } from './pseudo-mersenne-field.js';

export interface PrimeFieldParams {
  readonly p: string;
}

const GCD_RADIX = 1n << 30n;

function fieldByShape(p: bigint): Field {
  if (isPseudoMersenne(p)) return pseudoMersenneField(p);
  return isMontgomeryFriendly(p) ? montgomeryFriendlyField(p) : montgomeryField(p);
}

/**
 * The fastest field for `p`, for a set that is not constant-time: `fe_inv` runs the division steps
 * of `field/prime/inverse_var.h`.
 */
export function primeField(p: bigint): Field {
  const field = fieldByShape(p);
  const limbs = Math.ceil(bitLength(256n * p) / 30);
  return {
    ...field,
    defines: {
      ...field.defines,
      FQ_INVERSE_VAR: true,
      GCD_LIMBS: limbs,
      GCD_MODULUS: cArray(digitsOf(p, GCD_RADIX, limbs)),
      GCD_MODULUS_INVERSE: `${mod(-modInverse(p, GCD_RADIX), GCD_RADIX)}u`,
    },
  };
}
