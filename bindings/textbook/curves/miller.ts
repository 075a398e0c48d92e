import { mismatch } from '../../runtime/errors.js';
import { div, type FiniteArithmetic, pow, sub } from '../fields/arithmetic.js';
import { bitsOf } from '../integers.js';
import type { Point, Worked } from '../types.js';
import { type AdditionStep, addPoints } from './chord.js';
import type { Equation } from './curve.js';

/** One line of Miller's loop. After the last, `f` only lacks the final power. */
export interface MillerStep<T> {
  /** A doubling squares `f` first. */
  readonly kind: 'double' | 'add';
  /** Its sum is [multiple]P. */
  readonly addition: AdditionStep<T>;
  readonly multiple: bigint;
  /** The line of the addition, at Q. */
  readonly numerator: T;
  /** The vertical through the sum, at Q. */
  readonly denominator: T;
  readonly f: T;
}

/** The reduced Tate pairing f_{order,P}(Q)^((q − 1)/order), over a field of q elements. */
export function tatePairing<T>(
  E: Equation<T>,
  P: Point<T>,
  Q: Point<T>,
  order: bigint,
): Worked<T, MillerStep<T>> {
  const F = E.F as FiniteArithmetic<T>;
  if ((F.finite.size - 1n) % order !== 0n) {
    throw mismatch('order', 'a divisor of the size of the field, less 1', String(order));
  }
  const steps: MillerStep<T>[] = [];
  let [V, multiple, f] = [P, 1n, F.one];
  const verticalAt = (W: Point<T>) => (W && Q ? sub(F, Q.x, W.x) : F.one);

  function advance(kind: 'double' | 'add'): void {
    const addition = addPoints(E, V, kind === 'double' ? V : P);
    const { line } = addition;
    let [numerator, denominator] = [F.one, F.one];
    if (addition.kind === 'vertical') numerator = verticalAt(V);
    if (line && Q) {
      numerator = sub(F, Q.y, F.add(F.mul(line.slope, Q.x), line.intercept));
      denominator = verticalAt(addition.sum);
    }
    if (F.isZero(numerator) || F.isZero(denominator)) {
      throw mismatch('Q', "a point off the loop's lines", 'a multiple of P', 'INVALID_POINT');
    }
    f = F.mul(kind === 'double' ? F.mul(f, f) : f, div(F, numerator, denominator));
    multiple += kind === 'double' ? multiple : 1n;
    V = addition.sum;
    steps.push({ kind, addition, multiple, numerator, denominator, f });
  }

  for (const bit of bitsOf(order).slice(1)) {
    advance('double');
    if (bit) advance('add');
  }
  if (V) throw mismatch('P', `a point with [${order}]P = 0`, 'another', 'INVALID_POINT');
  return { value: pow(F, f, (F.finite.size - 1n) / order), steps };
}
