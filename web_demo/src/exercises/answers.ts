/** Reading an answer in any of the forms that a student may write it in. */
import type { Field } from 'tracezero/textbook';
import { evaluate, multiply } from '../toys/algebra.js';
import { SUPERSCRIPTS } from '../toys/notation.js';

/** A polynomial in the exercise's one letter, lowest power first. A number is a constant one. */
export type Value = readonly bigint[];

export const MAX_ANSWER_LENGTH = 200;

function normalize(text: string): string {
  return text
    .replace(/[⁰¹²³⁴-⁹]+/g, (run) => `^${[...run].map((c) => SUPERSCRIPTS.indexOf(c)).join('')}`)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replaceAll('**', '^')
    .replace(/[·×⋅]/g, '*')
    .replace(/alpha|α/g, 'a')
    .replace(/\(?\bmod(ulo)?\s*\d+\)?|\.\s*$/g, '')
    .trim();
}

/**
 * Reads sums, products and quotients of whole numbers and `letter`. Only the letter may have an
 * exponent, or a power that an exercise asks for would be its own answer.
 */
function readExpression(text: string, F: Field<bigint>, letter: string): Value | undefined {
  const tokens = text.match(/\d+|\S/g) ?? [];
  const take = (token: string) => tokens[0] === token && !!tokens.shift();
  const scale = (a: Value, c: bigint) => a.map((term) => F.mul(term, c));

  function factor(): Value | undefined {
    if (take('+')) return factor();
    if (take('-')) {
      const a = factor();
      return a && scale(a, -1n);
    }
    if (take('(')) {
      const a = sum();
      return take(')') ? a : undefined;
    }
    if (take(letter)) {
      const power = take('^') ? Number(tokens.shift()) : 1;
      return power < 10 ? [...Array(power).fill(0n), 1n] : undefined;
    }
    const number = tokens.shift() ?? '';
    return /^\d/.test(number) ? [F.create(BigInt(number))] : undefined;
  }

  function product(): Value | undefined {
    let a = factor();
    while (a) {
      if (take('/')) {
        const b = factor();
        a = b?.length === 1 && b[0] !== 0n ? scale(a, F.div(1n, b[0])) : undefined;
      } else if (take('*') || tokens[0] === '(' || tokens[0] === letter) {
        const b = factor();
        a = b && multiply(F, a, b);
      } else break;
    }
    return a;
  }

  function sum(): Value | undefined {
    let a = product();
    while (a && (tokens[0] === '+' || tokens[0] === '-')) {
      const b = product();
      if (!b) return undefined;
      const [long, short]: Value[] = a.length < b.length ? [b, a] : [a, b];
      a = long.map((term, i) => F.add(term, short[i] ?? 0n));
    }
    return a;
  }

  const value = sum();
  return tokens.length === 0 ? value?.slice(0, value.findLastIndex(Boolean) + 1) : undefined;
}

/** The ways to cut a text into a list: with or without its brackets, and at commas or at spaces. */
function* listsIn(text: string): Generator<string[]> {
  for (const whole of [text, text.slice(text.lastIndexOf('=') + 1).trim()]) {
    for (const inner of [whole, whole.replace(/^[([{](.*)[)\]}]$/, '$1')]) {
      yield inner.split(/[,;:]|\band\b/).map((part) => part.replace(/^[\p{L}\d\s()+]*[=≡]/u, ''));
      yield inner.trim().split(/\s+/);
    }
  }
}

/** Exactly `length` values, such as "(3, −4)", "x = 3, y = 19" or "x^2 + 1; 2x". */
export function readValues(
  text: string,
  F: Field<bigint>,
  length: number,
  letter = '',
): Value[] | undefined {
  for (const parts of listsIn(normalize(text))) {
    if (parts.length !== length) continue;
    const values = parts.map((part) => readExpression(part, F, normalize(letter)));
    if (values.every((value) => value !== undefined)) return values;
  }
  return undefined;
}

export function readNumbers(text: string, F: Field<bigint>, length: number): bigint[] | undefined {
  return readValues(text, F, length)?.map(([constant = 0n]) => constant);
}

/** An element of an extension, whose `letter` may have any power. */
export function readElement(
  text: string,
  base: Field<bigint>,
  field: Field<Value>,
  letter: string,
) {
  const [value] = readValues(text, base, 1, letter) ?? [];
  return value && evaluate(field, value.map(field.create), field.create([0n, 1n]));
}

export const isInfinity = (text: string): boolean =>
  /^(.*=)?\s*([o0∞]|inf|(the )?(point at )?infinity)$/.test(normalize(text));
