import { describe } from '../../runtime/checks.js';
import { mismatch } from '../../runtime/errors.js';
import { assertAtMost } from '../../runtime/limits.js';
import { refuseStray } from '../../runtime/publish.js';
import { sumOf, termsOf } from '../explain/notation.js';
import { bitLength, invertModulo, isPrime, mod } from '../integers.js';
import {
  checkSized,
  checkWhole,
  MAX_BITS,
  MAX_DEGREE,
  MAX_PRIME_BITS,
  refuseWorked,
} from '../limits.js';
import type { Field, Input, Integer, Polynomial } from '../types.js';
import { checkElements, type FiniteArithmetic } from './arithmetic.js';
import { finiteRoots, isIrreducible } from './factoring.js';
import { checkFiniteField, publishField } from './field.js';
import { degree, Polynomials } from './polynomials.js';

/**
 * The integers modulo a prime, as `bigint` from 0 to p − 1.
 * @throws {TraceZeroError} `INVALID_ARGUMENT` unless p is prime, `LIMIT_EXCEEDED` above 1024 bits.
 */
export function primeField(p: Integer): Field<bigint>;
export function primeField(given: Integer, ...extra: unknown[]): Field<bigint> {
  refuseStray(extra);
  const p = checkSized('p', given, MAX_PRIME_BITS);
  if (!isPrime(p)) throw mismatch('p', 'a prime', String(p));
  const F: FiniteArithmetic<bigint> = {
    characteristic: p,
    zero: 0n,
    one: 1n,
    finite: { size: p, degree: 1, storeys: 0, at: (index) => index, indexOf: (a) => a },
    check: (argument, value) => mod(checkWhole(argument, value), p),
    add: (a, b) => (a + b) % p,
    neg: (a) => (a === 0n ? a : p - a),
    mul: (a, b) => (a * b) % p,
    invert(a) {
      const inverse = invertModulo(a, p);
      // Only a composite built to pass the primality test gets here.
      if (inverse === undefined) throw mismatch('p', 'a prime', String(p));
      return inverse;
    },
    isZero: (a) => a === 0n,
    equals: (a, b) => a === b,
    write: String,
    distinctRoots: (a) => finiteRoots(F, a),
  };
  return publishField(F);
}

/**
 * The polynomials over `base`, modulo an irreducible one. An element is its array of coefficients,
 * lowest power first.
 * @throws {TraceZeroError} `LIMIT_EXCEEDED` above 4096 bits, or degree 32 over the prime field.
 * @example const gaussian = extensionField(primeField(43n), [1n, 0n, 1n]); // i² + 1 = 0
 */
export function extensionField<T>(
  base: Field<T>,
  modulus: Polynomial<Input<T>>,
): Field<readonly T[]>;
export function extensionField<T>(
  base: Field<T>,
  modulus: Polynomial<Input<T>>,
  ...extra: unknown[]
): Field<readonly T[]> {
  refuseStray(extra);
  const B = checkFiniteField('base', base);
  const R = new Polynomials(B);
  const given = R.check('modulus', modulus);
  const n = degree(given);
  if (n < 2) throw mismatch('modulus', 'a degree of at least 2', 'a lower one');
  assertAtMost('field', n * B.finite.degree, MAX_DEGREE, 'dimensions over the prime field');
  assertAtMost('field', bitLength(B.finite.size ** BigInt(n)), MAX_BITS, 'bits');
  const monic = R.monic(given);
  if (!isIrreducible(B, monic)) {
    throw mismatch('modulus', 'an irreducible polynomial', 'one that factors');
  }
  return publishField(extend(B, monic));
}

/** The extension by the first irreducible polynomial of degree n. */
export function extensionOfDegree<T>(
  B: FiniteArithmetic<T>,
  n: number,
): FiniteArithmetic<readonly T[]> {
  for (let index = 1n; ; index++) {
    const monic = [...coefficientsAt(B, n, index), B.one];
    if (isIrreducible(B, monic)) return extend(B, monic);
  }
}

function coefficientsAt<T>({ finite }: FiniteArithmetic<T>, length: number, index: bigint): T[] {
  return Array.from({ length }, (_, i) =>
    finite.at((index / finite.size ** BigInt(i)) % finite.size),
  );
}

/** What the new root is called on each storey of a tower, unless it is a square root of −1. */
const ROOT_NAMES = 'αβγδε';

export function extend<T>(
  B: FiniteArithmetic<T>,
  monic: Polynomial<T>,
): FiniteArithmetic<readonly T[]> {
  const R = new Polynomials(B);
  const [n, q] = [degree(monic), B.finite.size];
  const isGaussian = R.sub(monic, [B.one, B.zero, B.one]).length === 0;
  const root = isGaussian ? 'i' : ROOT_NAMES[B.finite.storeys];
  const F: FiniteArithmetic<readonly T[]> = {
    characteristic: B.characteristic,
    zero: Object.freeze(R.pad([], n)),
    one: Object.freeze(R.pad([B.one], n)),
    finite: {
      size: q ** BigInt(n),
      storeys: B.finite.storeys + 1,
      degree: n * B.finite.degree,
      at: (index) => coefficientsAt(B, n, index),
      indexOf: (a) => a.reduceRight((index, c) => index * q + B.finite.indexOf(c), 0n),
    },
    check(argument, value) {
      if (typeof value === 'bigint' || typeof value === 'number')
        return Object.freeze(R.pad([B.check(argument, value)], n));
      refuseWorked(argument, value);
      if (!Array.isArray(value) || value.length > n) {
        const got = Array.isArray(value) ? String(value.length) : describe(value);
        throw mismatch(argument, `an integer or an array of up to ${n} coefficients`, got);
      }
      return Object.freeze(R.pad(checkElements(B, argument, value, n), n));
    },
    add: (a, b) => a.map((c, i) => B.add(c, b[i])),
    neg: (a) => R.neg(a),
    mul: (a, b) => R.pad(R.mod(R.mul(a, b), monic), n),
    invert: (a) => R.pad(R.bezout(R.trim(a), monic).s, n),
    isZero: (a) => a.every(B.isZero),
    equals: (a, b) => a.every((c, i) => B.equals(c, b[i])),
    write: (a) => sumOf(termsOf(B, a, root)),
    distinctRoots: (a) => finiteRoots(F, a),
  };
  return F;
}
