/** The pairing, whose arguments come from the modules of G1 and G2. */
import { bls12_381_g1 as G1 } from '../generated/bls12-381/bls12_381_g1.js';
import { bls12_381_g2 as G2 } from '../generated/bls12-381/bls12_381_g2.js';
import type { PairingDescriptor } from '../groups/descriptor.js';
import { contextOf } from '../groups/group.js';
import { PairingContext, Prepared } from '../groups/pairing/pairing-context.js';
import {
  gtConstructors,
  pairing,
  pairingProduct,
  registerAsymmetric,
} from '../groups/pairing/pairing-group.js';
import { Point } from '../groups/point.js';
import type { Bytes } from '../runtime/bytes.js';
import { securityOf } from '../runtime/parameter-set.js';
import type { Bls12381 } from './types.js';

const twistState = (Q: unknown): Bytes => Point.stateOf(contextOf('G2', G2), 'Q', Q);

class AteContext extends PairingContext {
  protected override argumentStates(P: unknown, Q: unknown): [Bytes, Bytes] {
    const first = Point.stateOf(contextOf('G1', G1), 'P', P);
    return [first, Prepared.stateOf(this, 'Q', Q) ?? twistState(Q)];
  }
}

/** The generated file of the set calls this. */
export function defineBls12Pairing(
  descriptor: PairingDescriptor & { name: 'bls12_381'; preparedLength: number },
): Bls12381 {
  const context = new AteContext(descriptor);
  const { name, lengths, gtEncodingLength, preparedLength } = descriptor;
  const members = {
    name,
    security: securityOf(descriptor),
    order: context.order,
    lengths: Object.freeze({ scalar: lengths.scalar, gt: gtEncodingLength }),
    G1,
    G2,
    Gt: gtConstructors(context, G1, G2),
    pairing: (P: unknown, Q: unknown) => pairing(context, P, Q),
    pairingProduct: (pairs: unknown) => pairingProduct(context, pairs),
    precompute: (Q: unknown) =>
      new Prepared(context, context.core.run('miller_prepare', preparedLength, twistState(Q))),
  };
  return registerAsymmetric(members, context) as Bls12381;
}
