/** RFC 7748's key exchange. */

import { type PrimeFieldParams, tunedOrPlain } from '../fields/prime-field.js';
import { pseudoMersenneField } from '../fields/pseudo-mersenne-field.js';
import { integer } from '../integers.js';
import type { CombShape } from '../parts/comb.js';
import { type Part, type Plan, readSet } from '../plan.js';
import { type EdwardsParams, edwardsBase } from './ed25519.js';

interface Params {
  readonly field: PrimeFieldParams;
  readonly curve: { readonly A: string };
  readonly generator: { readonly x: string };
  /** The set with the same curve and generator in Edwards form, where a comb makes public keys. */
  readonly edwards: string;
  readonly comb: CombShape;
}

export function plan(_name: string, params: Params): Plan {
  const field = tunedOrPlain(params.field, pseudoMersenneField);
  const defines: Part['defines'] = {
    [params.field.fullWords ? 'LADDER_PLAIN' : 'LADDER_LANES']: true,
    MONTGOMERY_A24: Number((integer(params.curve.A) - 2n) / 4n),
    MONTGOMERY_BASE: field.literal(integer(params.generator.x)),
  };
  const base = edwardsBase(readSet<EdwardsParams>(params.edwards).params, params.comb);
  const { bytes } = field;
  return {
    parts: [field, { defines, exports: ['exports/x25519.h'] }, ...base],
    binding: { module: 'key-exchange/scheme', factory: 'defineKeyExchange', type: 'KeyExchange' },
    descriptor: { lengths: { secretKey: bytes, publicKey: bytes, sharedSecret: bytes } },
  };
}
