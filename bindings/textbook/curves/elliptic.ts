import { publish, refuseStray } from '../../runtime/publish.js';
import { checkField, checkFiniteField } from '../fields/field.js';
import { Polynomials } from '../fields/polynomials.js';
import { checkAtLeast, checkSized } from '../limits.js';
import type { Curve, Field, Point, Worked } from '../types.js';
import { type AdditionStep, addPoints } from './chord.js';
import { checkRecord, doubleAndAdd, Equation } from './curve.js';
import { type MillerStep, tatePairing } from './miller.js';

export interface EllipticCurve<T> extends Curve<T> {
  negate(P: Point<T>): Worked<Point<T>, never>;
  add(P: Point<T>, Q: Point<T>): Worked<Point<T>, AdditionStep<T>>;
  /** By doubling and adding, from the highest bit. */
  multiply(P: Point<T>, k: bigint): Worked<Point<T>, AdditionStep<T>>;
  /**
   * The reduced Tate pairing by Miller's loop. `order` must kill P and divide `field.size` − 1.
   * @throws {TraceZeroError} `INVALID_POINT` if Q is a multiple of P that a line passes through.
   */
  tate(P: Point<T>, Q: Point<T>, order: bigint): Worked<T, MillerStep<T>>;
}

const COEFFICIENTS = ['a1', 'a2', 'a3', 'a4', 'a6'] as const;

/**
 * The curve y² + a1·xy + a3·y = x³ + a2·x² + a4·x + a6. A coefficient that is left out is zero.
 * @throws {TraceZeroError} `INVALID_ARGUMENT` if it is singular.
 * @example const curve = ellipticCurve(primeField(97n), { a4: 2n, a6: 3n });
 */
export function ellipticCurve<T>(
  field: Field<T>,
  coefficients: Partial<Record<'a1' | 'a2' | 'a3' | 'a4' | 'a6', NoInfer<T> | bigint>>,
): EllipticCurve<T>;
export function ellipticCurve<T>(
  field: Field<T>,
  coefficients: Partial<Record<'a1' | 'a2' | 'a3' | 'a4' | 'a6', NoInfer<T> | bigint>>,
  ...extra: unknown[]
): EllipticCurve<T> {
  refuseStray(extra);
  const F = checkField('field', field);
  const given = checkRecord('coefficients', coefficients, COEFFICIENTS);
  const [a1, a2, a3, a4, a6] = COEFFICIENTS.map((name) =>
    given[name] === undefined ? F.zero : F.check(name, given[name]),
  );
  const E = new Equation(F, [a6, a4, a2, F.one], new Polynomials(F).trim([a3, a1]));

  function add(P: Point<T>, Q: Point<T>): Worked<Point<T>, AdditionStep<T>> {
    const step = addPoints(E, P, Q);
    return { value: step.sum, steps: [step] };
  }

  return publish({
    ...E.publish(field),
    negate: (P) => ({ value: E.opposite(E.check('P', P)), steps: [] }),
    add: (P, Q) => add(E.check('P', P), E.check('Q', Q)),
    multiply(P, k) {
      const point = E.check('P', P);
      return doubleAndAdd(add, checkSized('k', k) < 0n ? E.opposite(point) : point, k);
    },
    tate(P, Q, order) {
      checkFiniteField('field', field);
      return tatePairing(E, E.check('P', P), E.check('Q', Q), checkAtLeast('order', order, 2n));
    },
  } satisfies EllipticCurve<T>);
}
