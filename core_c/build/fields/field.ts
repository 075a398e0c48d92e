import type { Part } from '../plan.js';

/** A base field, as the parts above it see it. */
export interface Field extends Part {
  readonly characteristic: bigint;
  /** Over the prime field. */
  readonly degree: number;
  readonly bytes: number;
  /** How many uniform bytes make a uniform element: 16 more, unless the size is a power of 2. */
  readonly hashBytes: number;
  /** An element, given in its integer form, as the initialiser of an `fq`. */
  literal(element: bigint): string;
}

/** Gives C the field's two sizes. */
export function withSizes(field: Field): Field {
  const sizes = { FQ_BYTES: field.bytes, FQ_HASH_BYTES: field.hashBytes };
  return { ...field, defines: { ...field.defines, ...sizes } };
}
