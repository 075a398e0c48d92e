import { checkInteger } from '../../runtime/checks.js';
import { mismatch } from '../../runtime/errors.js';
import { publish, refuseStray } from '../../runtime/publish.js';
import { pow } from '../fields/arithmetic.js';
import { checkFiniteField } from '../fields/field.js';
import { primeField } from '../fields/finite-fields.js';
import type { Field, Point, Polynomial, Worked } from '../types.js';
import type { AdditionStep, Line } from './chord.js';
import { checkRecord } from './curve.js';
import { type EllipticCurve, ellipticCurve } from './elliptic.js';

type Element = readonly bigint[];

/** The line through a point and its conjugates, and which of the three it is, by ascending x. */
export interface CompressedPoint extends Line<bigint> {
  readonly index: number;
}

/** The cubic over GF(p) whose roots are the x of the three points on a line. */
export interface ConjugatesStep {
  readonly cubic: Polynomial<bigint>;
  readonly conjugates: readonly Point<Element>[];
}

export interface TraceZeroVariety extends EllipticCurve<Element> {
  /** The same equation over GF(p). */
  readonly baseCurve: EllipticCurve<bigint>;
  /** σ: the p-th power of each coordinate. */
  frobenius(P: Point<Element>): Worked<Point<Element>, never>;
  /** P + σP + σ²P. The variety is where this is `null`. */
  trace(P: Point<Element>): Worked<Point<Element>, AdditionStep<Element>>;
  /** @throws {TraceZeroError} `INVALID_POINT` unless P has trace zero and differs from σP. */
  compress(P: Point<Element>): Worked<CompressedPoint, ConjugatesStep>;
  /** @throws {TraceZeroError} `INVALID_POINT` if the line meets the curve over GF(p). */
  decompress(compressed: CompressedPoint): Worked<Point<Element>, ConjugatesStep>;
}

/**
 * The curve y² = x³ + a4·x + a6, with coefficients in GF(p), over a field of p³ elements.
 * @example traceZeroVariety(extensionField(primeField(7n), [-2n, 0n, 0n, 1n]), { a4: 1n, a6: 1n });
 */
export function traceZeroVariety(
  field: Field<Element>,
  coefficients: { a4?: bigint; a6?: bigint },
): TraceZeroVariety;
export function traceZeroVariety(
  field: Field<Element>,
  coefficients: { a4?: bigint; a6?: bigint },
  ...extra: unknown[]
): TraceZeroVariety {
  refuseStray(extra);
  const K = checkFiniteField('field', field);
  if (K.finite.degree !== 3) throw mismatch('field', 'degree 3', `degree ${K.finite.degree}`);
  checkRecord('coefficients', coefficients, ['a4', 'a6']);
  const base = primeField(K.characteristic);
  const baseCurve = ellipticCurve(base, coefficients);
  const [a6, a4] = baseCurve.f;
  const curve = ellipticCurve(field, { a4, a6 });
  const check = (P: Point<Element>) => curve.add(P, null).value;
  const frobenius = (P: Point<Element>) =>
    P && { x: pow(K, P.x, K.characteristic), y: pow(K, P.y, K.characteristic) };

  function trace(P: Point<Element>): Worked<Point<Element>, AdditionStep<Element>> {
    const conjugate = frobenius(P);
    const two = curve.add(P, conjugate);
    const three = curve.add(two.value, frobenius(conjugate));
    return { value: three.value, steps: [...two.steps, ...three.steps] };
  }

  function intersect({ slope, intercept }: Line<bigint>): ConjugatesStep {
    const cubic = [a6 - intercept ** 2n, a4 - 2n * slope * intercept, -(slope ** 2n), 1n].map(
      base.create,
    );
    if (base.roots(cubic).length > 0) {
      const expected = 'a line that misses the curve over GF(p)';
      throw mismatch('compressed', expected, 'one that meets it', 'INVALID_POINT');
    }
    const [m, c] = [slope, intercept].map(field.create);
    const conjugates = field.roots(cubic).map((x) => ({ x, y: K.add(K.mul(m, x), c) }));
    return { cubic, conjugates };
  }

  return publish({
    ...curve,
    baseCurve,
    frobenius: (P) => ({ value: frobenius(check(P)), steps: [] }),
    trace: (P) => trace(check(P)),
    compress(value) {
      const { value: total, steps } = trace(check(value));
      const [{ kind, line, P }] = steps;
      if (total) throw mismatch('P', 'a point of trace zero', 'another', 'INVALID_POINT');
      if (kind !== 'chord' || !line || !P) {
        throw mismatch('P', 'three distinct conjugates', 'a point that σ fixes', 'INVALID_POINT');
      }
      const rational = { slope: line.slope[0], intercept: line.intercept[0] };
      const step = intersect(rational);
      const index = step.conjugates.findIndex((other) => other && K.equals(other.x, P.x));
      return { value: { ...rational, index }, steps: [step] };
    },
    decompress(compressed) {
      const given = checkRecord('compressed', compressed, ['slope', 'intercept', 'index']);
      const B = checkFiniteField('field', base);
      const index = checkInteger('index', given.index, 0, 2);
      const step = intersect({
        slope: B.check('slope', given.slope),
        intercept: B.check('intercept', given.intercept),
      });
      return { value: step.conjugates[index], steps: [step] };
    },
  } satisfies TraceZeroVariety);
}
