import { bitLength, bytesBelow, mod, modInverse } from '../integers.js';
import { cArray, cWords } from '../literals.js';
import { type Field, withSizes } from './field.js';

/** The constants of `field/prime/full_words.h`. */
export function fullWordsField(p: bigint): Field {
  const words = Math.ceil(bitLength(p) / 64);
  const r = 1n << BigInt(64 * words);
  const bytes = bytesBelow(p);
  return withSizes({
    characteristic: p,
    degree: 1,
    bytes,
    hashBytes: bytes + 16,
    literal: (element) => cArray([cWords(mod(element * r, p), words)]),
    defines: {
      FQ_FULL_WORDS: true,
      FQ_BITS: bitLength(p),
      FQ_WORDS: words,
      FQ_MODULUS: cWords(p, words),
      FQ_R: cWords(r % p, words),
      FQ_R_SQUARED: cWords(r ** 2n % p, words),
      FQ_MODULUS_INVERSE: `${mod(-modInverse(p, 1n << 64n), 1n << 64n)}u`,
    },
  });
}
