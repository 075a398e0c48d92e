/** What only the Jacobians have: the rare cases of the group law, their encoding, and GLV. */
import { assert } from 'chai';
import { bk4glv, generic1271, hec2_p128, hec3_p64 } from 'tracezero/research';
import { hyperellipticCurve, primeField } from 'tracezero/textbook';
import { assertThrows } from '../support/errors.js';
import { groups } from '../support/sets.js';
import { vectorsOf } from '../support/vectors.js';

const RARE = vectorsOf('jacobian-cases');
const jacobians = groups.filter((group) => group.params.curve.genus > 1);

/** Meets each sum after two doublings as well, when Jacobian coordinates have denominators. */
function addsInEveryCase(group) {
  const { Point } = group;
  for (const vector of [...vectorsOf(group.name).add, ...(RARE[group.name] ?? [])]) {
    const [P, Q] = [vector.P, vector.Q].map((affine) => Point.fromAffine(affine));
    const quarter = P.multiply(Point.Fn.inv(4n));
    const sums = [P.add(Q), Q.add(P), group.multiScalarMultiply([quarter, Q], [4n, 1n])];
    if (P.equals(Q)) sums.push(...group.multiplyOptions.map((how) => quarter.multiply(8n, how)));
    for (const sum of sums) assert.deepEqual(sum.toAffine(), vector.sum, vector.case);
  }
}

function refusesOtherEncodings({ Point, params }) {
  const changed = (point, index, value) => point.toBytes().fill(value, index, index + 1);
  const { genus } = params.curve;
  for (const bytes of [
    changed(Point.BASE, 0, genus + 1),
    changed(Point.BASE, 0, 255),
    changed(Point.BASE, 0, genus - 1),
    changed(Point.BASE, 0, 0),
    changed(Point.ZERO, 0, genus),
    changed(Point.ZERO, 1, 1),
    Point.BASE.toBytes().fill(255, 1),
  ]) {
    assertThrows(() => Point.fromBytes(bytes), 'INVALID_POINT');
  }
}

/** Against the textbook's Cantor on bigints, with each x at an edge of the field or of a limb. */
function addsExtremePoints({ Point, params }) {
  const { p } = params.field;
  const curve = hyperellipticCurve(primeField(p), { f: params.curve.f });
  const firstPointFrom = (x) => curve.pointsAt(x % p)[0] ?? firstPointFrom(x + 1n);
  let [expected, sum] = [null, Point.ZERO];
  for (const x of [0n, p - 3n, p / 2n, 2n ** 28n - 1n, 2n ** 56n - 1n, p - 2n ** 56n]) {
    const term = curve.divisor([firstPointFrom(x)]).value;
    expected = curve.add(curve.add(expected, expected).value, term).value;
    sum = sum.double().add(Point.fromAffine(term));
    assert.deepEqual(sum.toAffine(), expected);
  }
  assertThrows(() => Point.fromAffine({ u: [p], v: [1n] }), 'INVALID_POINT');
}

const forEach = (sets, title, run) =>
  Object.fromEntries(sets.map((group) => [`${group.name}: ${title}`, () => run(group)]));

export const cases = {
  ...forEach(jacobians, 'adds in every case, also in the middle of a product', addsInEveryCase),
  ...forEach(jacobians, 'refuses a wrong weight or padding', refusesOtherEncodings),
  ...forEach([bk4glv, generic1271, hec2_p128, hec3_p64], 'adds extreme points', addsExtremePoints),

  'generic1271: encodes the weight, u and v, with zeros from the weight up'() {
    const { P } = vectorsOf('generic1271').add.find((vector) => vector.P?.u.length === 1);
    const bytesOf = (n) =>
      Array.from({ length: 16 }, (_, i) => Number((n >> BigInt(8 * i)) % 256n));
    const bytes = Uint8Array.from([1, ...[P.u[0], 0n, P.v[0], 0n].flatMap(bytesOf)]);
    assert.deepEqual(generic1271.Point.fromAffine(P).toBytes(), bytes);
    assertThrows(() => generic1271.Point.fromBytes(bytes.fill(1, 17, 18)), 'INVALID_POINT');
  },

  'bk4glv: endomorphism'() {
    const { lambda } = bk4glv.params;
    // So the product with a split is the map itself, and the one without is its eigenvalue.
    assert.deepEqual(bk4glv.split(lambda), [0n, 1n, 0n, 0n]);
    for (const { P, image } of vectorsOf('bk4glv').endomorphism) {
      for (const split of [true, false]) {
        assert.deepEqual(bk4glv.Point.fromAffine(P).multiply(lambda, { split }).toAffine(), image);
      }
    }
  },

  'bk4glv: decompose'() {
    for (const { k, parts } of vectorsOf('bk4glv').decompose) {
      assert.deepEqual(bk4glv.split(k), parts);
    }
  },

  "bk4glv: the slides' parts give the same product"() {
    const { k, parts } = vectorsOf('bk4glv').slideDecomposition;
    const { BASE } = bk4glv.Point;
    const images = parts.map((_, i) => BASE.multiply(bk4glv.params.lambda ** BigInt(i)));
    assert.deepEqual(bk4glv.multiScalarMultiply(images, parts), BASE.multiply(k, { split: false }));
  },
};
