import type { Field } from '../fields/field.js';
import { modInverse } from '../integers.js';
import type { Part } from '../plan.js';
import type { Compression } from './group.js';

/** y² = x³ + a4·x + a6 over GF(p)(a), a³ = c. All three are least residues. */
export interface LineChoices {
  readonly a4: bigint;
  readonly a6: bigint;
  readonly c: bigint;
  /** How roots are taken, with the constants for that. */
  readonly roots: Part['defines'];
}

/** `group/encoding/line_prime.h`. */
export function lineCompression(field: Field, choices: LineChoices): Compression {
  const inverse = (a: bigint): string => field.literal(modInverse(a, field.characteristic));
  return {
    bytes: 1 + 2 * field.bytes,
    defines: {
      POINT_LINE_PRIME: true,
      LINE_A4: field.literal(choices.a4),
      LINE_A6: field.literal(choices.a6),
      LINE_HALF: inverse(2n),
      LINE_THIRD: inverse(3n),
      LINE_OVER_C: inverse(choices.c),
      ...choices.roots,
    },
  };
}
