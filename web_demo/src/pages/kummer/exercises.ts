import { type Field, hyperellipticCurve, primeField } from 'tracezero/textbook';
import { readNumbers } from '../../exercises/answers.js';
import { type Answer, INTEGERS, numbersAnswer, type Setter } from '../../exercises/exercise.js';
import { range } from '../../toys/algebra.js';
import { pointText } from '../../toys/notation.js';
import { hadamard, hadamardLines, productLines } from './arithmetic.js';
import { lanesText } from './toy.js';

/** Only the ratios matter. */
function ratiosAnswer(F: Field<bigint>, expected: readonly bigint[]): Answer {
  const isInRatio = (lanes: bigint[]) =>
    lanes.every((c, i) => lanes.every((d, j) => F.equals(c * expected[j], d * expected[i])));
  return {
    text: lanesText(expected),
    form: 'four numbers as (x : y : z : t), of which only the ratios matter',
    isRight(text) {
      const lanes = readNumbers(text, F, 4);
      return lanes?.some(Boolean) && isInRatio(lanes);
    },
  };
}

const foldAPair: Setter = (dice) => {
  const p = dice.pick([17, 19, 23, 31]);
  const F = primeField(p);
  const points = hyperellipticCurve(F, { f: [0, 4, 0, -5, 0, 1] }).points();
  const P = dice.pick(points);
  const Q = dice.pick(points.filter(({ x }) => x !== P.x));
  const [s, m, slope] = [F.add(P.x, Q.x), F.mul(P.x, Q.x), F.div(Q.y - P.y, Q.x - P.x)];
  const w = F.create(slope ** 2n + 5n * s - s * (s ** 2n - m));
  return {
    title: 'Turn a pair into four numbers',
    question: `Modulo ${p}, the curve y² = x⁵ − 5x³ + 4x has the points ${pointText(P)} and ${pointText(Q)}. Find (1 : s : m : w) for this pair, where s and m are the sum and product of the two x, λ is the slope of the chord, and w = λ² + 5s − s(s² − m).`,
    answer: ratiosAnswer(F, [1n, s, m, w]),
    solution: [
      `s = ${P.x} + ${Q.x} ≡ ${s}, and m = ${P.x} × ${Q.x} ≡ ${m}.`,
      `λ = (${Q.y} − ${P.y})/(${Q.x} − ${P.x}) ≡ ${slope}.`,
      `w = ${slope}² + 5 × ${s} − ${s} × (${s}² − ${m}) ≡ ${w}.`,
    ],
  };
};

function rungsAnswer(lower: number): Answer {
  const { isRight } = numbersAnswer(INTEGERS, [lower, lower + 1]);
  return {
    text: `${lower}B, ${lower + 1}B`,
    form: 'the lower multiple first, such as 4B, 5B',
    isRight: (text) => isRight(text.replace(/b/gi, '')),
  };
}

const followTheLadder: Setter = (dice) => {
  const [k, bits] = [dice.between(130, 1000), dice.between(4, 6)];
  const binary = k.toString(2);
  const lower = (count: number) => k >> (binary.length - count);
  return {
    title: 'Follow the ladder',
    question: `A ladder computes ${k}B. It starts from 0B and 1B. Which two multiples of B does it hold after ${bits} bits?`,
    answer: rungsAnswer(lower(bits)),
    solution: [
      `In binary, ${k} is ${binary}.`,
      ...range(bits).map((i) => {
        const [n, next] = [lower(i), lower(i + 1)];
        return `The bit is ${binary[i]}: double ${n + (next % 2)}B, and add ${n}B and ${n + 1}B. That leaves ${next}B and ${next + 1}B.`;
      }),
    ],
  };
};

const doOneRound: Setter = (dice) => {
  const p = dice.pick([17, 19, 23]);
  const F = primeField(p);
  const [lanes, factors] = range(2).map(() => range(4).map(() => BigInt(dice.between(1, p - 1))));
  const mixed = hadamard(F, lanes);
  const squares = mixed.map((c) => F.mul(c, c));
  return {
    title: 'Do one round',
    question: `Work modulo ${p}. Take the Hadamard transform of ${lanesText(lanes)}, square each lane, and scale by ${lanesText(factors)}.`,
    answer: ratiosAnswer(
      F,
      squares.map((c, i) => F.mul(c, factors[i])),
    ),
    solution: [
      `Transform: ${hadamardLines(F, lanes).join('; ')}.`,
      `Square: ${productLines(F, mixed, mixed).join('; ')}.`,
      `Scale: ${productLines(F, squares, factors).join('; ')}.`,
    ],
  };
};

export const SETTERS = [foldAPair, followTheLadder, doOneRound];
