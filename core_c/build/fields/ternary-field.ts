import { bytesBelow, digitsOf, integer } from '../integers.js';
import { cArray, cWords } from '../literals.js';
import { QuotientRing } from '../polynomials.js';
import { type Field, withSizes } from './field.js';

export interface TernaryFieldParams {
  readonly degree: number;
  readonly modulus: string;
}

/** Exponents with their signs, highest first. */
function terms(polynomial: readonly number[]): string {
  return cArray(polynomial.flatMap((c, i) => (c === 0 ? [] : [[i, c]])).reverse());
}

export function ternaryField({ degree, modulus }: TernaryFieldParams): Field {
  const ring = new QuotientRing(3, digitsOf(integer(modulus), 3n, degree + 1).map(Number));
  const bytes = bytesBelow(3n ** BigInt(degree));
  const slice = (element: bigint, least: bigint): string => {
    const digits = digitsOf(element, 3n, degree);
    return cWords(
      digits.reduceRight((bits, digit) => 2n * bits + BigInt(digit >= least), 0n),
      2,
    );
  };
  return withSizes({
    characteristic: 3n,
    degree,
    bytes,
    hashBytes: bytes + 16,
    literal: (element) => cArray([slice(element, 1n), slice(element, 2n)]),
    defines: {
      FQ_TERNARY: true,
      FQ_DEGREE: degree,
      FQ_MODULUS_TERMS: terms(ring.monomial(degree)),
      FQ_ROOT_TERMS: terms(ring.frobenius(ring.monomial(1), degree - 1)),
      FQ_ROOT_SQUARED_TERMS: terms(ring.frobenius(ring.monomial(2), degree - 1)),
    },
  });
}
