import type { Field } from 'tracezero/textbook';
import { elementText, superscript } from './notation.js';

/** The squarings and products that raise `base`, a number a + bi, to a power of at least 1. */
export function powerLines(
  field: Field<readonly bigint[]>,
  name: string,
  base: readonly bigint[],
  exponent: number,
): string[] {
  if (exponent === 1) return [`${name} = ${elementText(base, 'i')}`];
  const isEven = exponent % 2 === 0;
  const before = isEven ? exponent / 2 : exponent - 1;
  const [from, to] = [before, exponent].map((n) => elementText(field.pow(base, n), 'i'));
  const product = isEven ? `(${from})²` : `(${from}) · (${elementText(base, 'i')})`;
  return [
    ...powerLines(field, name, base, before),
    `${name}${superscript(exponent)} = ${product} = ${to}`,
  ];
}
