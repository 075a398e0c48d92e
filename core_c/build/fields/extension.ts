import { integer, modPow } from '../integers.js';
import { cArray } from '../literals.js';
import type { Part } from '../plan.js';
import { QuotientRing } from '../polynomials.js';
import type { Field } from './field.js';

export interface ExtensionParams {
  /** Of the minimal polynomial, lowest first. They lie in the prime field. */
  readonly coefficients: readonly string[];
}

function smallCharacteristic(field: Field, modulus: bigint[]): Part['defines'] {
  const ring = new QuotientRing(Number(field.characteristic), modulus.map(Number));
  return {
    FE_REDUCTION: cArray(ring.monomial(ring.degree)),
    FE_FROBENIUS_MATRIX: cArray(ring.frobeniusMatrix(field.degree)),
    FE_ROOT_MATRIX: cArray(ring.frobeniusMatrix(-1)),
    ...(field.characteristic === 2n && { FE_SQUARE_MATRIX: cArray(ring.frobeniusMatrix(1)) }),
  };
}

/** Modulo a^r - c, the p-th power multiplies a by c^((p - 1) / r). */
function binomial(field: Field, modulus: bigint[]): Part['defines'] {
  const p = field.characteristic;
  const lower = modulus.slice(0, -1);
  const c = (p - lower[0]) % p;
  const scale = (i: number): bigint => modPow(c, (BigInt(i) * (p - 1n)) / BigInt(lower.length), p);
  return {
    FE_REDUCTION: cArray(lower.map((_, i) => (i > 0 ? 0n : 2n * c < p ? c : c - p))),
    FE_FROBENIUS_SCALES: cArray(lower.map((_, i) => field.literal(scale(i)))),
  };
}

/** Karatsuba's method, unless the base field is small enough for a faster one. */
function fastestProduct({ characteristic, degree, bytes }: Field): string {
  if (characteristic === 2n && degree <= 49) return 'FE_PRODUCT_LANES';
  return degree === 1 && bytes <= 12 ? 'FE_PRODUCT_SCHOOLBOOK' : 'FE_PRODUCT_KARATSUBA';
}

/** The field of coordinates. Without parameters it is the base field itself. */
export function extension(field: Field, params?: ExtensionParams, chosen?: string): Part {
  const modulus = params?.coefficients.map(integer) ?? [0n, 1n];
  const constants = (field.degree > 1 ? smallCharacteristic : binomial)(field, modulus);
  const product = params === undefined ? 'FE_PRODUCT_KARATSUBA' : (chosen ?? fastestProduct(field));
  return { defines: { [product]: true, FE_DEGREE: modulus.length - 1, ...constants } };
}
