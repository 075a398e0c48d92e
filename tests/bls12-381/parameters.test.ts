/** The build refuses a parameter file on which the formulas would be wrong. */
import { expect, test } from 'vitest';
import { planSet, readSet } from '../../core_c/build/plan.js';

const hashOf = (name) => readSet(name).params.hash;
const [G1, G2] = ['bls12_381_g1', 'bls12_381_g2'];

test.for([
  ['bls12_381', { seed: '0xd201000000010000' }, /negative seed/],
  ['bls12_381', { seed: '-0xd201000000010001' }, /a prime z⁴/],
  ['bls12_381', { field: { p: '0x7' } }, /p = /],
  ['bls12_381', { extension: { coefficients: ['0x2', '0x0', '0x1'] } }, /i² \+ 1/],
  [G1, { b: 3 }, /generator on the curve/],
  [G2, { cofactor: '0x1' }, /cofactor/],
  [G1, { hash: { ...hashOf(G1), scale: '0xc' } }, /isogeny/],
  [G2, { hash: { ...hashOf(G2), kernel: [['0x6', '0x6'], '0x1'] } }, /isogeny/],
  [G1, { hash: { ...hashOf(G1), Z: '0x4' } }, /no square/],
])('%s with %j', async ([name, change, message]) => {
  const set = readSet(name);
  const changed = { ...set, params: { ...set.params, ...change } };
  await expect(planSet(name, changed)).rejects.toThrow(message);
});
