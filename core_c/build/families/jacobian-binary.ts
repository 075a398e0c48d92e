/** y² + xy = f(x) of genus 2 over GF(2^m), and its trace zero varieties. */
import { checkDigitField } from '../check/fields.js';
import { checkEquation, checkGroup } from '../check/group.js';
import { type BinaryFieldParams, binaryField } from '../fields/binary-field.js';
import { planGroup } from '../parts/group.js';
import { type JacobianParams, jacobian } from '../parts/jacobian.js';
import type { Plan } from '../plan.js';

interface Params extends JacobianParams {
  readonly field: BinaryFieldParams;
}

export function plan(name: string, params: Params): Plan {
  return planGroup(name, params, {
    // With Euclid's inversion and a doubling of five products, affine coordinates are the fastest.
    ...jacobian(binaryField(params.field), params, { LIFT_BINARY: true }, ['affine']),
    width: 5,
  });
}

export function check(params: Params): void {
  const F = checkDigitField(2n, params.field);
  checkGroup(F, params, checkEquation(F, params));
}
