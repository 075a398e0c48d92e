import { bitLength, digitsOf, integer, mod, modInverse } from '../integers.js';
import { cArray } from '../literals.js';
import type { Field } from './field.js';
import { fullWordsField } from './full-words-field.js';
import { montgomeryField } from './montgomery-field.js';
import { isMontgomeryFriendly, montgomeryFriendlyField } from './montgomery-friendly-field.js';
import { isPseudoMersenne, pseudoMersenneField } from './pseudo-mersenne-field.js';

export interface PrimeFieldParams {
  readonly p: string;
  /** Asks for the plain back end in place of the tuned one. */
  readonly fullWords?: boolean;
}

/** The field that `tuned` makes, unless the parameters ask for full words. */
export function tunedOrPlain(params: PrimeFieldParams, tuned: (p: bigint) => Field): Field {
  return (params.fullWords ? fullWordsField : tuned)(integer(params.p));
}

const GCD_RADIX = 1n << 30n;

function fieldByShape(p: bigint): Field {
  if (isPseudoMersenne(p)) return pseudoMersenneField(p);
  if (isMontgomeryFriendly(p)) return montgomeryFriendlyField(p);
  // Those are the sizes for which the bounds of the small limbs have been worked out.
  return bitLength(p) >= 128 && bitLength(p) <= 672 ? montgomeryField(p) : fullWordsField(p);
}

/**
 * The fastest field for `p`, for a set that is not constant-time: `fe_inv` runs the division steps
 * of `field/prime/inverse_var.h`.
 */
export function primeField(params: PrimeFieldParams): Field {
  const field = tunedOrPlain(params, fieldByShape);
  const p = field.characteristic;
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
