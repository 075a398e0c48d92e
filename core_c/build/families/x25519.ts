/** RFC 7748's key exchange. */
import { integer } from '../integers.js';
import { pseudoMersenneField } from '../parts/pseudo-mersenne-field.js';
import type { Part, Plan } from '../plan.js';

interface Params {
  readonly field: { readonly p: string };
  readonly curve: { readonly A: string };
  readonly generator: { readonly x: string };
}

export function plan(_name: string, params: Params): Plan {
  const field = pseudoMersenneField(integer(params.field.p));
  const defines: Part['defines'] = {
    LADDER_LANES: true,
    MONTGOMERY_A24: Number((integer(params.curve.A) - 2n) / 4n),
    MONTGOMERY_BASE: Number(integer(params.generator.x)),
  };
  const { bytes } = field;
  return {
    parts: [field, { defines, exports: ['exports/x25519.h'] }],
    binding: { module: 'key-exchange/scheme', factory: 'defineKeyExchange', type: 'KeyExchange' },
    descriptor: { lengths: { secretKey: bytes, publicKey: bytes, sharedSecret: bytes } },
  };
}
