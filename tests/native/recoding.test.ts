/** Every method gives the same product, so these look at the digits, in a build that shows them. */
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { RECODINGS } from '../../bindings/groups/descriptor.js';
import { Instance } from '../../bindings/runtime/instance.js';
import { planSet } from '../../core_c/build/plan.js';
import { compileUnit, installToolchain } from '../../core_c/build/toolchain.js';
import { writeVariant } from '../../core_c/build/unit.js';
import { withExports } from '../../core_c/build/variants.js';
import { groups } from '../support/sets.js';

const varieties = groups.filter((group) => 'multiScalarKeygen' in group);
const abs = (a) => (a < 0n ? -a : a);
const integerOf = (digits) => digits.reduceRight((sum, digit) => 2n * sum + BigInt(digit), 0n);
/** A joint digit picks ±P, ±Q, ±(P + Q) or ±(P − Q). */
const JOINT = { 0: [0, 0], 1: [1, 0], 3: [0, 1], 5: [1, 1], 7: [1, -1] };

/** The rows of signed digits that `multiply` sums. */
function rowsOf(instance, group, k, recoding, split) {
  const length = 8 * group.lengths.scalar + 2;
  const method = Uint8Array.of(RECODINGS.indexOf(recoding), Number(split));
  const output = new Uint8Array(1 + 4 * length);
  instance.call('scalar_digits', output, [method, group.Point.Fn.toBytes(k)]);
  return Array.from({ length: output[0] }, (_, i) => {
    const [negative, ...digits] = new Int8Array(output.buffer, 1 + i * length, length);
    return digits.map((digit) => (negative ? 0 - digit : digit));
  });
}

/** These properties fix the digits: an integer has one such form for each width. */
function isNonAdjacent(digits, width) {
  return digits.every(
    (digit, i) =>
      digit === 0 ||
      (digit % 2 !== 0 &&
        Math.abs(digit) < 2 ** (width - 1) &&
        !digits.slice(i + 1, i + width).some(Boolean)),
  );
}

/** Solinas's three conditions, for the row `own`. They fix the joint sparse form too. */
function isJointSparse(own, other) {
  const zeroColumn = (i) => !own[i] && !other[i];
  return own.every(
    (digit, i) =>
      [i, i + 1, i + 2].some(zeroColumn) &&
      digit * own[i + 1] !== -1 &&
      (!(digit && own[i + 1]) || (other[i + 1] !== 0 && other[i] === 0)),
  );
}

describe.each(varieties.map((group) => [group.name, group]))('%s', (name, group) => {
  const { order } = group;
  const scalar = fc.noBias(fc.bigInt(0n, order - 1n));
  const examples = [[0n], [1n], [order - 1n], [order / 2n], [order / 2n + 1n]];
  const check = (property) =>
    fc.assert(fc.property(scalar, property), { seed: 2026, numRuns: 10, examples });
  let instance = null;

  beforeAll(async () => {
    installToolchain();
    const set = withExports(await planSet(name), ['../tests/native/checks/digits.h']);
    const module = await compileUnit(writeVariant(set, 'digits'), { simd: true });
    instance = new Instance(new WebAssembly.Module(module));
  });

  test.each([false, true])('recodes as each option says, with split: %s', (split) => {
    const forms = {
      binary: (digits) => digits.every((d) => d === 0 || d === Math.sign(digits.find(Boolean))),
      naf: (digits) => isNonAdjacent(digits, 2),
      wnaf: (digits) => isNonAdjacent(digits, 5),
    };
    check((k) => {
      for (const [recoding, hasForm] of Object.entries(forms)) {
        const rows = rowsOf(instance, group, k, recoding, split);
        expect(rows.map(integerOf)).toEqual(split ? group.split(k) : [k]);
        expect(rows.every(hasForm), recoding).toBe(true);
      }
    });
  });

  test('recodes pairs of parts in the joint sparse form', () => {
    check((k) => {
      const pairs = rowsOf(instance, group, k, 'jsf', true).map((row) =>
        [0, 1].map((i) => row.map((digit) => Math.sign(digit) * JOINT[Math.abs(digit)][i] + 0)),
      );
      expect(pairs.flat().map(integerOf).map(abs)).toEqual(group.split(k).map(abs));
      expect(pairs.every(([a, b]) => isJointSparse(a, b) && isJointSparse(b, a))).toBe(true);
    });
  });
});
