/** y² = x⁷ − x + d over GF(7^m), of genus 3 and embedding degree 14. */

import { type SeptenaryFieldParams, septenaryField } from '../fields/septenary-field.js';
import { integer } from '../integers.js';
import { withDegeneratePairing } from '../parts/degenerate.js';
import { planGroup } from '../parts/group.js';
import { type JacobianParams, jacobian } from '../parts/jacobian.js';
import { planPairing, shape } from '../parts/pairing.js';
import type { Plan } from '../plan.js';

interface Params extends JacobianParams {
  readonly field: SeptenaryFieldParams;
  readonly curve: JacobianParams['curve'] & { readonly d: string };
}

export function plan(name: string, params: Params): Plan {
  const field = septenaryField(params.field);
  const group = planGroup(name, params, {
    ...jacobian(field, params, { LIFT_SEPTENARY: true }, ['jacobian', 'affine']),
    width: 5,
  });
  const pairing = planPairing(group, {
    embeddingDegree: 14,
    pairing: {
      defines: {
        PAIRING_DUURSMA_LEE: true,
        GT_SEPTENARY_TOWER14: true,
        CURVE_D: Number(integer(params.curve.d)),
      },
    },
    algorithms: [shape('eta', 1, field.degree)],
    poolAlgorithm: 'eta',
  });
  return withDegeneratePairing(name, pairing);
}
