import {
  type Divisor,
  ellipticCurve,
  explain,
  type Field,
  hyperellipticCurve,
  primeField,
} from 'tracezero/textbook';
import { readValues } from '../../exercises/answers.js';
import {
  type Answer,
  type Dice,
  INTEGERS,
  linesOf,
  numbersAnswer,
  pointAnswer,
  type Setter,
} from '../../exercises/exercise.js';
import { attempt } from '../../toys/algebra.js';
import { pointText, polynomialText } from '../../toys/notation.js';

/** A smooth curve with at least four values of x. */
function someCurve<C extends { points(): { x: bigint; y: bigint }[] }>(
  dice: Dice,
  primes: readonly number[],
  make: (F: Field<bigint>, a: number, b: number) => C,
) {
  for (;;) {
    const p = dice.pick(primes);
    const curve = attempt(() =>
      make(primeField(p), dice.between(2, p - 1), dice.between(1, p - 1)),
    );
    const points = curve?.points() ?? [];
    if (curve && new Set(points.map(({ x }) => x)).size >= 4) return { p, curve, points };
  }
}

const elliptic = (F: Field<bigint>, a4: number, a6: number) => ellipticCurve(F, { a4, a6 });
const genus2 = (F: Field<bigint>, a: number, b: number) =>
  hyperellipticCurve(F, { f: [b, a, 0, 0, 0, 1] });

const curveText = (f: readonly bigint[], p: number) => `y² = ${polynomialText(f)} modulo ${p}`;

/** Points that all differ in x. */
function somePoints<P extends { x: bigint }>(dice: Dice, points: readonly P[], count: number): P[] {
  if (count === 0) return [];
  const P = dice.pick(points);
  return [
    P,
    ...somePoints(
      dice,
      points.filter(({ x }) => x !== P.x),
      count - 1,
    ),
  ];
}

const polynomialsOf = (D: Divisor<bigint>) =>
  [[...(D?.u ?? []), 1n], D?.v ?? []].map(polynomialText);

/** Only the roots of u matter, so any multiple of it is right. */
function divisorAnswer(F: Field<bigint>, D: Divisor<bigint>): Answer {
  const text = polynomialsOf(D).join(', ');
  return {
    text,
    form: 'u and v with a comma between them, such as x^2 + 3x + 1, 4x + 2',
    isRight(given) {
      const [u, v] = readValues(given, F, 2, 'x') ?? [];
      const monic = u?.map((c) => F.div(c, u[u.length - 1]));
      return monic && [monic, v].map(polynomialText).join(', ') === text;
    },
  };
}

const addTwoPoints: Setter = (dice) => {
  const { p, curve, points } = someCurve(dice, [11, 13, 17, 19], elliptic);
  const [P, Q] = somePoints(dice, points, 2);
  const sum = curve.add(P, Q);
  return {
    title: 'Add two points',
    question: `On the curve ${curveText(curve.f, p)}, add P = ${pointText(P)} and Q = ${pointText(Q)}.`,
    answer: pointAnswer(curve.field, sum.value),
    solution: linesOf(explain(sum)),
  };
};

const doubleAPoint: Setter = (dice) => {
  const { p, curve, points } = someCurve(dice, [11, 13, 17, 19], elliptic);
  const P = dice.pick(points);
  const sum = curve.add(P, P);
  return {
    title: 'Double a point',
    question: `On the curve ${curveText(curve.f, p)}, find 2P for P = ${pointText(P)}.`,
    answer: pointAnswer(curve.field, sum.value),
    solution: linesOf(explain(sum)),
  };
};

const countThePoints: Setter = (dice) => {
  const { p, curve } = someCurve(dice, [7, 11], elliptic);
  const order = curve.order();
  return {
    title: 'Count the points',
    question: `What is the order of the group of the curve ${curveText(curve.f, p)}? Remember O.`,
    answer: numbersAnswer(INTEGERS, [order.value]),
    solution: [
      'Try every x. It has points only if the right side is a square.',
      ...linesOf(explain(order)).slice(1),
    ],
  };
};

const writeAPair: Setter = (dice) => {
  const { p, curve, points } = someCurve(dice, [7, 11, 13], genus2);
  const [P, Q] = somePoints(dice, points, 2);
  const D = curve.divisor([P, Q]).value;
  const [u, v] = polynomialsOf(D);
  return {
    title: 'Write a pair in Mumford form',
    question: `The curve ${curveText(curve.f, p)} has the points ${pointText(P)} and ${pointText(Q)}. Find u and v for this pair.`,
    answer: divisorAnswer(curve.field, D),
    solution: [
      `The roots of u are the two x: u = (x − ${P.x})(x − ${Q.x}) = ${u}.`,
      `y = v(x) is the line through the points. Its slope is (${Q.y} − ${P.y})/(${Q.x} − ${P.x}) = ${D?.v[1]}.`,
      `So v = ${D?.v[1]}(x − ${P.x}) + ${P.y} = ${v}.`,
    ],
  };
};

const reduceADivisor: Setter = (dice) => {
  const { p, curve, points } = someCurve(dice, [7, 11], genus2);
  const four = somePoints(dice, points, 4);
  const sum = curve.add(curve.divisor(four.slice(0, 2)).value, curve.divisor(four.slice(2)).value);
  const [u, v] = polynomialsOf(sum.steps[0].divisor);
  return {
    title: 'Finish a sum in genus 2',
    question: `On the curve ${curveText(curve.f, p)}, composing two pairs gave u = ${u} and v = ${v}. Reduce this divisor.`,
    answer: divisorAnswer(curve.field, sum.value),
    solution: linesOf(explain(sum).split('\n\n')[2]),
  };
};

export const SETTERS = [addTwoPoints, doubleAPoint, countThePoints, writeAPair, reduceADivisor];
