/**
 * What Ed25519 and qDSA share: deterministic Schnorr signatures. The hashes are taken here, and all
 * arithmetic is in the module's exports `public_key`, `respond` and `verify`.
 */
import { type Bytes, concat } from '../runtime/bytes.js';
import { checkBytes, checkSecretKey } from '../runtime/checks.js';
import type { Core } from '../runtime/core.js';
import { type SetDescriptor, securityOf } from '../runtime/parameter-set.js';
import { temporary } from '../runtime/secrets.js';
import { Status } from '../runtime/status.js';
import { runSteps, type Steps, step } from '../runtime/steps.js';
import { buildKeys, SEED_BYTES } from './keys.js';
import type { Signatures } from './types.js';
import { registerVerifier, type Verifier } from './verifier.js';

export const POINT_BYTES = 32;
export const SCALAR_BYTES = 32;

export interface SchnorrSpec {
  /** Gives 64 bytes. */
  hash(...parts: readonly Uint8Array[]): Bytes;
  /** What a secret key stands for, as temporaries. */
  expand(seed: Uint8Array): { nonceKey: Bytes; scalar: Bytes };
  /** The encodings of the nonce's multiple and of the public key, end to end. */
  commit(nonce: Bytes, scalar: Bytes): Bytes;
}

/** The result is not frozen: add to it, and give it to `registerSet`. */
export function buildSchnorr(descriptor: SetDescriptor, core: Core, spec: SchnorrSpec): Signatures {
  const { hash, expand, commit } = spec;
  const lengths = Object.freeze({
    seed: SEED_BYTES,
    secretKey: SEED_BYTES,
    publicKey: POINT_BYTES,
    signature: POINT_BYTES + SCALAR_BYTES,
  });
  function* verifySteps(
    signature: Uint8Array,
    message: Uint8Array,
    key: Uint8Array,
  ): Steps<boolean> {
    const challenge = hash(signature.subarray(0, POINT_BYTES), key, message);
    return (yield step(core, 'verify', 0, key, signature, challenge)).status === Status.Ok;
  }
  const verifier: Verifier = (signature, message, publicKey) =>
    verifySteps(
      checkBytes('signature', signature, lengths.signature),
      checkBytes('message', message),
      checkBytes('publicKey', publicKey, lengths.publicKey),
    );
  const scheme: Signatures = {
    ...buildKeys({
      name: descriptor.name,
      security: securityOf(descriptor),
      core,
      lengths,
      publicKeyOf: (seed) => core.run('public_key', POINT_BYTES, expand(seed).scalar),
    }),
    lengths,
    sign(message, secretKey) {
      const { nonceKey, scalar } = expand(checkSecretKey('secretKey', secretKey, SEED_BYTES));
      const signed = checkBytes('message', message);
      const nonce = temporary(hash(nonceKey, signed));
      // The nonce ignores the public key, so taking that from the caller could leak the scalar.
      const points = commit(nonce, scalar);
      const response = core.run('respond', SCALAR_BYTES, nonce, hash(points, signed), scalar);
      return concat(points.slice(0, POINT_BYTES), response);
    },
    verify: (signature, message, publicKey) => runSteps(verifier(signature, message, publicKey)),
  };
  return registerVerifier(scheme, verifier);
}
