import { explain, splitScalar } from 'tracezero/textbook';
import { readNumbers } from '../../exercises/answers.js';
import {
  elementAnswer,
  INTEGERS,
  linesOf,
  numbersAnswer,
  type Setter,
} from '../../exercises/exercise.js';
import { range } from '../../toys/algebra.js';
import { scalarText } from '../../toys/notation.js';
import { coordinateText, frobeniusLine, lineArithmetic, PRIMES, toyOf } from './toy.js';

const applyFrobenius: Setter = (dice) => {
  const toy = toyOf(dice.pick(PRIMES));
  const { field } = toy.variety;
  const x = range(3).map(() => BigInt(dice.between(1, toy.p - 1)));
  return {
    title: 'Apply the Frobenius map',
    question: `Work modulo ${toy.p}, with α³ = 2. Find σ(${coordinateText(x)}).`,
    answer: elementAnswer(field, field.pow(x, toy.p), 'α'),
    solution: [toy.constants, frobeniusLine(toy, x)],
  };
};

const compressAPoint: Setter = (dice) => {
  const toy = toyOf(dice.pick(PRIMES));
  const P = dice.pick(toy.multiples.filter((point) => point !== null));
  const { slope, intercept } = toy.variety.compress(P).value;
  return {
    title: 'Compress a point',
    question: `Work modulo ${toy.p}, with α³ = 2. The point with x = ${coordinateText(P.x)} and y = ${coordinateText(P.y)} has trace zero. Find λ and μ for the line y = λx + μ through it and its conjugates.`,
    answer: numbersAnswer(toy.variety.baseCurve.field, [slope, intercept], 'λ and μ, such as 3, 5'),
    solution: lineArithmetic(P, { slope, intercept }),
  };
};

const splitAScalar: Setter = (dice) => {
  const { order, eigenvalue, p } = toyOf(dice.pick([13, 19] as const));
  const k = dice.between(2 * p, order - 2 * p);
  const split = splitScalar(k, eigenvalue, order);
  const short = range(2 * p + 1).map((i) => i - p);
  return {
    title: 'Split a scalar',
    question: `G has order ${order}, and σG = ${eigenvalue}G. Write ${k}G as k₀G + k₁σG, where neither k₀ nor k₁ is further from 0 than ${p}.`,
    answer: {
      text: split.value.map(scalarText).join(', '),
      form: 'k₀ and k₁, such as −2, 5',
      isRight(text) {
        const parts = readNumbers(text, INTEGERS, 2);
        const [k0, k1] = parts?.map((part) => short.find((n) => INTEGERS.equals(n, part))) ?? [];
        return (
          parts && k0 !== undefined && k1 !== undefined && (k0 + k1 * eigenvalue - k) % order === 0
        );
      },
    },
    solution: [
      ...linesOf(explain(split)),
      'Any other short pair that gives the same multiple is right too.',
    ],
  };
};

export const SETTERS = [applyFrobenius, compressAPoint, splitAScalar];
