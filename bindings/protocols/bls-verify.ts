/**
 * What every scheme of Boneh, Lynn and Shacham's signatures shares: the equation
 * e(G, signature) = ∏ e(key, hash) of Boneh, Gentry, Lynn and Shacham, which covers one signature
 * as well as an aggregate.
 */
import type { GroupContext } from '../groups/context.js';
import type { PairingContext } from '../groups/pairing/pairing-context.js';
import { pairingProductSteps } from '../groups/pairing/pairing-group.js';
import { Point } from '../groups/point.js';
import type { Verifier } from '../key-exchange/verifier.js';
import { type Bytes, equalBytes, toHex } from '../runtime/bytes.js';
import { checkBytes, checkList, copyBytes, describe, isBytes } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import { runSteps, type Steps } from '../runtime/steps.js';
import { decodeNonzeroSteps } from './protocol.js';
import type { Bls } from './types.js';

/** Copying lets an endless list meet the limit soon, but copies of long messages would fill memory. */
const LONGEST_COPIED = 1024;

/** A public key: its encoding, still to be checked, or a point. */
export type Key = Uint8Array | Point;

/** What sets one scheme apart. Points are states. */
export interface BlsSuite<K extends Key> {
  readonly pairing: PairingContext;
  readonly keys: GroupContext;
  readonly signatures: GroupContext;
  /** Whether an aggregate fails if a message repeats. */
  readonly distinctMessages?: boolean;
  /** Checks a public key's type and length, and copies its bytes. */
  readKey(value: unknown): K;
  hash(key: K, message: Uint8Array): Steps<Bytes>;
  /** What a signature is paired with. */
  minusBase(): Bytes;
  /** The arguments of the pairing, in its order. */
  pair(ofKeys: Bytes, ofSignatures: Bytes): Bytes[];
}

/** That the owner of `key` signed a message, whose hash is made or still to make. */
export interface Claim {
  readonly key: Key;
  readonly hash: Bytes | Steps<Bytes>;
}

/** The state of a key, unless it is no point or the identity. */
export function* keySteps(keys: GroupContext, key: Key): Steps<Bytes | undefined> {
  if (isBytes(key)) return yield* decodeNonzeroSteps(keys, key);
  return key.isZero() ? undefined : Point.stateOf(keys, 'publicKey', key);
}

export function* claimedHashSteps({ hash }: Claim): Steps<Bytes> {
  return isBytes(hash) ? hash : yield* hash;
}

export function* isOneSteps(pairing: PairingContext, pairs: readonly Bytes[][]): Steps<boolean> {
  return equalBytes(yield* pairingProductSteps(pairing, pairs), pairing.one());
}

/** Takes all that it needs from the item at once, as an iterator may refill its buffers. */
export function readClaim<K extends Key>(suite: BlsSuite<K>, item: unknown): Claim {
  if (typeof item !== 'object' || item === null) {
    throw mismatch('items', 'objects with a message and a publicKey', describe(item));
  }
  const { message, publicKey } = item as Record<string, unknown>;
  const bytes = checkBytes('message', message);
  const key = suite.readKey(publicKey);
  const isLong = bytes.length > LONGEST_COPIED;
  const steps = suite.hash(key, isLong ? bytes : bytes.slice());
  return { key, hash: isLong ? runSteps(steps) : steps };
}

/** With no claims, only the identity would pass, and it is refused. */
export function* verifyClaims<K extends Key>(
  suite: BlsSuite<K>,
  signature: Uint8Array,
  claims: readonly Claim[],
): Steps<boolean> {
  const sum = yield* decodeNonzeroSteps(suite.signatures, signature);
  if (sum === undefined) return false;
  const pairs = [suite.pair(suite.minusBase(), sum)];
  const seen = new Set<string>();
  for (const claim of claims) {
    const signer = yield* keySteps(suite.keys, claim.key);
    if (signer === undefined) return false;
    const hash = yield* claimedHashSteps(claim);
    pairs.push(suite.pair(signer, hash));
    if (suite.distinctMessages && seen.add(toHex(hash)).size < pairs.length - 1) return false;
  }
  return yield* isOneSteps(suite.pairing, pairs);
}

/** A scheme's `verify` and `verifyAggregate`, and the first of them as steps, for the pool. */
export function buildVerifiers<K extends Key>(
  suite: BlsSuite<K>,
): Pick<Bls, 'verify' | 'verifyAggregate'> & { verifier: Verifier } {
  const { point } = suite.signatures.descriptor.lengths;
  const verifier: Verifier = (signature, message, publicKey) => {
    const claimed = checkBytes('signature', signature, point);
    const signed = checkBytes('message', message);
    const key = suite.readKey(publicKey);
    return verifyClaims(suite, claimed, [{ key, hash: suite.hash(key, signed) }]);
  };
  return {
    verifier,
    verify: (signature, message, publicKey) => runSteps(verifier(signature, message, publicKey)),
    verifyAggregate(signature, items) {
      const claimed = copyBytes('signature', signature, point);
      const claims = checkList('items', items, (item) => readClaim(suite, item));
      return runSteps(verifyClaims(suite, claimed, claims));
    },
  };
}
