/**
 * Each family's own C, built for a curve so small that every sum of two elements can be checked.
 * The whole group takes part, so every exception of every formula is met.
 */
import { expect, test } from 'vitest';
import { COORDINATES } from '../../bindings/groups/descriptor.js';
import { kummerSurface, primeField } from '../../bindings/textbook/index.js';
import {
  checkDigitField,
  checkExtension,
  checkPrimeField,
} from '../../core_c/build/check/fields.js';
import { Classes } from '../../core_c/build/check/group.js';
import { mod, modInverse } from '../../core_c/build/integers.js';
import { planSet, readSet } from '../../core_c/build/plan.js';
import { bytesOf, configOf, runNatively } from './filter.js';

const hex = (value) => (Array.isArray(value) ? value.map(hex) : `0x${value.toString(16)}`);
const prime = (p) => ({ field: { p: hex(p), fullWords: true }, F: checkPrimeField({ p: hex(p) }) });
function digits(p, degree, modulus) {
  const field = { degree, modulus: hex(modulus) };
  return { field, F: checkDigitField(p, field) };
}
const [GF8, GF32, GF243] = [digits(2n, 3, 0b1011), digits(2n, 5, 0b100101), digits(3n, 5, 250)];
const CUBIC = { coefficients: hex([5, 0, 0, 1]) };
/** Over the family's own field, whose back end has no small size: the classes over GF(7). */
const GF7 = { field: readSet('hec3_s29').params.field, F: prime(7).F };

/** y² + h·y = f. `curve` has what the family reads besides h and f. */
const TOYS = [
  { family: 'ordinary-prime', ...prime(61), f: [3, 58, 0, 1], curve: { a4: 58, a6: 3 } },
  { family: 'ordinary-prime', ...prime(43), f: [0, 40, 0, 1], curve: { a4: 40, a6: 0 } },
  {
    family: 'ordinary-prime',
    ...prime(7),
    extension: CUBIC,
    f: [1, 4, 0, 1],
    curve: { a4: 4, a6: 1 },
    coordinates: ['compressedJacobian', 'compressedModifiedJacobian'],
  },
  ...[0, 1, 6].map((a2) => ({
    family: 'ordinary-binary',
    ...GF32,
    h: [0, 1],
    f: [5, 0, a2, 1],
    curve: { a2, a6: 5 },
  })),
  ...[0, 1].map((b) => ({
    family: 'supersingular-binary',
    ...GF32,
    h: [1],
    f: [b, 1, 0, 1],
    curve: { b },
  })),
  { family: 'supersingular-ternary', ...GF243, f: [1, 2, 0, 1], curve: { b: 1 } },
  { family: 'supersingular-prime', ...prime(7), extension: CUBIC, f: [0, 1, 0, 1] },
  { family: 'jacobian-prime', ...prime(11), f: [3, 1, 2, 5, 0, 1] },
  { family: 'jacobian-prime', ...prime(11), f: [1, 0, 0, 0, 0, 1] },
  { family: 'jacobian-prime', ...prime(5), f: [1, 1, 2, 0, 0, 0, 0, 1] },
  { family: 'jacobian-binary', ...GF8, h: [0, 1], f: [3, 0, 1, 2, 0, 1] },
  { family: 'supersingular-genus2', ...GF8, h: [1], f: [0, 0, 0, 1, 0, 1], curve: { d: 0 } },
  { family: 'duursma-lee', ...GF7, f: [6, 6, 0, 0, 0, 0, 0, 1], curve: { d: 6 } },
];

/** The members that the group law does not read get any value that can be planned. */
function planToy(name, family, params) {
  const zero = params.extension ? hex([0, 0, 0]) : '0x0';
  const unread = {
    ...(family === 'x25519' && readSet('x25519').params),
    order: '0x7',
    cofactor: '0x1',
    generator: { x: zero, y: zero },
    T: '0x3',
    h: '0x1',
  };
  const security = { constantTime: false };
  return planSet(name, { family, security, params: { ...unread, ...params } });
}

/** Every list of `length` elements. */
function lists({ finite }, length) {
  const elements = Array.from({ length: Number(finite.size) }, (_, i) => finite.at(BigInt(i)));
  if (length === 0) return [[]];
  return lists({ finite }, length - 1).flatMap((list) => elements.map((c) => [...list, c]));
}

/** Every class, found by trying each Mumford form. */
function classesOf(J) {
  const { K, law } = J;
  const all = [[[K.one], []]];
  for (let weight = 1; weight <= J.genus; weight++) {
    const candidates = lists(K, weight);
    const slopes = candidates.map((v) => law.R.trim(v));
    const crossings = slopes.map((v) => law.crossings(v));
    for (const lower of candidates) {
      const u = [...lower, K.one];
      all.push(
        ...slopes.filter((_, i) => law.R.mod(crossings[i], u).length === 0).map((v) => [u, v]),
      );
    }
  }
  return all;
}

/** Row i has the index of class i plus each class. Cantor's algorithm fills the generators' rows. */
function sumsOf(J, classes) {
  const indices = new Map(classes.map((D, i) => [D.join('|'), i]));
  const rows = new Map([[0, classes.map((_, i) => i)]]);
  classes.forEach((generator, index) => {
    if (rows.has(index)) return;
    const step = classes.map((D) => indices.get(J.add(D, generator).join('|')));
    for (const [i, row] of rows) {
      if (!rows.has(step[i]))
        rows.set(
          step[i],
          row.map((sum) => step[sum]),
        );
    }
  });
  return rows;
}

test.concurrent.for(TOYS.map((toy, i) => [toy.family, i, toy]))(
  '%s, toy %i',
  async ([family, index, toy]) => {
    const { field, F, extension, h = [], f } = toy;
    const genus = (f.length - 2) / 2;
    const named = Object.entries({ h, f, ...toy.curve }).map(([key, value]) => [key, hex(value)]);
    const set = await planToy(`toy${index}`, family, {
      field,
      extension,
      curve: { genus, ...Object.fromEntries(named) },
    });
    const elements = (terms) => terms.map((n) => F.finite.at(BigInt(n)));
    const J = new Classes(checkExtension(F, extension), { h: elements(h), f: elements(f) });
    const classes = classesOf(J);
    expect(classes.length).toBeGreaterThan(16);

    const { FQ_BYTES } = configOf(set);
    const states = classes.map(([u, v]) => {
      const lower = u.slice(0, -1).map((c) => (genus === 1 ? J.K.neg(c) : c));
      const coefficients = [lower, v].flatMap((half) => J.law.R.pad(half, genus).flat());
      return Buffer.concat([
        Buffer.of(lower.length),
        ...coefficients.map((c) => bytesOf(F.finite.indexOf(c), FQ_BYTES)),
      ]);
    });
    const sums = sumsOf(J, classes);
    const cases = (toy.coordinates ?? set.descriptor.coordinates).flatMap((system) =>
      states.flatMap((_, i) => states.map((_, j) => [system, i, j])),
    );
    const inputs = cases.map(([system, i, j]) =>
      Buffer.concat([Buffer.of(COORDINATES.indexOf(system)), states[i], states[j]]),
    );
    const outputs = await runNatively(set, 'sums', inputs, 2 * states[0].length);
    const twice = states.map((state) => Buffer.concat([state, state]));
    expect(
      cases.filter(([, i, j], n) => !outputs[n].equals(twice[sums.get(i)[j]])).slice(0, 5),
    ).toEqual([]);
  },
);

test.concurrent('the Montgomery ladder gives every multiple of every point', async () => {
  const [p, A] = [67n, 6n];
  const { field, F } = prime(p);
  const set = await planToy('toy-line', 'x25519', { field, curve: { A: hex(A) } });
  const J = new Classes(checkExtension(F), { h: [], f: [0n, 1n, A, 1n] });
  const classes = classesOf(J);
  const xOf = ([u]) => (u.length === 1 ? 0n : F.neg(u[0][0]));
  const cases = classes
    .filter((P) => xOf(P) !== 0n)
    .flatMap((P) => {
      let multiple = classes[0];
      return classes.map((_, k) => {
        multiple = J.add(multiple, P);
        return [
          Buffer.concat([bytesOf(BigInt(k + 1), 2), bytesOf(xOf(P), 1)]),
          bytesOf(xOf(multiple), 1),
        ];
      });
    });
  const outputs = await runNatively(
    set,
    'ladder',
    cases.map(([input]) => input),
    1,
  );
  expect(outputs).toEqual(cases.map(([, x]) => x));
});

test.concurrent('the Kummer ladder gives the multiples of every point with x = 1 and y = 2', async () => {
  const [p, mu] = [433n, [1n, 4n, 183n, 247n]];
  const params = { field: prime(p).field, curve: { mu: hex(mu) }, generator: hex(mu) };
  const set = await planToy('toy-surface', 'kummer-uncompressed', params);
  const surface = kummerSurface(primeField(p), mu);
  const points = lists(prime(p).F, 2)
    .map((rest) => [1n, 2n, ...rest])
    .filter((P) => !P.includes(0n) && surface.contains(P));
  const cases = points.flatMap((P, i) => [0n, 1n, 2n, 65_535n - BigInt(i)].map((k) => [k, P]));
  const inputs = cases.map(([k, P]) => Buffer.concat([k, ...P.slice(1)].map((n) => bytesOf(n, 2))));
  const outputs = await runNatively(set, 'ladder', inputs, 8);
  const scaled = outputs.map((bytes) => {
    const P = [0, 2, 4, 6].map((i) => BigInt(bytes.readUInt16LE(i)));
    return P.map((c) => mod(c * modInverse(P.find(Boolean), p), p));
  });
  expect(cases.length).toBeGreaterThan(1000);
  expect(scaled).toEqual(cases.map(([k, P]) => surface.multiply(P, k).value));
});
