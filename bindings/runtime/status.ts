import { mismatch, type TraceZeroError } from './errors.js';

/** What an export returns. The build writes this list into `core_c/generated/`. */
export const Status = {
  Ok: 0,
  NotReduced: 1,
  NotOnCurve: 2,
  NotInSubgroup: 3,
  BadEncoding: 4,
  LowOrder: 5,
  ZeroCoordinate: 6,
  ZeroSecret: 7,
  /** No fault in the input: a signature does not verify, or a hash needs another try. */
  Rejected: 8,
} as const;

function expectedAndGot(status: number): [string, string] {
  switch (status) {
    case Status.NotReduced:
      return ['coordinates in the field', 'one that is not reduced'];
    case Status.NotOnCurve:
      return ['a point of the curve or surface', 'one that is not on it'];
    case Status.NotInSubgroup:
      return ['an element of the subgroup of prime order', 'one outside it'];
    case Status.LowOrder:
      return ['a point of large order', 'one of low order'];
    case Status.ZeroCoordinate:
      return ['a point without a zero coordinate', 'one that has one'];
    default:
      return ['the encoding of an element', 'bytes that encode none'];
  }
}

/** The error for a failed check of `argument`. A zero secret is always that of `secretKey`. */
export function statusError(status: number, argument: string): TraceZeroError {
  if (status === Status.ZeroSecret) {
    return mismatch('secretKey', 'a nonzero scalar', 'a multiple of the group order');
  }
  return mismatch(argument, ...expectedAndGot(status), 'INVALID_POINT');
}
