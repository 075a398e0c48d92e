/** Every method gives the same product, so these look at the parts themselves. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groups } from '../support/sets.js';

const varieties = groups.filter((group) => 'multiScalarKeygen' in group);
const abs = (a) => (a < 0n ? -a : a);

test('the ordinary varieties of both genera are covered', () => {
  expect(varieties.map((group) => group.name)).toEqual(
    groups
      .filter((group) => 'frobenius' in group.Point.ZERO && !('pairing' in group))
      .map((group) => group.name),
  );
  expect(new Set(varieties.map((group) => group.params.curve.genus))).toEqual(new Set([1, 2]));
});

describe.each(varieties.map((group) => [group.name, group]))('%s', (_, group) => {
  const { order, params } = group;
  const scalar = fc.noBias(fc.bigInt(0n, order - 1n));
  const examples = [[0n], [1n], [order - 1n], [order / 2n], [order / 2n + 1n]];
  const check = (property, numRuns) =>
    fc.assert(fc.property(scalar, property), { seed: 2026, numRuns, examples });
  const combine = (parts) =>
    group.Point.Fn.create(
      parts.reduceRight((sum, part) => sum * params.frobeniusEigenvalue + part),
    );

  test('splits within the bound, also in the corners of the lattice cell', () => {
    const expectShort = (k) => {
      const parts = group.split(k);
      expect(combine(parts)).toBe(k);
      expect(parts.filter((part) => abs(part) > params.splitBound)).toEqual([]);
    };
    check(expectShort, 200);
    const { lattice } = params;
    for (let signs = 0; signs < 2 ** lattice.length; signs++) {
      const corner = lattice.map(
        (_, j) =>
          lattice.reduce((sum, row, i) => sum + ((signs >> i) & 1 ? row[j] : -row[j]), 0n) / 2n,
      );
      expectShort(combine(corner));
    }
  });
});
