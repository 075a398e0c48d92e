/** The Jacobian of y² + h(x)·y = f(x), in genus 2 and above. */
import type { Coordinates } from '../../../bindings/groups/descriptor.js';
import type { Field } from '../fields/field.js';
import { integer } from '../integers.js';
import { cArray } from '../literals.js';
import type { Part } from '../plan.js';
import { degreeOf, type GroupChoices, type GroupParams } from './group.js';

export interface JacobianParams extends GroupParams {
  /** `h` and `f` hold elements of the base field, lowest power first, with the leading one. */
  readonly curve: {
    readonly genus: number;
    readonly h: readonly string[];
    readonly f: readonly string[];
  };
}

type JacobianChoices = Pick<
  GroupChoices,
  'field' | 'genus' | 'curve' | 'coordinates' | 'compression'
>;

/** Bit i tells that coefficient i is not zero. */
function support(terms: readonly bigint[]): number {
  return terms.reduce((bits, term, i) => (term === 0n ? bits : bits | (1 << i)), 0);
}

/** The name of the explicit formulas for a curve of this shape. */
function formulas(field: Field, h: readonly bigint[], f: readonly bigint[]): string {
  if (f.length === 6 && f[4] === 0n && h.length <= 2) {
    const langeStevens = field.characteristic === 2n && h.join() === '0,1' && f[2] === 1n && !f[1];
    return langeStevens ? 'FORMULAS_GENUS2_BINARY' : 'FORMULAS_GENUS2';
  }
  if (f.length === 8 && support(f.slice(3, 7)) === 0 && h.length === 0) return 'FORMULAS_GENUS3';
  throw new Error('The explicit formulas do not cover a curve of this shape');
}

/**
 * What `planGroup` needs to know of a Jacobian. `lift` names its `curve_solve_y`, and
 * `coordinates` are `affine` and perhaps `jacobian`, the faster first.
 */
export function jacobian(
  field: Field,
  params: JacobianParams,
  lift: Part['defines'],
  coordinates: readonly Coordinates[] = ['affine'],
): JacobianChoices {
  const { genus } = params.curve;
  const [h, f] = [params.curve.h.map(integer), params.curve.f.map(integer)];
  const literals = (terms: bigint[], length: number): string =>
    cArray(Array.from({ length }, (_, i) => field.literal(terms[i] ?? 0n)));
  return {
    field,
    genus,
    curve: {
      defines: {
        CURVE_JACOBIAN: true,
        [formulas(field, h, f)]: true,
        CURVE_F: literals(f, 2 * genus + 2),
        CURVE_H: literals(h, genus + 1),
        CURVE_H_DEGREE: `(${h.length - 1})`,
        CURVE_F_SUPPORT: support(f),
        CURVE_H_SUPPORT: support(h),
        CURVE_WEIGHTED: Number(coordinates.includes('jacobian')),
        ...lift,
      },
    },
    coordinates,
    compression: {
      defines: { POINT_DIVISOR_STATE: true },
      bytes: 1 + 2 * genus * degreeOf(params) * field.bytes,
    },
  };
}
