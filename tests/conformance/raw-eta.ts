import { assert } from 'chai';
import { groups } from '../support/sets.js';
import { vectorsOf } from '../support/vectors.js';

function rawCase(group, algorithm) {
  const run = () => {
    const { rawEta, degenerateRawEta = [] } = vectorsOf(group.name);
    const [key, options] = [algorithm.replace('Hlv', ''), { algorithm, raw: true }];
    assert.isNotEmpty(rawEta);
    for (const entry of rawEta) {
      const [P, Q] = [entry.P, entry.Q].map((affine) => group.Point.fromAffine(affine));
      assert.deepEqual(group.pairing(P, Q, options).toCoefficients(), entry[key]);
      assert.deepEqual(group.pairing(group.Point.ZERO, Q, options), group.Gt.ONE);
    }
    for (const { P, Q, [key]: value } of degenerateRawEta) {
      assert.deepEqual(group.pairDegenerate(P, Q, options).toCoefficients(), value);
    }
  };
  return [`${group.name}: raw ${algorithm}`, run];
}

export const cases = Object.fromEntries(
  groups.flatMap((group) =>
    (group.algorithms ?? [])
      .filter((algorithm) => algorithm.startsWith('eta'))
      .map((algorithm) => rawCase(group, algorithm)),
  ),
);
