/** Curves that are small enough for pencil and paper, each with a base point of prime order. */
import { checkChoice } from '../runtime/checks.js';
import { refuseStray } from '../runtime/publish.js';
import { type EllipticCurve, ellipticCurve } from './curves/elliptic.js';
import {
  type Divisor,
  type HyperellipticCurve,
  hyperellipticCurve,
} from './curves/hyperelliptic.js';
import { type SupersingularCurve, supersingularCurve } from './curves/supersingular.js';
import { type TraceZeroVariety, traceZeroVariety } from './curves/trace-zero.js';
import { extensionField, primeField } from './fields/finite-fields.js';
import type { Point } from './types.js';

export interface Toy<Curve, Element> {
  readonly curve: Curve;
  readonly base: NonNullable<Element>;
  /** Of `base`. */
  readonly order: bigint;
}

export interface ToyCurves {
  /** y² = x³ + 2x + 2 modulo 17. */
  elliptic17: Toy<EllipticCurve<bigint>, Point<bigint>>;
  /** y² = x³ + x + 4 modulo 23. */
  elliptic23: Toy<EllipticCurve<bigint>, Point<bigint>>;
  /** y² = x³ + x modulo 43, with a pairing. */
  supersingular43: Toy<SupersingularCurve<bigint>, Point<bigint>>;
  /** y² = x⁵ + 3x³ + 1 modulo 7. */
  hyperelliptic7: Toy<HyperellipticCurve<bigint>, Divisor<bigint>>;
  /** y² = x³ + x + 4 over GF(7³), where α³ = 2. */
  traceZero7: Toy<TraceZeroVariety, Point<readonly bigint[]>>;
}

const TOYS: { [Name in keyof ToyCurves]: () => ToyCurves[Name] } = {
  elliptic17: () => ({
    curve: ellipticCurve(primeField(17), { a4: 2, a6: 2 }),
    base: { x: 5n, y: 1n },
    order: 19n,
  }),
  elliptic23: () => ({
    curve: ellipticCurve(primeField(23), { a4: 1, a6: 4 }),
    base: { x: 0n, y: 2n },
    order: 29n,
  }),
  supersingular43: () => ({
    curve: supersingularCurve(primeField(43)),
    base: { x: 31n, y: 18n },
    order: 11n,
  }),
  hyperelliptic7: () => ({
    curve: hyperellipticCurve(primeField(7), { f: [1, 0, 0, 3, 0, 1] }),
    base: { u: [0n], v: [1n] },
    order: 59n,
  }),
  traceZero7: () => ({
    curve: traceZeroVariety(extensionField(primeField(7), [-2, 0, 0, 1]), { a4: 1, a6: 4 }),
    base: { x: [3n, 1n, 5n], y: [2n, 4n, 6n] },
    order: 31n,
  }),
};

/**
 * A named toy curve.
 * @example const { curve, base, order } = toyCurve('elliptic17');
 */
export function toyCurve<Name extends keyof ToyCurves>(name: Name): ToyCurves[Name];
export function toyCurve(name: unknown, ...extra: unknown[]): ToyCurves[keyof ToyCurves] {
  refuseStray(extra);
  return TOYS[checkChoice('name', name, Object.keys(TOYS) as (keyof ToyCurves)[])]();
}
