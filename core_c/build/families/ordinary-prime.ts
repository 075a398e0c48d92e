/** y² = x³ − 3x + a6 over GF(p), and its trace zero varieties. */

import type { Coordinates } from '../../../bindings/groups/descriptor.js';
import { demand } from '../check/demand.js';
import { checkElement, checkPrimeField } from '../check/fields.js';
import { checkGroup } from '../check/group.js';
import type { Field } from '../fields/field.js';
import { type PrimeFieldParams, primeField } from '../fields/prime-field.js';
import { rootConstants, squareRoot } from '../fields/square-root.js';
import { integer } from '../integers.js';
import { curveCompression } from '../parts/curve-compression.js';
import { type Compression, degreeOf, type GroupParams, planGroup } from '../parts/group.js';
import { lineCompression } from '../parts/line-compression.js';
import type { Plan } from '../plan.js';

interface Params extends GroupParams {
  readonly field: PrimeFieldParams;
  readonly curve: { readonly a4: string; readonly a6: string };
}

/** Fastest first. For r = 5 the pseudo-inversion eats up what compression saves. */
function coordinates(r: number): Coordinates[] {
  const compressed: Coordinates[] = ['compressedJacobian', 'compressedModifiedJacobian'];
  const slower: Coordinates[] = ['modifiedJacobian', 'projective', 'affine'];
  if (r === 3) return [...compressed, 'jacobian', ...slower];
  return ['jacobian', ...(r > 1 ? compressed : []), ...slower];
}

function compression(field: Field, params: Params): Compression {
  const { curve, extension } = params;
  if (extension?.coefficients.length !== 4) return curveCompression(field, degreeOf(params));
  return lineCompression(field, {
    a4: integer(curve.a4),
    a6: integer(curve.a6),
    c: field.characteristic - integer(extension.coefficients[0]),
    roots: { LINE_ROOTS_VAR: true, FQ_CUBE_ROOT: rootConstants(field, 3n) },
  });
}

export function plan(name: string, params: Params): Plan {
  const field = primeField(params.field);
  const r = degreeOf(params);
  return planGroup(name, params, {
    field,
    genus: 1,
    curve: {
      defines: {
        CURVE_ORDINARY_PRIME: true,
        CURVE_A6: field.literal(integer(params.curve.a6)),
        ...squareRoot(field),
      },
    },
    coordinates: coordinates(r),
    width: 5,
    compression: compression(field, params),
  });
}

export function check(params: Params): void {
  const F = checkPrimeField(params.field);
  const a4 = checkElement(F, 'curve.a4', params.curve?.a4);
  demand(a4 === F.neg(3n), 'curve.a4', 'p − 3, which the formulas need');
  checkGroup(F, params, { h: [], f: [checkElement(F, 'curve.a6', params.curve.a6), a4, 0n, 1n] });
}
