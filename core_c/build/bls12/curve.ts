/** What the three modules of a BLS12 curve share: its checked parameters, and its fields. */
import { checkPrimeSync } from 'node:crypto';
import type { ExtensionParams } from '../fields/extension.js';
import type { Field } from '../fields/field.js';
import { montgomeryField } from '../fields/montgomery-field.js';
import { abs, bitLength, integer } from '../integers.js';
import { cArray, cChain } from '../literals.js';
import { type Complex, ComplexField } from './complex.js';

export interface Bls12Params {
  /** z, of which p and the order are polynomials. */
  readonly seed: string;
  readonly field: { readonly p: string };
  /** GF(p)(i), if coordinates are the twist's. */
  readonly extension?: ExtensionParams;
  readonly order: string;
  /** The curve is y² = x³ + b, and its twist y² = x³ + b·(1 + i). */
  readonly b: number;
}

/** With fewer spare bits than usual, 381 bits fit 14 limbs. The formulas keep their sums small. */
const SPARE_BITS = 11;

export function need(name: string, condition: boolean, what: string): void {
  if (!condition) throw new Error(`${name}: the formulas need ${what}`);
}

export class Bls12Curve {
  readonly z: bigint;
  readonly p: bigint;
  readonly order: bigint;
  readonly field: Field;
  /** Of the field of coordinates: 1, or 2 on the twist. */
  readonly degree: number;
  readonly K: ComplexField;
  /** 1 + i. */
  readonly xi: Complex;
  /** For −z. */
  readonly seedChain: string;

  constructor(name: string, params: Bls12Params) {
    const [z, p, order] = [params.seed, params.field.p, params.order].map(integer);
    need(name, z < 0n && bitLength(-z) <= 64, 'a negative seed z of one word');
    need(name, order === z ** 4n - z ** 2n + 1n && checkPrimeSync(order), 'a prime z⁴ − z² + 1');
    need(name, 3n * (p - z) === (z - 1n) ** 2n * order, 'p = (z − 1)²·order/3 + z');
    need(name, p % 4n === 3n && checkPrimeSync(p), 'a prime p ≡ 3 (mod 4)');
    need(name, params.b >= 1 && params.b <= 4, 'a b from 1 to 4');
    const modulus = params.extension?.coefficients.map(integer).join();
    need(name, modulus === undefined || modulus === '1,0,1', 'the extension i² + 1');
    this.degree = modulus === undefined ? 1 : 2;
    this.z = z;
    this.p = p;
    this.order = order;
    this.field = montgomeryField(p, SPARE_BITS);
    this.K = new ComplexField(p);
    this.xi = this.K.of(1n, 1n);
    this.seedChain = cChain(-z, 1, 'positive');
    const isPower = (n: bigint): boolean => this.K.pow(this.xi, (p * p - 1n) / n)[0] === 1n;
    need(name, !isPower(2n) && !isPower(3n), 'a 1 + i that is neither a square nor a cube');
  }

  /** The initialiser of an `fe`. */
  literal(a: Complex): string {
    return cArray([a.slice(0, this.degree).map(this.field.literal)]);
  }

  /** What the endomorphism multiplies by: z² on G1, and z on G2 and on pairing values. */
  get eigenvalue(): bigint {
    return this.z ** BigInt(2 / this.degree);
  }

  /** Rows (…, λ, −1, …), and a last one that says z⁴ − z² + 1 = 0. */
  get lattice(): bigint[][] {
    const [parts, λ] = [2 * this.degree, this.eigenvalue];
    const shifts = Array.from({ length: parts - 1 }, (_, i) =>
      Array.from({ length: parts }, (_, j) => (j === i ? λ : j === i + 1 ? -1n : 0n)),
    );
    return [...shifts, parts === 2 ? [1n, λ - 1n] : [1n, 0n, -1n, λ]];
  }

  /** Rounding leaves half the sum of a column of the lattice at most, and that is |λ| + 2. */
  get splitBits(): number {
    return bitLength(abs(this.eigenvalue) / 2n + 2n);
  }
}
