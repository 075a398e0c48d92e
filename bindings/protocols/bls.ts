/**
 * The signatures of Boneh, Lynn and Shacham, aggregated as by Boneh, Gentry, Lynn and Shacham. The
 * signer's public key is hashed with the message, so a key made from other keys gains nothing.
 */

import { pairingContextOf } from '../groups/pairing-group.js';
import type { PairingGroup, Point } from '../groups/types.js';
import { buildKeys, SEED_BYTES } from '../key-exchange/keys.js';
import { concat } from '../runtime/bytes.js';
import {
  checkBytes,
  checkList,
  checkSecretKey,
  copyBytes,
  describe,
  isBytes,
} from '../runtime/checks.js';
import { registerSet } from '../runtime/core.js';
import { mismatch } from '../runtime/errors.js';
import { refuseStray } from '../runtime/publish.js';
import { decodePoints, domainTag, scalarKeys, tryDecodeNonzero } from './protocol.js';
import type { Bls } from './types.js';

/** Copying lets an endless list meet the limit soon, but copies of long messages would fill memory. */
const LONGEST_COPIED = 1024;

/** That the owner of `key` signed `message`, which is a copy, or has been hashed already. */
interface Claim {
  readonly key: Uint8Array;
  readonly message: Uint8Array | Point;
}

/**
 * BLS signatures, with the group's `security`.
 * @example const signature = createBls(tzv_p672x3).sign(message, alice.secretKey);
 */
export function createBls(group: PairingGroup): Bls;
export function createBls(group: PairingGroup, ...extra: unknown[]): Bls {
  refuseStray(extra);
  const context = pairingContextOf('group', group);
  const spec = scalarKeys(context, 'bls');
  const keys = buildKeys(spec);
  const { point } = group.lengths;
  const dst = domainTag(context, 'bls', 'message');

  const hash = (publicKey: Uint8Array, message: Uint8Array): Point =>
    group.hashToPoint(concat(publicKey, message), { dst });

  /** Takes all that it needs from the item at once, as an iterator may refill its buffers. */
  function readItem(item: unknown): Claim {
    if (typeof item !== 'object' || item === null) {
      throw mismatch('items', '{ message, publicKey }', describe(item));
    }
    const { message, publicKey } = item as Record<string, unknown>;
    const bytes = checkBytes('message', message);
    const key = copyBytes('publicKey', publicKey, point);
    return { key, message: bytes.length > LONGEST_COPIED ? hash(key, bytes) : bytes.slice() };
  }

  /** e(G, signature) = ∏ e(key, hash). With no items, only the identity would pass. */
  function verifyClaims(signature: unknown, read: () => Claim[]): boolean {
    const sum = tryDecodeNonzero(context, checkBytes('signature', signature, point));
    const claims = read();
    if (sum === undefined) return false;
    const pairs: [Point, Point][] = [[group.Point.BASE, sum.negate()]];
    for (const { key, message } of claims) {
      const signer = tryDecodeNonzero(context, key);
      if (signer === undefined) return false;
      pairs.push([signer, isBytes(message) ? hash(key, message) : message]);
    }
    return group.pairingProduct(pairs).equals(group.Gt.ONE);
  }

  const bls: Bls = {
    ...keys,
    lengths: Object.freeze({ seed: SEED_BYTES, ...spec.lengths, signature: point }),
    sign(message, secretKey) {
      const secret = checkSecretKey('secretKey', secretKey, spec.lengths.secretKey);
      const signed = checkBytes('message', message);
      return hash(keys.getPublicKey(secret), signed).multiply(secret).toBytes();
    },
    verify: (signature, message, publicKey) =>
      verifyClaims(signature, () => [readItem({ message, publicKey })]),
    aggregate: (signatures) =>
      decodePoints(context, 'signatures', 'signature', signatures)
        .reduce<Point>((sum, term) => sum.add(term), group.Point.ZERO)
        .toBytes(),
    verifyAggregate: (signature, items) =>
      verifyClaims(signature, () => checkList('items', items, readItem)),
  };
  return registerSet(bls, context.core);
}
