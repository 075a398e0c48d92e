import { bytesToInteger, integerToBytes } from '../runtime/bytes.js';
import { checkBigint, checkBytes } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import { publish } from '../runtime/publish.js';
import type { ScalarField } from './types.js';

export function createScalarField(order: bigint, length: number): ScalarField {
  const reduce = (value: bigint): bigint => ((value % order) + order) % order;
  const read = (argument: string, value: unknown): bigint => reduce(checkBigint(argument, value));

  function power(base: bigint, exponent: bigint): bigint {
    let result = 1n;
    for (const bit of exponent.toString(2)) {
      result = (result * result * (bit === '1' ? base : 1n)) % order;
    }
    return result;
  }

  function invert(argument: string, value: unknown): bigint {
    const reduced = read(argument, value);
    if (reduced === 0n) throw mismatch(argument, 'an invertible scalar', 'a multiple of the order');
    return power(reduced, order - 2n);
  }

  return publish<ScalarField>({
    ORDER: order,
    create: (a) => read('a', a),
    add: (a, b) => reduce(read('a', a) + read('b', b)),
    sub: (a, b) => reduce(read('a', a) - read('b', b)),
    mul: (a, b) => reduce(read('a', a) * read('b', b)),
    div: (a, b) => reduce(read('a', a) * invert('b', b)),
    neg: (a) => reduce(-read('a', a)),
    inv: (a) => invert('a', a),
    pow: (a, exponent) =>
      checkBigint('exponent', exponent) < 0n
        ? power(invert('a', a), -exponent)
        : power(read('a', a), exponent),
    toBytes: (a) => integerToBytes(read('a', a), length),
    fromBytes(bytes) {
      const value = bytesToInteger(checkBytes('bytes', bytes, length));
      if (value >= order) throw mismatch('bytes', 'a scalar below the order', 'a larger one');
      return value;
    },
  });
}
