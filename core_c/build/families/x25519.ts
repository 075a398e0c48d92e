/** RFC 7748's key exchange. */

import { type PrimeFieldParams, tunedOrPlain } from '../fields/prime-field.js';
import { pseudoMersenneField } from '../fields/pseudo-mersenne-field.js';
import { integer } from '../integers.js';
import type { Part, Plan } from '../plan.js';

interface Params {
  readonly field: PrimeFieldParams;
  readonly curve: { readonly A: string };
  readonly generator: { readonly x: string };
}

export function plan(_name: string, params: Params): Plan {
  const field = tunedOrPlain(params.field, pseudoMersenneField);
  const defines: Part['defines'] = {
    [params.field.fullWords ? 'LADDER_PLAIN' : 'LADDER_LANES']: true,
    MONTGOMERY_A24: Number((integer(params.curve.A) - 2n) / 4n),
    MONTGOMERY_BASE: field.literal(integer(params.generator.x)),
  };
  const { bytes } = field;
  return {
    parts: [field, { defines, exports: ['exports/x25519.h'] }],
    binding: { module: 'key-exchange/scheme', factory: 'defineKeyExchange', type: 'KeyExchange' },
    descriptor: { lengths: { secretKey: bytes, publicKey: bytes, sharedSecret: bytes } },
  };
}
