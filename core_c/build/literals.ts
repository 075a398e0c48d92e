/** Values as C initialisers. */
import { digitsOf } from './integers.js';

type Nested = number | bigint | string | readonly Nested[];

export function cArray(value: Nested): string {
  return typeof value === 'object' ? `{${value.map(cArray).join(', ')}}` : String(value);
}

/** An array of `count` 64-bit words, lowest first. */
export function cWords(a: bigint, count: number): string {
  return cArray(digitsOf(a, 1n << 64n, count).map((word) => `0x${word.toString(16)}u`));
}

/** `etaTHlv` becomes `ETA_T_HLV`. */
export function constantName(name: string): string {
  return name.replace(/\B[A-Z]/g, '_$&').toUpperCase();
}
