/** G1 and G2: ordinary groups, with the standards' hashes and encodings and with long sums. */
import { GroupContext } from '../groups/context.js';
import { type GroupDescriptor, SUM_TERMS } from '../groups/descriptor.js';
import { groupMembers, pointConstructors, registerGroup } from '../groups/group.js';
import { hashToCurveSteps } from '../groups/hash.js';
import { type Point, pointFrom } from '../groups/point.js';
import { checkPoints, checkTerms, sumInCalls } from '../groups/sums.js';
import type { Group } from '../groups/types.js';
import type { Bytes } from '../runtime/bytes.js';
import { checkBytes } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import { temporary } from '../runtime/secrets.js';
import { runSteps } from '../runtime/steps.js';
import type { Bls12Group } from './types.js';

/** RFC 9380 and the IETF's KeyGen read uniform bytes as big-endian integers. */
class Bls12Context extends GroupContext {
  override reduceScalar(uniform: Uint8Array): Bytes {
    return super.reduceScalar(temporary(Uint8Array.from(uniform).reverse()));
  }
}

function fromBytes(context: GroupContext, bytes: unknown): Point {
  const { point } = context.descriptor.lengths;
  const encoding = checkBytes('bytes', bytes);
  if (encoding.length !== point && encoding.length !== 2 * point) {
    throw mismatch('bytes', `${point} or ${2 * point} bytes`, String(encoding.length));
  }
  const operation = encoding.length === point ? 'point_decode' : 'point_decode_uncompressed';
  return pointFrom(context, context.core.check('bytes', operation, context.pointLength, encoding));
}

function longSum(context: GroupContext, operation: string, terms: Uint8Array[][]): Point {
  const count = (n: number): Uint8Array => Uint8Array.of(n, n >> 8);
  return sumInCalls(context, { operation, limit: SUM_TERMS, count }, terms);
}

/** The generated files of G1 and G2 call this, and name `G`. */
export function defineBls12Group<G extends Group>(descriptor: GroupDescriptor): G {
  const context = new Bls12Context(descriptor);
  const group: Bls12Group = {
    ...groupMembers(context),
    Point: pointConstructors(context, fromBytes),
    hashToPoint: (message, options) =>
      pointFrom(context, runSteps(hashToCurveSteps(context, message, options))),
    multiScalarMultiply: (points, scalars) =>
      longSum(context, 'point_multiply_buckets', checkTerms(context, points, scalars)),
    sum(points) {
      const terms = checkPoints(context, points).map((state) => [state]);
      return longSum(context, 'point_sum', terms);
    },
  };
  return registerGroup(group, context);
}
