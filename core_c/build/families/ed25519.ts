/** RFC 8032's signatures, on the curve −x² + y² = 1 + d·x²·y². */
import { pseudoMersenneField } from '../fields/pseudo-mersenne-field.js';
import { bitLength, digitsOf, integer, mod, modInverse, modPow } from '../integers.js';
import { cArray } from '../literals.js';
import { type CombShape, comb } from '../parts/comb.js';
import { scalars } from '../parts/scalar.js';
import type { Part, Plan } from '../plan.js';

export interface EdwardsParams {
  readonly field: { readonly p: string };
  readonly curve: { readonly d: string };
  readonly generator: { readonly x: string; readonly y: string };
  readonly order: string;
  readonly comb: CombShape;
}

/** What `scalar/base_25519.h` needs. A clamped scalar has as many bits as p. */
export function edwardsBase(params: EdwardsParams, shape: CombShape): Part[] {
  const [p, d] = [params.field.p, params.curve.d].map(integer);
  const divide = (a: bigint, b: bigint): bigint => mod(a * modInverse(mod(b, p), p), p);
  const table = comb(shape, bitLength(p), {
    generator: [params.generator.x, params.generator.y].map(integer),
    add([x1, y1], [x2, y2]) {
      const cross = d * x1 * x2 * y1 * y2;
      return [divide(x1 * y2 + y1 * x2, 1n + cross), divide(y1 * y2 + x1 * x2, 1n - cross)];
    },
    negate: ([x, y]) => [-x, y],
    literal([x, y]) {
      const columns = [y - x, y + x, 2n * d * x * y].map((a) => digitsOf(mod(a, p), 1n << 32n, 8));
      return cArray([columns[0].map((_, j) => columns.map((words) => `${words[j]}u`))]);
    },
  });
  return [scalars(integer(params.order)), table];
}

export function plan(_name: string, params: EdwardsParams): Plan {
  const p = integer(params.field.p);
  const field = pseudoMersenneField(p);
  const defines = {
    EDWARDS_D: field.literal(integer(params.curve.d)),
    SQRT_MINUS_ONE: field.literal(modPow(2n, (p - 1n) / 4n, p)),
  };
  return {
    parts: [
      field,
      { defines, exports: ['exports/ed25519.h'] },
      ...edwardsBase(params, params.comb),
    ],
    binding: { module: 'key-exchange/ed25519', factory: 'defineEd25519', type: 'Ed25519' },
    descriptor: {},
  };
}
