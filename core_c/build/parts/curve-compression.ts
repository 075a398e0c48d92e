import type { Field } from '../fields/field.js';
import type { Compression } from './group.js';

/** An ordinary curve's x and sign: SEC 1's form over the base field, else little-endian. */
export function curveCompression(field: Field, degree: number): Compression {
  return {
    bytes: 1 + degree * field.bytes,
    defines: { POINT_X_AND_SIGN: true, ...(degree === 1 && { POINT_BIG_ENDIAN: 1 }) },
  };
}
