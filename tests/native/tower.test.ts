/**
 * BLS12-381's tower sums up to 22 products before it reduces. Random elements stay far from the
 * bounds that this relies on, so here every limb is as large as a carried limb can be.
 */
import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import { bytesToNumberLE } from '@noble/curves/utils.js';
import { expect, test } from 'vitest';
import { Instance } from '../../bindings/runtime/instance.js';
import { planSet } from '../../core_c/build/plan.js';
import { compileUnit, installToolchain } from '../../core_c/build/toolchain.js';
import { writeVariant } from '../../core_c/build/unit.js';
import { withExports } from '../../core_c/build/variants.js';
import { seededBytes } from '../support/seeded.js';

const { Fp, Fp12 } = noble.fields;
const [LIMBS, RADIX, LARGEST] = [14, 2n ** 28n, 2 ** 27 + 16];
/** The top limb of 100 p, which is more than any operand in the pairing has. */
const TOP = Number((100n * Fp.ORDER) / RADIX ** BigInt(LIMBS - 1));
const OVER_R = Fp.inv(Fp.create(RADIX ** BigInt(LIMBS)));

const limbsOf = (sign) => [...Array(LIMBS - 1).fill(sign * LARGEST), sign * TOP, 0, 0];
const valueFor = (sign) =>
  Fp.create(limbsOf(sign).reduceRight((sum, limb) => sum * RADIX + BigInt(limb), 0n) * OVER_R);
const elementOf = (signs) => Fp12.fromBigTwelve(signs.map(valueFor));

test('products of extreme limbs overflow nowhere', async () => {
  installToolchain();
  const set = withExports(await planSet('bls12_381'), ['../tests/native/tower.h']);
  const module = await compileUnit(writeVariant(set, 'tower'), { simd: true });
  const instance = new Instance(new WebAssembly.Module(module));

  // Equal signs make the largest sums of operands, and the others the largest columns.
  const regular = [1, -1].flatMap((real) => [1, 0, -1].map((i) => Array(6).fill([real, i]).flat()));
  const bytes = seededBytes('tower signs');
  const mixed = Array.from({ length: 10 }, () => Array.from(bytes(12), (b) => (b & 1 ? 1 : -1)));
  const patterns = [...regular, ...mixed];
  for (const [a, b] of patterns.flatMap((left) => patterns.map((right) => [left, right]))) {
    const output = new Uint8Array(3 * 576);
    const input = new Uint8Array(Int32Array.from([...a, ...b].flatMap(limbsOf)).buffer);
    instance.call('tower_products', output, [input]);
    const results = [0, 576, 1152].map((start) =>
      Fp12.fromBigTwelve(
        a.map((_, i) => bytesToNumberLE(output.subarray(start + 48 * i, start + 48 * i + 48))),
      ),
    );
    const line = [...b.slice(0, 4), 0, 0, 0, 0, b[4], b[5], 0, 0];
    expect(results).toEqual([b, a, line].map((signs) => Fp12.mul(elementOf(a), elementOf(signs))));
  }
});
