/** G1 of a BLS12 curve, or G2 if its parameters have an extension. */
import { SUM_TERMS } from '../../../bindings/groups/descriptor.js';
import { Bls12Curve, type Bls12Params, need } from '../bls12/curve.js';
import { type HashParams, hashConstants } from '../bls12/hash.js';
import { integer } from '../integers.js';
import { type GroupParams, planGroup } from '../parts/group.js';
import type { Part, Plan } from '../plan.js';

interface Params extends Bls12Params, GroupParams {
  readonly generator: Record<'x' | 'y', string | readonly string[]>;
  readonly hash: HashParams;
}

/** Nine times the cofactor of G1 and of G2, as polynomials in z, highest coefficient first. */
const COFACTORS = [
  [3n, -6n, 3n],
  [1n, -4n, 5n, 0n, -4n, 6n, -4n, -4n, 13n],
];

/**
 * On G1, a cube root of 1, which is a polynomial in z. On G2, the Frobenius map of the curve as the
 * twist sees it.
 */
function endomorphism(curve: Bls12Curve): Part['defines'] {
  const { K, p, xi, z } = curve;
  if (curve.degree === 1) {
    return { PSI_X: curve.literal(K.of(-(z ** 5n - 3n * z ** 4n + 3n * z ** 3n - z + 2n))) };
  }
  const [x, y] = [3n, 2n].map((n) => curve.literal(K.pow(xi, (1n - p) / n)));
  return { PSI_X: x, PSI_Y: y };
}

export function plan(name: string, params: Params): Plan {
  const curve = new Bls12Curve(name, params);
  const { K, degree, field } = curve;
  const b = K.mul(K.of(BigInt(params.b)), degree === 1 ? K.of(1n) : curve.xi);
  const [x, y] = [params.generator.x, params.generator.y].map((a) => [K.read(a)]);
  const excess = K.combine([1n, y, y], [-1n, x, x, x], [-1n, [b]]);
  need(name, excess.length === 0, 'a generator on the curve');
  const cofactor = COFACTORS[degree - 1].reduce((sum, c) => sum * curve.z + c) / 9n;
  need(name, integer(params.cofactor) === cofactor, "the family's cofactor");
  need(name, cofactor % 2n === 1n, 'a curve of odd order');

  const bytes = degree * field.bytes;
  const group = planGroup(name, params, {
    field,
    product: 'FE_PRODUCT_COMPLEX',
    genus: 1,
    curve: { defines: { CURVE_BLS12: true, CURVE_B: params.b } },
    hashBytes: 2 * degree * field.hashBytes,
    subgroup: {
      defines: {
        SUBGROUP_BLS12: true,
        SPLIT_BITS: curve.splitBits,
        SEED_CHAIN: curve.seedChain,
        ...endomorphism(curve),
      },
    },
    endomorphism: {
      name: 'point_endomorphism',
      eigenvalue: curve.eigenvalue,
      parts: 2 * degree,
      lattice: curve.lattice,
    },
    coordinates: ['projective'],
    width: 4,
    compression: { defines: { POINT_ZCASH: true }, bytes },
  });
  const term = 1 + 2 * bytes + group.descriptor.lengths.scalar;
  return {
    ...group,
    parts: [
      ...group.parts,
      hashConstants(name, curve, b, params.hash),
      { defines: { SCRATCH_BYTES: (SUM_TERMS + 1) * term }, exports: ['exports/bls12_group.h'] },
    ],
    binding: {
      module: 'bls12-381/group',
      factory: 'defineBls12Group',
      type: `G${degree}Group`,
      types: 'bls12-381/types',
    },
  };
}
