/** y² = f(x) of genus 2 or 3 over GF(p), and its trace zero varieties. */

import { demand } from '../check/demand.js';
import { checkElement, checkPrimeField } from '../check/fields.js';
import { checkEquation, checkGroup } from '../check/group.js';
import type { Field } from '../fields/field.js';
import { type PrimeFieldParams, primeField } from '../fields/prime-field.js';
import { squareRoot } from '../fields/square-root.js';
import { integer, modPow } from '../integers.js';
import { cArray } from '../literals.js';
import { type GroupChoices, planGroup } from '../parts/group.js';
import { type JacobianParams, jacobian } from '../parts/jacobian.js';
import type { Part, Plan } from '../plan.js';

interface Params extends JacobianParams {
  readonly field: PrimeFieldParams;
  /** For GLV on y² = x⁵ + b: a fifth root of 1, and the eigenvalue of (x, y) → (ξx, y). */
  readonly xi?: string;
  readonly lambda?: string;
}

/** Adds the split in four, to a set that names its automorphism. */
function glv(field: Field, { xi, lambda }: Params, curve: Part): Partial<GroupChoices> {
  if (xi === undefined || lambda === undefined) return {};
  const powers = [1n, 2n, 4n].map((i) => modPow(integer(xi), i, field.characteristic));
  return {
    curve: {
      defines: {
        ...curve.defines,
        CURVE_BUHLER_KOBLITZ: true,
        MULTIPLY_JOINT_TABLE: true,
        CURVE_XI_POWERS: cArray(powers.map(field.literal)),
      },
    },
    endomorphism: { name: 'point_rotate', eigenvalue: integer(lambda), parts: 4 },
  };
}

export function plan(name: string, params: Params): Plan {
  const field = primeField(params.field);
  const lift = { LIFT_PRIME: true, ...squareRoot(field) } as const;
  const choices = jacobian(field, params, lift, ['jacobian', 'affine']);
  return planGroup(name, params, {
    ...choices,
    ...glv(field, params, choices.curve),
    width: 5,
  });
}

export function check(params: Params): void {
  const F = checkPrimeField(params.field);
  const equation = checkEquation(F, params);
  if (params.xi === undefined && params.lambda === undefined) {
    checkGroup(F, params, equation);
    return;
  }
  const xi = checkElement(F, 'xi', params.xi);
  const power = (n: number): bigint[] => [modPow(xi, BigInt(n), F.characteristic)];
  demand(xi !== 1n && power(5)[0] === 1n, 'xi', 'a primitive fifth root of 1');
  demand(
    `${equation.f.slice(1)}` === '0,0,0,0,1' && !params.extension,
    'curve.f',
    'x⁵ + b, for GLV',
  );
  checkGroup(F, params, equation, {
    member: 'lambda',
    eigenvalue: params.lambda,
    parts: 4,
    map: ([u, v], K) => [
      u.map((c, i) => K.mul(c, power(2 - i))),
      v.map((c, i) => K.mul(c, power(5 - i))),
    ],
  });
}
