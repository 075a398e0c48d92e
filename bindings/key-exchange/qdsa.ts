/** qDSA (Renes and Smith). The hashes are taken here, and all arithmetic is in the module. */

import { shake128 } from '@noble/hashes/sha3.js';
import { type Bytes, concat } from '../runtime/bytes.js';
import { checkBytes, checkSecretKey } from '../runtime/checks.js';
import { Core, registerSet } from '../runtime/core.js';
import { type SetDescriptor, securityOf } from '../runtime/parameter-set.js';
import { temporary } from '../runtime/secrets.js';
import { Status } from '../runtime/status.js';
import { runSteps, type Steps, step } from '../runtime/steps.js';
import { buildKeys, SEED_BYTES } from './keys.js';
import type { Signatures } from './types.js';
import { registerVerifier, type Verifier } from './verifier.js';

const POINT_BYTES = 32;
const SCALAR_BYTES = 32;
const DIGEST_BYTES = 64;

function hash(...parts: readonly Uint8Array[]): Bytes {
  const state = shake128.create({ dkLen: DIGEST_BYTES });
  for (const part of parts) state.update(part);
  return state.digest();
}

/** The two halves of the seed's hash. */
function expand(seed: Uint8Array): { nonceKey: Bytes; scalar: Bytes } {
  const digest = temporary(hash(seed));
  return { nonceKey: digest.subarray(0, SCALAR_BYTES), scalar: digest.subarray(SCALAR_BYTES) };
}

export function defineQdsa(descriptor: SetDescriptor): Signatures {
  const core = new Core(descriptor);
  const lengths = Object.freeze({
    seed: SEED_BYTES,
    secretKey: SEED_BYTES,
    publicKey: POINT_BYTES,
    signature: POINT_BYTES + SCALAR_BYTES,
  });
  const multiplyBase = (scalar: Uint8Array): Bytes => core.run('public_key', POINT_BYTES, scalar);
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
      publicKeyOf: (seed) => multiplyBase(expand(seed).scalar),
    }),
    lengths,
    sign(message, secretKey) {
      const { nonceKey, scalar } = expand(checkSecretKey('secretKey', secretKey, SEED_BYTES));
      const signed = checkBytes('message', message);
      // The nonce ignores the public key, so taking that from the caller could leak the scalar.
      const publicKey = multiplyBase(scalar);
      const nonce = temporary(hash(nonceKey, signed));
      const commitment = core.run('commit', POINT_BYTES, nonce);
      const challenge = hash(commitment, publicKey, signed);
      return concat(commitment, core.run('respond', SCALAR_BYTES, nonce, challenge, scalar));
    },
    verify: (signature, message, publicKey) => runSteps(verifier(signature, message, publicKey)),
  };
  return registerSet(registerVerifier(scheme, verifier), core);
}
