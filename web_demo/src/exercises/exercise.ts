/** What an exercise is, and the kinds of answer that it can ask for. */
import { type Field, type Point, primeField } from 'tracezero/textbook';
import { elementText, pointText, scalarText } from '../toys/notation.js';
import { isInfinity, readElement, readNumbers, type Value } from './answers.js';

export interface Answer {
  readonly text: string;
  /** How to write one, as in "Write …". */
  readonly form: string;
  /** `undefined` if the text is not of that form. */
  isRight(text: string): boolean | undefined;
}

export interface Exercise {
  readonly title: string;
  readonly question: string;
  readonly answer: Answer;
  /** In lines. */
  readonly solution: readonly string[];
}

export interface Dice {
  /** From `min` to `max`, both included. */
  between(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
}

export type Setter = (dice: Dice) => Exercise;

/** Teachers keep links, so a seed has to give the same numbers for good. */
function diceOf(seed: number, place: number): Dice {
  let state = BigInt(seed) * 64n + BigInt(place);
  function between(min: number, max: number): number {
    // SplitMix64.
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    const z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    const mixed = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return min + Number((mixed ^ (mixed >> 31n)) % BigInt(max - min + 1));
  }
  return { between, pick: (items) => items[between(0, items.length - 1)] };
}

export function exercisesOf(setters: readonly Setter[], seed: number): Exercise[] {
  return setters.map((set, place) => set(diceOf(seed, place)));
}

export const linesOf = (explanation: string): string[] => explanation.split(/\n+/);

/** So large that reducing modulo it changes no answer that is a whole number. */
export const INTEGERS = primeField(2n ** 61n - 1n);

/** One number or several, each right if it is congruent. */
export function numbersAnswer(
  F: Field<bigint>,
  expected: readonly (bigint | number)[],
  form = 'a whole number',
): Answer {
  return {
    text: expected.map(scalarText).join(', '),
    form,
    isRight: (text) =>
      readNumbers(text, F, expected.length)?.every((n, i) => F.equals(n, expected[i])),
  };
}

export function pointAnswer(F: Field<bigint>, P: Point<bigint>): Answer {
  return {
    text: pointText(P),
    form: 'a point as (x, y), or O',
    isRight(text) {
      if (isInfinity(text)) return P === null;
      const [x, y] = readNumbers(text, F, 2) ?? [];
      return x === undefined ? undefined : x === P?.x && y === P?.y;
    },
  };
}

export function elementAnswer(field: Field<Value>, expected: Value, letter: 'i' | 'α'): Answer {
  const base = primeField(field.characteristic);
  return {
    text: elementText(expected, letter),
    form:
      letter === 'i' ? 'a number such as 3 + 5i' : 'a number such as 1 + 3a + 5a^2, with a for α',
    isRight(text) {
      const value = readElement(text, base, field, letter);
      return value && field.equals(value, expected);
    },
  };
}
