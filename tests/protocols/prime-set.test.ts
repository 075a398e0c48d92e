/** The parameters, encodings and hash of tzv_p672x3, against plain bigint arithmetic. */
import { checkPrimeSync, createHash } from 'node:crypto';
import { Field } from '@noble/curves/abstract/modular.js';
import { bytesToNumberBE, bytesToNumberLE } from '@noble/curves/utils.js';
import { tzv_p672x3 as group } from 'tracezero';
import { expect, test } from 'vitest';
import { assertThrows } from '../support/errors.js';
import { vectorsOf } from '../support/vectors.js';
import { join, utf8 } from './helpers.js';
import { expand } from './specification.js';

const { Point, params, order, cofactor } = group;
const { p } = params.field;
const Fp = Field(p, { isLE: true });
const omega = Fp.pow(2n, (p - 1n) / 3n);
const vectors = vectorsOf(group.name);

/** GF(p)(a), a³ = 2. */
const K = {
  add: (u, v) => u.map((c, i) => Fp.create(c + v[i])),
  scale: (u, k) => u.map((c) => Fp.create(c * k)),
  sub: (u, v) => K.add(u, K.scale(v, -1n)),
  mul: ([a, b, c], [d, e, f]) =>
    [a * d + 2n * (b * f + c * e), a * e + b * d + 2n * c * f, a * f + b * e + c * d].map(
      Fp.create,
      Fp,
    ),
  sigma: ([a, b, c]) => [a, Fp.mul(b, omega), Fp.mul(c, omega * omega)],
  div(u, v) {
    const others = K.sigma(K.mul(v, K.sigma(v)));
    return K.scale(K.mul(u, others), Fp.inv(K.mul(v, others)[0]));
  },
};

function repeat(operation, element, times) {
  return [...times.toString(2).slice(1)].reduce((result, bit) => {
    const twice = operation(result, result);
    return bit === '1' ? operation(twice, element) : twice;
  }, element);
}

function addPoints(P, Q) {
  const slope =
    P === Q
      ? K.div(K.add(K.scale(K.mul(P.x, P.x), 3n), [1n, 0n, 0n]), K.scale(P.y, 2n))
      : K.div(K.sub(P.y, Q.y), K.sub(P.x, Q.x));
  const x = K.sub(K.mul(slope, slope), K.add(P.x, Q.x));
  return { x, y: K.sub(K.mul(slope, K.sub(P.x, x)), P.y) };
}

const encode = (first, ...elements) => join(Uint8Array.of(first), ...elements.map(Fp.toBytes, Fp));

test('the parameters follow from their seed', () => {
  const { string, counter } = params.derivation;
  const digests = [0, 1].map((i) =>
    createHash('sha256').update(`${string}/${counter}/${i}`).digest(),
  );
  const top = (bytesToNumberBE(join(...digests)) >> 96n) | (1n << 415n);
  const [T, h] = [2n ** 128n - 2n ** 68n, top - (top % 36n) + 7n];
  expect([params.T, params.h, order, p]).toEqual([T, h, T * T - T + 1n, T + h * order]);
  expect(order * cofactor).toBe(p * p - p + 1n);
  expect([p, order, cofactor].every((n) => checkPrimeSync(n, { checks: 8 }))).toBe(true);
});

test("its security gives the cost of Cheon's attack", () => {
  for (const bits of [30n, 40n]) {
    expect((order - 1n) % 2n ** bits).toBe(0n);
    expect(group.security.reason).toContain(
      `2^${Math.round(Math.log2(Number(order >> bits)) / 2)}`,
    );
  }
});

test('a point is encoded as its rank and its line', () => {
  for (const { P } of vectors.multiply.filter((vector) => vector.P !== null)) {
    const slope = Fp.div(P.y[1], P.x[1]);
    const orbit = [P, { x: K.sigma(P.x), y: K.sigma(P.y) }];
    orbit.push({ x: K.sigma(orbit[1].x), y: K.sigma(orbit[1].y) });
    orbit.sort((A, B) => (A.x[1] < B.x[1] ? -1 : 1));
    for (const [rank, conjugate] of orbit.entries()) {
      const bytes = encode(1 + rank, slope, Fp.create(P.y[0] - slope * P.x[0]));
      expect(Point.fromAffine(conjugate).toBytes()).toEqual(bytes);
      expect(Point.fromBytes(bytes).toAffine()).toEqual(conjugate);
    }
  }
});

test('a line whose x lacks a coefficient is solved too, and then fails the subgroup test', () => {
  const seen = new Set();
  for (let slope = 1n; slope <= 12n; slope++) {
    // With this offset the cubic is (x - x0)³ - s, so x = x0 + x1·a, or x0 + x2·a², or it splits.
    const x0 = Fp.div(slope * slope, 3n);
    const offset = Fp.div(Fp.create(1n - 3n * x0 * x0), 2n * slope);
    const character = Fp.pow(Fp.create(offset ** 2n - x0 ** 3n), (p - 1n) / 3n);
    const cause = character === 1n ? /encode none/ : /outside it/;
    assertThrows(() => Point.fromBytes(encode(2, slope, offset)), 'INVALID_POINT', cause);
    seen.add(character);
  }
  expect(seen.size).toBe(3);
});

test('the point of order 2 and unreduced or stray bytes are refused', () => {
  const zero = [0n, 0n, 0n];
  assertThrows(() => Point.fromAffine({ x: zero, y: zero }), 'INVALID_POINT');
  const bytes = Point.BASE.toBytes();
  const unreduced = join(Uint8Array.of(0), Fp.toBytes(p), Fp.toBytes(0n));
  for (const bad of [bytes.with(0, 0), bytes.with(0, 4), encode(1, 0n, 0n), unreduced]) {
    assertThrows(() => Point.fromBytes(bad), 'INVALID_POINT', /encode none/);
  }
});

test('a pairing value e is encoded as c, where e = (c + i)/(c − i)', () => {
  const { P, Q, value } = vectors.pairing.find((vector) => vector.value[1] !== 0n);
  const c = K.div(K.add(value.slice(0, 3), [1n, 0n, 0n]), value.slice(3));
  const bytes = group.pairing(Point.fromAffine(P), Point.fromAffine(Q)).toBytes();
  expect(bytes).toEqual(encode(0, ...c).subarray(1));
});

test('a value of the cyclotomic subgroup but of another order is refused', () => {
  // e has norm 1 over GF(p²) when the products of two conjugates of c sum to 1: −6·c1·c2 = 1.
  const bytes = encode(0, 0n, 1n, Fp.div(p - 1n, 6n)).subarray(1);
  assertThrows(() => group.Gt.fromBytes(bytes), 'INVALID_POINT', /outside it/);
});

test.each([
  ['', false],
  ['ab', true],
])('hashToPoint of "%s" is as specified', (text, isSquare) => {
  const uniform = expand(join(utf8(text), Uint8Array.of(0, 0)), 'test', 301);
  let x = [0, 100, 200].map((start) => bytesToNumberLE(uniform.subarray(start, start + 100)) % p);
  const right = K.add(K.mul(x, K.mul(x, x)), x);
  let y = repeat(K.mul, right, (p ** 3n + 1n) / 4n);
  expect(K.mul(y, y)[0] === right[0]).toBe(isSquare);
  if (!isSquare) x = K.scale(x, -1n);
  if (Number(y[0] % 2n) !== uniform[300] % 2) y = K.scale(y, -1n);
  const traceZero = addPoints({ x, y }, { x: K.sigma(x), y: K.scale(K.sigma(y), -1n) });
  const expected = repeat(addPoints, traceZero, cofactor);
  expect(group.hashToPoint(utf8(text), { dst: 'test' }).toAffine()).toEqual(expected);
});
