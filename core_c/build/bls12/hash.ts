/** The constants of RFC 9380's map. Its isogeny is derived from the kernel, and proved. */
import { bitLength, mod, modPow } from '../integers.js';
import { cArray, cWords } from '../literals.js';
import type { Part } from '../plan.js';
import type { Complex, Polynomial } from './complex.js';
import { type Bls12Curve, need } from './curve.js';

type Element = string | readonly string[];

export interface HashParams {
  /** The isogenous curve is y² = x³ + A·x + B. */
  readonly A: Element;
  readonly B: Element;
  /** No square. */
  readonly Z: Element;
  /** The monic polynomial whose roots are the kernel's x, lowest coefficient first. */
  readonly kernel: readonly Element[];
  /** Vélu's isogeny is followed by (x, y) → (x/s², y/s³), with this s. */
  readonly scale: Element;
}

/** Kohel's form of Vélu's formulas: the isogeny is (X/D², y·Y/D³), and Y/D³ is the derivative of X/D². */
function isogeny({ K }: Bls12Curve, f: Polynomial, D: Polynomial, s: Complex): Polynomial[] {
  const [f1, D1] = [f, D].map((g) => K.derivative(g));
  const line = [K.mul(D[D.length - 2], K.of(2n)), K.of(BigInt(2 * D.length - 1))];
  const X = K.combine(
    [1n, line, D, D],
    [-2n, f1, D1, D],
    [4n, f, D1, D1],
    [-4n, f, K.derivative(D1), D],
  );
  const Y = K.combine([1n, K.derivative(X), D], [-2n, X, D1]);
  return [K.combine([1n, X, [K.pow(s, -2n)]]), K.combine([1n, Y, [K.pow(s, -3n)]])];
}

/** `b` is the constant term of the curve that the hash has to reach. */
export function hashConstants(name: string, curve: Bls12Curve, b: Complex, hash: HashParams): Part {
  const { K, p } = curve;
  const [A, B, Z, s] = [hash.A, hash.B, hash.Z, hash.scale].map((a) => K.read(a));
  const f = [B, A, K.of(0n), K.of(1n)];
  const D = hash.kernel.map((c) => K.read(c));
  const [X, Y] = isogeny(curve, f, D, s);
  const excess = K.combine([1n, f, Y, Y], [-1n, X, X, X], [-1n, [b], D, D, D, D, D, D]);
  need(name, excess.length === 0, 'an isogeny that leads to the curve');

  const minusNorm = mod(-(curve.degree === 1 ? Z[0] : K.norm(Z)), p);
  const root = modPow(minusNorm, (p + 1n) / 4n, p);
  need(name, root !== 0n && root ** 2n % p === minusNorm, 'a Z that is no square');
  const highestFirst = (g: Polynomial): string => cArray(g.map((c) => curve.literal(c)).reverse());
  return {
    defines: {
      ROOT_SQUARE_EXPONENT: cWords((p - 3n) / 4n, Math.ceil(bitLength(p) / 64)),
      ROOT_NONSQUARE: curve.literal(Z),
      ROOT_OF_MINUS_NORM: curve.field.literal(root),
      SSWU_A: curve.literal(A),
      SSWU_B: curve.literal(B),
      ISOGENY_X: highestFirst(X),
      ISOGENY_Y: highestFirst(Y),
      ISOGENY_D: highestFirst(D),
    },
  };
}
