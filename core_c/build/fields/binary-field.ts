import { digitsOf, integer } from '../integers.js';
import { cArray, cWords } from '../literals.js';
import { QuotientRing } from '../polynomials.js';
import { type Field, withSizes } from './field.js';

export interface BinaryFieldParams {
  readonly degree: number;
  readonly modulus: string;
}

function exponents(polynomial: readonly number[]): string {
  return cArray(polynomial.flatMap((c, i) => (c === 0 ? [] : [i])).reverse());
}

/** z^(-2m), by which `field/binary/almost_inverse.h` undoes its shifts. */
function inverseScale(modulus: bigint, degree: number): bigint {
  let scale = 1n;
  for (let i = 0; i < 2 * degree; i++) scale = (scale & 1n ? scale ^ modulus : scale) >> 1n;
  return scale;
}

export function binaryField({ degree, modulus }: BinaryFieldParams): Field {
  const ring = new QuotientRing(2, digitsOf(integer(modulus), 2n, degree + 1).map(Number));
  const bytes = Math.ceil(degree / 8);
  const vectors = (element: bigint): string[] =>
    digitsOf(element, 1n << 128n, Math.ceil(degree / 128)).map((vector) => cWords(vector, 2));
  const literal = (element: bigint): string => cArray([vectors(element)]);
  return withSizes({
    characteristic: 2n,
    degree,
    bytes,
    hashBytes: bytes,
    literal,
    defines: {
      FQ_BINARY: true,
      FQ_DEGREE: degree,
      FQ_INVERSE_SCALE: literal(inverseScale(integer(modulus), degree)),
      FQ_MODULUS_TERMS: exponents(ring.monomial(degree)),
      FQ_ROOT_TERMS: exponents(ring.frobenius(ring.monomial(1), degree - 1)),
    },
  });
}
