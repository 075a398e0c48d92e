/** Cantor's algorithm and the Kummer ladder share no formula, so each checks the map for the other. */
import {
  ellipticCurve,
  extensionField,
  hyperellipticCurve,
  kummerMap,
  primeField,
  reals,
} from 'tracezero/textbook';
import { expect, test } from 'vitest';
import { assertThrows } from '../support/errors.js';

/** y² = lead·∏(x − root). */
function curveWith(field, roots, lead = 1n) {
  const times = (f, root) =>
    [field.zero, ...f].map((c, i) => field.sub(c, field.mul(f[i] ?? field.zero, root)));
  return hyperellipticCurve(field, {
    f: roots.map((root) => field.create(root)).reduce(times, [field.create(lead)]),
  });
}

function everyDivisor(curve) {
  const p = curve.field.size;
  const range = Array.from({ length: Number(p) }, (_, i) => BigInt(i));
  const pairs = range.flatMap((a) => range.map((b) => [a, b]));
  const dividesOut = ([u0, u1], [v0, v1]) => {
    const rest = curve.f.map((c, i) => c - ([v0 * v0, 2n * v0 * v1, v1 * v1][i] ?? 0n));
    for (let i = 5; i >= 2; i--) {
      rest[i - 1] -= rest[i] * u1;
      rest[i - 2] -= rest[i] * u0;
    }
    return rest[0] % p === 0n && rest[1] % p === 0n;
  };
  return [
    null,
    ...curve.points().map((P) => curve.divisor([P]).value),
    ...pairs.flatMap((u) => pairs.filter((v) => dividesOut(u, v)).map((v) => ({ u, v }))),
  ];
}

test('sends just D and −D to each point, and commutes with doubling, on a whole Jacobian', () => {
  const curve = curveWith(primeField(19n), [2n, 3n, 5n, 11n, 17n], 3n);
  const { surface, project } = kummerMap(curve);
  const divisors = everyDivisor(curve);
  const images = divisors.map((D) => project(D).value);
  // The 16 divisors of order 1 or 2 are their own opposites.
  expect(new Set(images.map(String)).size).toBe((divisors.length + 16) / 2);
  expect(images[0]).toEqual(surface.identity);
  divisors.forEach((D, i) => {
    expect(project(curve.negate(D).value).value).toEqual(images[i]);
    expect(surface.double(images[i]).value).toEqual(project(curve.add(D, D).value).value);
  });
});

const large = primeField(2n ** 127n - 1n);
const quadratic = extensionField(primeField(103n), [1n, 0n, 1n]);

test.each([
  ["van Wamelen's curve", hyperellipticCurve(primeField(433n), { f: [1n, -3n, -6n, 2n, 3n, -1n] })],
  ['a curve over 127 bits', curveWith(large, [0n, 1n, 12n, 345n, 6789n])],
  ['a curve over GF(103²)', curveWith(quadratic, [0n, 1n, 7n, 30n, 61n])],
])('commutes with multiplication on %s', (_, curve) => {
  const { surface, project } = kummerMap(curve);
  const points = [20n, 21n, 22n, 23n, 24n, 25n, 26n, 27n].flatMap((x) =>
    curve.pointsAt(curve.field.create(x)).slice(0, 1),
  );
  for (const chosen of [[points[0]], [points[0], points[1]], [points[1], points[1]]]) {
    const D = curve.divisor(chosen).value;
    for (const k of [0n, 2n, 3n, 1001n, 2n ** 40n + 9n]) {
      const ladder = surface.multiply(project(D).value, k).value;
      expect(ladder).toEqual(project(curve.multiply(D, k).value).value);
    }
  }
});

test('commutes with multiplication over the reals, up to rounding', () => {
  const curve = curveWith(reals, [-2n, -1n, 0n, 1n, 3n]);
  const { surface, project } = kummerMap(curve);
  const D = curve.divisor([-1.5, 0.5].map((x) => curve.pointsAt(x)[0])).value;
  const expected = project(curve.multiply(D, 3n).value).value;
  expect(surface.multiply(project(D).value, 3n).value).toEqual(
    expected.map((lane) => expect.closeTo(lane, 6)),
  );
});

test('says why a curve has no such map, and refuses a divisor of another curve', () => {
  const field = primeField(19n);
  const refuse = (curve, message) =>
    assertThrows(() => kummerMap(curve), 'INVALID_ARGUMENT', message);
  refuse(null, /from hyperellipticCurve/);
  refuse(ellipticCurve(field, { a4: 1n, a6: 1n }), /from hyperellipticCurve/);
  refuse(curveWith(field, [0n, 1n, 2n]), /genus 1/);
  refuse(hyperellipticCurve(field, { f: [1n, 0n, 0n, 0n, 0n, 1n], h: [1n] }), /with an h/);
  refuse(hyperellipticCurve(field, { f: [1n, 0n, 0n, 0n, 0n, 1n] }), /5 roots in the field, got 1/);
  refuse(curveWith(primeField(11n), [0n, 1n, 2n, 3n, 5n]), /needs an extension/);
  const { project } = kummerMap(curveWith(field, [2n, 3n, 5n, 11n, 17n], 3n));
  assertThrows(() => project({ u: [17n], v: [1n] }), 'INVALID_POINT');
});
