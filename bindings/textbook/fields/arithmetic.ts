/** A field as the algorithms see it: no checks, since they only meet canonical elements. */

import { describe } from '../../runtime/checks.js';
import { mismatch } from '../../runtime/errors.js';
import { assertAtMost } from '../../runtime/limits.js';
import { power } from '../integers.js';
import { refuseWorked } from '../limits.js';
import type { Polynomial } from '../types.js';

export interface Arithmetic<T> {
  readonly characteristic: bigint;
  readonly zero: T;
  readonly one: T;
  /** Absent from the reals. */
  readonly finite?: Numbering<T>;
  /** Checks a caller's value and makes it canonical. */
  check(argument: string, value: unknown): T;
  add(a: T, b: T): T;
  neg(a: T): T;
  mul(a: T, b: T): T;
  /** For a ≠ 0. */
  invert(a: T): T;
  isZero(a: T): boolean;
  equals(a: T, b: T): boolean;
  write(a: T): string;
  /** The distinct roots of a polynomial of positive degree, in ascending order. */
  distinctRoots(polynomial: Polynomial<T>): T[];
}

/** Numbers the elements from 0: the digits in the characteristic are the coefficients. */
export interface Numbering<T> {
  readonly size: bigint;
  /** The degree over the prime field. */
  readonly degree: number;
  /** How many extensions lie between the prime field and this one. */
  readonly storeys: number;
  at(index: bigint): T;
  indexOf(a: T): bigint;
}

export type FiniteArithmetic<T> = Arithmetic<T> & { readonly finite: Numbering<T> };

export const integer = <T>(F: Arithmetic<T>, n: number): T => F.check('n', BigInt(n));
export const sub = <T>(F: Arithmetic<T>, a: T, b: T): T => F.add(a, F.neg(b));
export const div = <T>(F: Arithmetic<T>, a: T, b: T): T => F.mul(a, F.invert(b));
export const sum = <T>(F: Arithmetic<T>, ...terms: T[]): T => terms.reduce(F.add, F.zero);
export const product = <T>(F: Arithmetic<T>, ...terms: T[]): T => terms.reduce(F.mul, F.one);
export const pow = <T>(F: Arithmetic<T>, a: T, n: bigint): T => power(F.mul, F.one, a, n);

export function checkElements<T>(
  F: Arithmetic<T>,
  argument: string,
  value: unknown,
  limit: number,
): T[] {
  refuseWorked(argument, value);
  if (!Array.isArray(value)) throw mismatch(argument, 'an array', describe(value));
  const { length } = value;
  assertAtMost(argument, length, limit, 'coefficients');
  return Array.from({ length }, (_, i) => F.check(`${argument}[${i}]`, value[i]));
}
