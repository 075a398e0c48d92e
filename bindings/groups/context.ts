import { type Bytes, bytesToInteger, integerToBytes } from '../runtime/bytes.js';
import { checkBigint, checkBytes, describe, isBytes } from '../runtime/checks.js';
import { Core } from '../runtime/core.js';
import { mismatch } from '../runtime/errors.js';
import { temporary } from '../runtime/secrets.js';
import { type GroupDescriptor, SCALAR_HASH_EXCESS } from './descriptor.js';

/** What a group and all its values share. */
export class GroupContext<Descriptor extends GroupDescriptor = GroupDescriptor> {
  readonly descriptor: Descriptor;
  readonly core: Core;
  readonly order: bigint;
  /** The length of a point's state; see `core_c/curve/contract.h`. */
  readonly pointLength: number;
  /** `Point.BASE` once it is made, in a constant-time group: those have a table of its multiples. */
  combBase: object | undefined;

  constructor(descriptor: Descriptor) {
    this.descriptor = descriptor;
    this.core = new Core(descriptor);
    this.order = BigInt(descriptor.params.order);
    this.pointLength = 1 + 2 * descriptor.genus * descriptor.degree * descriptor.lengths.field;
  }

  /** Bytes pass through untouched: the core reduces them, in constant time. */
  scalarBytes(argument: string, k: unknown): Uint8Array {
    const length = this.descriptor.lengths.scalar;
    if (isBytes(k)) return checkBytes(argument, k, length);
    if (typeof k !== 'bigint') {
      throw mismatch(argument, `a bigint or a Uint8Array of ${length} bytes`, describe(k));
    }
    const remainder = checkBigint(argument, k) % this.order;
    return temporary(integerToBytes(remainder < 0n ? remainder + this.order : remainder, length));
  }

  /** How many uniform bytes {@link reduceScalar} reads. */
  get scalarHashLength(): number {
    return this.descriptor.lengths.scalar + SCALAR_HASH_EXCESS;
  }

  /** A uniform scalar from uniform bytes, in constant time. */
  reduceScalar(uniform: Uint8Array): Bytes {
    return this.core.run('scalar_from_hash', this.descriptor.lengths.scalar, uniform);
  }

  /** Reads base field elements that lie end to end. */
  fieldElements(bytes: Uint8Array): bigint[] {
    const { field } = this.descriptor.lengths;
    return Array.from({ length: bytes.length / field }, (_, i) =>
      bytesToInteger(bytes.subarray(i * field, (i + 1) * field)),
    );
  }
}
