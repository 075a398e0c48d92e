/** Key exchange on any Kummer surface, with uncompressed points and an order check. */
import { type SurfaceParams, surface } from '../parts/kummer.js';
import type { Plan } from '../plan.js';

export function plan(_name: string, params: SurfaceParams): Plan {
  return {
    parts: [...surface(params), { exports: ['exports/kummer/kummer_uncompressed.h'] }],
    binding: { module: 'key-exchange/scheme', factory: 'defineKeyExchange', type: 'KeyExchange' },
    descriptor: { lengths: { secretKey: 32, publicKey: 48, sharedSecret: 48 } },
  };
}

export { checkSurface as check } from '../check/kummer.js';
