/** The trace zero variety of y² = x³ + x over GF(p³), with ℓ = T² − T + 1 and p = T + hℓ. */

import { montgomeryField } from '../fields/montgomery-field.js';
import { type PrimeFieldParams, tunedOrPlain } from '../fields/prime-field.js';
import { bitLength, integer } from '../integers.js';
import { cChain, cWords } from '../literals.js';
import { type GroupParams, planGroup } from '../parts/group.js';
import { lineCompression } from '../parts/line-compression.js';
import { planPairing, shape } from '../parts/pairing.js';
import type { Plan } from '../plan.js';

interface Params extends GroupParams {
  readonly field: PrimeFieldParams;
  readonly T: string;
  readonly h: string;
}

/** How many pairs of a product share their squarings. More would gain little, and deepen the stack. */
const MILLER_BATCH = 6;

function words(a: bigint): string {
  return cWords(a, Math.ceil(bitLength(a) / 64));
}

export function plan(name: string, params: Params): Plan {
  const [p, T, h] = [params.field.p, params.T, params.h].map(integer);
  const c = p - integer(params.extension?.coefficients[0] ?? '0');
  if (p % 72n !== 7n || c !== 2n || T % 3n !== 0n || p !== T + h * (T * T - T + 1n)) {
    throw new Error(`${name}: the formulas need p = T + hℓ ≡ 7 (mod 72), 3 | T and a³ = 2`);
  }
  const field = tunedOrPlain(params.field, montgomeryField);
  const compression = lineCompression(field, {
    a4: 1n,
    a6: 0n,
    c,
    roots: { LINE_ROOTS_BY_POWERS: true },
  });
  const group = planGroup(name, params, {
    field,
    ...(!params.field.fullWords && { product: 'FE_PRODUCT_TOOM' }),
    genus: 1,
    curve: {
      defines: {
        CURVE_SUPERSINGULAR_PRIME: true,
        EDWARDS_A: 2,
        EDWARDS_D: -2,
        ROOT_SQUARE_EXPONENT: words((p - 3n) / 4n),
        ROOT_CUBE_EXPONENT: words((p + 2n) / 9n),
        ROOT_HALF_CHAIN: cChain((p + 1n) / 2n, 5, 'positive'),
      },
    },
    subgroup: {
      defines: {
        SUBGROUP_SUPERSINGULAR_PRIME: true,
        // The lattice has the basis (T − 1, −1), (1, T), and rounding halves a column's sum.
        SPLIT_BITS: bitLength(T / 2n + 1n),
        PRIME_T_CHAIN: cChain(T, 2, 'signed'),
        PRIME_H_CHAIN: cChain(h, 6, 'signed'),
      },
    },
    coordinates: ['projective'],
    width: 4,
    compression,
  });
  const steps = bitLength(T);
  return planPairing(group, {
    embeddingDegree: 6,
    pairing: {
      defines: {
        PAIRING_SUPERSINGULAR_PRIME: true,
        GT_PRIME_TOWER2: true,
        PRIME_THIRD_CHAIN: cChain(T / 3n, 5, 'signed'),
      },
    },
    target: {
      defines: {
        GT_SUBGROUP_CYCLOTOMIC: true,
        GT_T_CHAIN: 'PRIME_T_CHAIN',
        GT_T_SIGN: 1,
        GT_SPLIT_FROBENIUS: 2,
      },
    },
    algorithms: [shape('optimalAte', 1, steps), shape('twoWay', 2, steps), shape('tzv', 3, steps)],
    poolAlgorithm: 'twoWay',
    millerBatch: MILLER_BATCH,
  });
}
