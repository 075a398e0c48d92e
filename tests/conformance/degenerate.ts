import { assert } from 'chai';
import { groups } from '../support/sets.js';
import { vectorsOf } from '../support/vectors.js';

function degenerateCases(group) {
  const { degeneratePairing, mixedPairing, clearCofactor } = vectorsOf(group.name);
  const pairings = group.algorithms.map((algorithm) => [
    `degenerate pairing by ${algorithm}`,
    () => {
      const mixed = mixedPairing.map((entry) => ({ ...entry, Q: group.Point.fromAffine(entry.Q) }));
      assert.isNotEmpty(degeneratePairing);
      assert.isNotEmpty(mixed);
      for (const { P, Q, value } of [...degeneratePairing, ...mixed]) {
        assert.deepEqual(group.pairDegenerate(P, Q, { algorithm }).toCoefficients(), value);
        assert.deepEqual(group.pairDegenerate(Q, P, { algorithm }).toCoefficients(), value);
      }
    },
  ]);
  const intoTheGroup = () => {
    const [{ P, product }] = clearCofactor;
    assert.deepEqual(group.clearCofactor(P).toAffine(), product);
    const hashed = group.hashToDegenerate(new Uint8Array(3), { dst: group.name });
    assert.isFalse(group.clearCofactor(hashed).isZero());
  };
  return [...pairings, ['from the curve into the group', intoTheGroup]].map(([name, run]) => [
    `${group.name}: ${name}`,
    run,
  ]);
}

export const cases = Object.fromEntries(
  groups.filter((group) => 'pairDegenerate' in group).flatMap(degenerateCases),
);
