import { assert } from 'chai';
import { tzv_p672x3 as group } from 'tracezero';
import { pairByCrew } from '../support/crew.js';
import { vectorsOf } from '../support/vectors.js';

export const cases = {
  'tzv_p672x3: a product of more pairs than one batch, with identities among them'() {
    const { Point, Gt } = group;
    const { P, Q, value } = vectorsOf(group.name).pairing.find((vector) => vector.value[1] !== 0n);
    const [A, B] = [P, Q].map((affine) => Point.fromAffine(affine));
    const pairs = [
      [Point.ZERO, A],
      [A, B.double()],
      [B, Point.ZERO],
      [A.negate(), A],
      [B, B],
      [B.negate(), A],
      [A, A],
      [B, B.negate()],
    ];
    assert.deepEqual(group.pairingProduct(pairs).toCoefficients(), value);
    assert.isTrue(group.pairingProduct([]).equals(Gt.ONE));
    for (const isPrepared of [() => true, (i, side) => i % 3 === side]) {
      const prepared = pairs.map((pair, i) =>
        pair.map((point, side) => (isPrepared(i, side) ? group.precompute(point) : point)),
      );
      assert.deepEqual(group.pairingProduct(prepared).toCoefficients(), value);
    }
  },
  'tzv_p672x3: a relay and a shared final power give the vectors, and 1 for the identity'() {
    const { Point, Gt } = group;
    for (const { P, Q, value } of vectorsOf(group.name).pairing) {
      const [A, B] = [P, Q].map((affine) => Point.fromAffine(affine));
      assert.deepEqual(pairByCrew(group, [A, B]).value.toCoefficients(), value);
    }
    assert.isTrue(pairByCrew(group, [Point.ZERO, Point.BASE]).value.equals(Gt.ONE));
    assert.isTrue(pairByCrew(group, [Point.BASE, Point.ZERO]).value.equals(Gt.ONE));
  },
  'tzv_p672x3: a prepared point stands in for either argument'() {
    for (const { P, Q, value } of vectorsOf(group.name).pairing) {
      const [A, B] = [P, Q].map((affine) => group.Point.fromAffine(affine));
      const [preparedA, preparedB] = [A, B].map((point) => group.precompute(point));
      assert.deepEqual(group.pairing(A, preparedB).toCoefficients(), value);
      for (const algorithm of group.algorithms) {
        assert.deepEqual(group.pairing(preparedA, B, { algorithm }).toCoefficients(), value);
      }
    }
  },
};
