/** The textbook's values as plain text. */
import type { Point, Polynomial } from 'tracezero/textbook';
import { formatNumber } from '../components/numbers.js';

type Scalar = number | bigint;

export const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export const superscript = (n: Scalar): string =>
  Array.from(String(n), (digit) => SUPERSCRIPTS[Number(digit)]).join('');

/** A number that was typed, with the digits that its field shows. */
export const exactText = (value: Scalar): string => formatNumber(Number(value), 6);

/** A real keeps three figures, so that a small coefficient never reads as zero. */
export function scalarText(value: Scalar): string {
  if (typeof value === 'bigint') return String(value).replace('-', '−');
  return Math.abs(value) < 1 ? formatNumber(Number(value.toPrecision(3)), 6) : formatNumber(value);
}

export function pointText(P: Point<Scalar>): string {
  return P ? `(${scalarText(P.x)},\u00a0${scalarText(P.y)})` : 'O';
}

/** With digits enough to compute from. */
export function precisePointText({ x, y }: Record<'x' | 'y', Scalar>): string {
  return `(${formatNumber(Number(x), 4)},\u00a0${formatNumber(Number(y), 4)})`;
}

function termsOf(coefficients: Polynomial<Scalar>, variable: string, write = scalarText): string[] {
  return coefficients.flatMap((c, power) => {
    const text = write(c);
    if (text === '0') return [];
    if (power === 0) return [text];
    return [text.replace(/^(−?)1$/, '$1') + variable + (power > 1 ? superscript(power) : '')];
  });
}

const join = (terms: string[]) => terms.join(' +\u00a0').replaceAll('+\u00a0−', '−\u00a0') || '0';

/** Highest power first: "x² − 3x + 1". */
export function polynomialText(coefficients: Polynomial<Scalar>): string {
  return join(termsOf(coefficients, 'x').reverse());
}

export function exactPolynomialText(coefficients: Polynomial<Scalar>): string {
  return join(termsOf(coefficients, 'x', exactText).reverse());
}

/** An element of an extension, lowest power first: "7 + 9i". */
export function elementText(element: Polynomial<bigint>, generator: string): string {
  return join(termsOf(element, generator));
}

export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? '' : 's'}`;
}
