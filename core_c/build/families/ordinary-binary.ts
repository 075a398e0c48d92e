/** y² + xy = x³ + a2·x² + a6 over GF(2^m), and its trace zero varieties. */

import { demand } from '../check/demand.js';
import { checkDigitField, checkElement } from '../check/fields.js';
import { checkGroup } from '../check/group.js';
import { type BinaryFieldParams, binaryField } from '../fields/binary-field.js';
import type { Field } from '../fields/field.js';
import { integer, modInverse } from '../integers.js';
import { cChain } from '../literals.js';
import { curveCompression } from '../parts/curve-compression.js';
import { type Compression, degreeOf, type GroupParams, planGroup } from '../parts/group.js';
import type { Plan } from '../plan.js';

interface Params extends GroupParams {
  readonly field: BinaryFieldParams;
  readonly curve: { readonly a2: string; readonly a6: string };
}

function lineCompression(field: Field): Compression {
  // Like 1/9, it has the digits 000111 over and over.
  const exponent = modInverse(3n, (4n ** BigInt(field.degree) - 1n) / 3n);
  return {
    bytes: 1 + 2 * field.bytes,
    defines: {
      POINT_LINE_BINARY: true,
      LINE_CUBE_ROOT_CHAIN: cChain(exponent, 3, 'positive'),
    },
  };
}

export function plan(name: string, params: Params): Plan {
  const field = binaryField(params.field);
  const r = degreeOf(params);
  const [a2, a6] = [params.curve.a2, params.curve.a6].map(integer);
  return planGroup(name, params, {
    field,
    genus: 1,
    curve: {
      defines: {
        CURVE_ORDINARY_BINARY: true,
        PROJECTIVE_Y_WEIGHT: 2,
        CURVE_A2: field.literal(a2),
        CURVE_A6: field.literal(a6),
        ...(a2 < 256n && { CURVE_A2_SHORT: Number(a2) }),
        ...(a6 < 256n && { CURVE_A6_SHORT: Number(a6) }),
        ...(r === 1 && integer(params.cofactor) === 2n && { GROUP_MEMBER_TEST: 'point_is_double' }),
      },
    },
    coordinates: ['projective', 'affine'],
    width: 5,
    compression: r === 3 ? lineCompression(field) : curveCompression(field, r),
  });
}

export function check(params: Params): void {
  const F = checkDigitField(2n, params.field);
  const a2 = checkElement(F, 'curve.a2', params.curve?.a2);
  const a6 = checkElement(F, 'curve.a6', params.curve.a6);
  if (degreeOf(params) === 3)
    demand(params.field.degree % 3 !== 0, 'field.degree', 'one prime to 3');
  checkGroup(F, params, { h: [0n, 1n], f: [a6, 0n, a2, 1n] });
}
