/**
 * The signatures of Boneh, Lynn and Shacham, aggregated as by Boneh, Gentry, Lynn and Shacham. The
 * signer's public key is hashed with the message, so a key made from other keys gains nothing.
 */

import { hashSteps } from '../groups/hash.js';
import { pairingContextOf, pairingProductSteps } from '../groups/pairing-group.js';
import type { PairingGroup, Point } from '../groups/types.js';
import { buildKeys, SEED_BYTES } from '../key-exchange/keys.js';
import { registerVerifier, type Verifier } from '../key-exchange/verifier.js';
import { type Bytes, concat, equalBytes } from '../runtime/bytes.js';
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
import { runSteps, type Steps } from '../runtime/steps.js';
import { decodeNonzeroSteps, decodePoints, domainTag, scalarKeys } from './protocol.js';
import type { Bls } from './types.js';

/** Copying lets an endless list meet the limit soon, but copies of long messages would fill memory. */
const LONGEST_COPIED = 1024;

/** That the owner of `key` signed a message, whose hash for the pairing is made or still to make. */
interface Claim {
  readonly key: Uint8Array;
  readonly hash: Bytes | Steps<Bytes>;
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

  const { operation, minusBase } = context.hashPairing;

  function* hashForPairing(key: Uint8Array, message: Uint8Array): Steps<Bytes> {
    return yield* hashSteps(context, operation, concat(key, message), { dst });
  }

  /** Takes all that it needs from the item at once, as an iterator may refill its buffers. */
  function readItem(item: unknown): Claim {
    if (typeof item !== 'object' || item === null) {
      throw mismatch('items', '{ message, publicKey }', describe(item));
    }
    const { message, publicKey } = item as Record<string, unknown>;
    const bytes = checkBytes('message', message);
    const key = copyBytes('publicKey', publicKey, point);
    const isLong = bytes.length > LONGEST_COPIED;
    const steps = hashForPairing(key, isLong ? bytes : bytes.slice());
    return { key, hash: isLong ? runSteps(steps) : steps };
  }

  /** e(G, signature) = ∏ e(key, hash). With no items, only the identity would pass. */
  function* verifyClaims(signature: Uint8Array, claims: readonly Claim[]): Steps<boolean> {
    const sum = yield* decodeNonzeroSteps(context, signature);
    if (sum === undefined) return false;
    const pairs = [[minusBase(), sum]];
    for (const { key, hash } of claims) {
      const signer = yield* decodeNonzeroSteps(context, key);
      if (signer === undefined) return false;
      pairs.push([signer, isBytes(hash) ? hash : yield* hash]);
    }
    return equalBytes(yield* pairingProductSteps(context, pairs), context.one());
  }

  const verifier: Verifier = (signature, message, publicKey) => {
    const claimed = checkBytes('signature', signature, point);
    const signed = checkBytes('message', message);
    const key = checkBytes('publicKey', publicKey, point);
    return verifyClaims(claimed, [{ key, hash: hashForPairing(key, signed) }]);
  };

  const bls: Bls = {
    ...keys,
    lengths: Object.freeze({ seed: SEED_BYTES, ...spec.lengths, signature: point }),
    sign(message, secretKey) {
      const secret = checkSecretKey('secretKey', secretKey, spec.lengths.secretKey);
      const signed = checkBytes('message', message);
      const hash = group.hashToPoint(concat(keys.getPublicKey(secret), signed), { dst });
      return hash.multiply(secret).toBytes();
    },
    verify: (signature, message, publicKey) => runSteps(verifier(signature, message, publicKey)),
    aggregate: (signatures) =>
      decodePoints(context, 'signatures', 'signature', signatures)
        .reduce<Point>((sum, term) => sum.add(term), group.Point.ZERO)
        .toBytes(),
    verifyAggregate(signature, items) {
      const claimed = copyBytes('signature', signature, point);
      return runSteps(verifyClaims(claimed, checkList('items', items, readItem)));
    },
  };
  return registerSet(registerVerifier(bls, verifier), context.core);
}
