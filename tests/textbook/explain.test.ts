import katex from 'katex';
import * as textbook from 'tracezero/textbook';
import { expect, test } from 'vitest';

const { ellipticCurve, explain, extensionField, hyperellipticCurve, primeField, reals, toyCurve } =
  textbook;

const small = toyCurve('elliptic17');
const { curve: paired, base: G } = toyCurve('supersingular43');
const { curve: jacobian, base: D } = toyCurve('hyperelliptic7');
const { curve: variety, base: T } = toyCurve('traceZero7');
const surface = textbook.kummerSurface(primeField(433), [1, 4, 183, 247]);
const B = [1, 269, 353, 214];
const gf4 = extensionField(primeField(2), [1, 1, 1]);
const binary = ellipticCurve(extensionField(gf4, [[0, 1], 1, 1]), { a1: 1, a6: [[0, 1]] });
const real = hyperellipticCurve(reals, { f: [0, 4, 0, -5, 0, 1] });
const split = hyperellipticCurve(primeField(433), { f: [372, 143, 20, 50, 87, 1] });

// By hand: 9 · 2 = 18 = 1, 77 = 4 · 17 + 9, 159 = 9 · 17 + 6 and −14 = 3, modulo 17.
test('a doubling reads as it would on paper', () => {
  expect(explain(small.curve.add(small.base, small.base))).toBe(
    `Compute (5, 1) + (5, 1) on y² = x³ + 2x + 2 modulo 17.

Take the tangent at (5, 1), which counts twice.
Its slope is λ = (3x₁² + a)/(2y₁) = (3 · 5² + 2)/(2 · 1) = 9/2 = 9 · 9 = 13.
x₃ = λ² − x₁ − x₂ = 13² − 5 − 5 = 6.
y₃ = λ(x₁ − x₃) − y₁ = 13 · (5 − 6) − 1 = 3.

(5, 1) + (5, 1) = (6, 3).`,
  );
});

test.each([
  () => small.curve.multiply(small.base, -19),
  () => small.curve.negate(small.base),
  () => small.curve.order(),
  () => small.curve.orderOf(null),
  () => small.curve.discreteLog(small.base, { x: 7, y: 6 }),
  () => small.curve.discreteLog(small.base, { x: 7, y: 6 }, { method: 'rho' }),
  () => ellipticCurve(primeField(100_003), { a4: 1, a6: 1 }).order(),
  () =>
    ellipticCurve(primeField(631), { a4: 30, a6: 34 }).weil(
      { x: 36, y: 60 },
      { x: 121, y: 387 },
      5,
    ),
  () => ellipticCurve(reals, { a4: -7, a6: 10 }).multiply({ x: -3, y: -2 }, 3),
  () => binary.multiply(binary.points()[5], 3),
  () => paired.pairing(G, G, 11),
  () => paired.pairing(null, G, 11),
  () => paired.weil(G, G, 11),
  () => paired.distort(G),
  () => paired.orderOf(G),
  () => textbook.discreteLog(primeField(43), 3, 20, 42),
  () => jacobian.multiply(D, 5),
  () => jacobian.negate(D),
  () => jacobian.order(),
  () => real.divisor([-1.25, 0.05, 0.65].map((x) => real.pointsAt(x)[0])),
  () => variety.order(),
  () => variety.frobenius(T),
  () => variety.trace(T),
  () => variety.compress(T),
  () => variety.decompress(variety.compress(T).value),
  () => surface.double(B),
  () => surface.sqrt2(B),
  () => surface.multiply(B, 2),
  () => textbook.kummerMap(split).project(null),
  () => textbook.splitScalar(92, 12, 157),
  () => textbook.recode([5, -3], 'jsf'),
])('%s has a paragraph for each step, and LaTeX that compiles', (operate) => {
  const { value, steps } = operate();
  const text = explain({ value, steps });
  expect(text.split('\n\n')).toHaveLength(steps.length + 2);
  expect(text).not.toMatch(/undefined|null|NaN|object|\$/);
  const latex = explain({ value, steps }, { format: 'latex' });
  expect(latex).toMatch(/^[ -~\n]+$/);
  katex.renderToString(latex, { displayMode: true, strict: true });
});
