import { bitLength, bytesBelow, digitsOf, mod, modInverse } from '../integers.js';
import { cArray } from '../literals.js';
import { type Field, withSizes } from './field.js';

/** Whether p is 2^k − c with 40 ≤ k ≤ 255 and c < 2^12. */
export function isPseudoMersenne(p: bigint): boolean {
  const bits = bitLength(p);
  return bits >= 40 && bits <= 255 && (1n << BigInt(bits)) - p < 1n << 12n;
}

export function pseudoMersenneField(p: bigint): Field {
  if (!isPseudoMersenne(p)) throw new Error(`${p} is not of the form 2^k − c with a small c`);
  const bits = bitLength(p);
  // A column of few limbs has few terms, which leaves room for one more bit in each.
  const limbs = Math.ceil(bits / (bits <= 3 * 27 ? 27 : 26));
  const place = (i: number): bigint => BigInt(Math.ceil((i * bits) / limbs));
  const limbsOf = (element: bigint): bigint[] =>
    Array.from({ length: limbs }, (_, i) => (element % (1n << place(i + 1))) >> place(i));
  const bytes = bytesBelow(p);
  const hashBytes = bytes + 16;
  return withSizes({
    characteristic: p,
    degree: 1,
    bytes,
    hashBytes,
    literal: (element) => cArray([limbsOf(mod(element, p))]),
    defines: {
      FQ_PSEUDO_MERSENNE: true,
      FQ_BITS: bits,
      FQ_OFFSET: Number((1n << BigInt(bits)) - p),
      FQ_LIMBS: limbs,
    },
  });
}

/** The same field, inverting by division steps: at 255 bits that beats the power by p − 2. */
export function dividingField(p: bigint): Field {
  const field = pseudoMersenneField(p);
  const bits = 28;
  const radix = 1n << BigInt(bits);
  const defines = {
    FQ_INVERSE_BY_DIVISION: true,
    FQ_LIMB_BITS: bits,
    FQ_MODULUS: cArray(digitsOf(p, radix, Math.ceil(bitLength(p) / bits))),
    FQ_MODULUS_INVERSE: Number(mod(-modInverse(p, radix), radix)),
  } as const;
  return { ...field, defines: { ...field.defines, ...defines } };
}
