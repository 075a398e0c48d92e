import { bytesBelow, digitsOf, integer, mod } from '../integers.js';
import { cArray, cWords } from '../literals.js';
import { QuotientRing } from '../polynomials.js';
import { type Field, withSizes } from './field.js';

export interface SeptenaryFieldParams {
  readonly degree: number;
  /** z^degree + az + b, in base 7. */
  readonly modulus: string;
}

const residue = (digit: number | bigint): bigint => mod(BigInt(digit), 7n);

/** One digit in each byte of two vectors. */
function literal(digits: readonly (number | bigint)[]): string {
  const packed = digits.reduceRight<bigint>((sum, digit) => (sum << 8n) | residue(digit), 0n);
  return cArray([digitsOf(packed, 1n << 128n, 2).map((vector) => cWords(vector, 2))]);
}

export function septenaryField({ degree, modulus }: SeptenaryFieldParams): Field {
  const ring = new QuotientRing(7, digitsOf(integer(modulus), 7n, degree + 1).map(Number));
  const reduction = ring.monomial(degree).map(residue);
  if (reduction.slice(2).some(Boolean)) throw new Error('the modulus must be z^m + az + b');
  const bytes = bytesBelow(7n ** BigInt(degree));
  return withSizes({
    characteristic: 7n,
    degree,
    bytes,
    hashBytes: bytes + 16,
    literal: (element) => literal(digitsOf(element, 7n, degree)),
    defines: {
      FQ_SEPTENARY: true,
      FQ_DEGREE: degree,
      FQ_REDUCTION: cArray(reduction.slice(0, 2)),
      FQ_POWER_MATRIX: cArray(ring.frobeniusMatrix(1).map(literal)),
      FQ_ROOT_MATRIX: cArray(ring.frobeniusMatrix(-1).map(literal)),
    },
  });
}
