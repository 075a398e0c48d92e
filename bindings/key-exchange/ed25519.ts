/** Ed25519 (RFC 8032). */
import { sha512 } from '@noble/hashes/sha2.js';
import type { Bytes } from '../runtime/bytes.js';
import { checkBytes, checkSecretKey } from '../runtime/checks.js';
import { Core, registerSet } from '../runtime/core.js';
import type { SetDescriptor } from '../runtime/parameter-set.js';
import { temporary } from '../runtime/secrets.js';
import { SEED_BYTES } from './keys.js';
import { buildSchnorr, POINT_BYTES, SCALAR_BYTES } from './schnorr.js';
import type { Ed25519 } from './types.js';

function hash(...parts: readonly Uint8Array[]): Bytes {
  const state = sha512.create();
  for (const part of parts) state.update(part);
  return state.digest();
}

/** The scalar is clamped: a multiple of 8, with bit 254 as its highest. */
function expand(seed: Uint8Array): { nonceKey: Bytes; scalar: Bytes } {
  const digest = temporary(hash(seed));
  digest[0] &= 0xf8;
  digest[SCALAR_BYTES - 1] = (digest[SCALAR_BYTES - 1] & 0x3f) | 0x40;
  return {
    scalar: temporary(digest.slice(0, SCALAR_BYTES)),
    nonceKey: temporary(digest.slice(SCALAR_BYTES)),
  };
}

export function defineEd25519(descriptor: SetDescriptor): Ed25519 {
  const core = new Core(descriptor);
  const commit = (nonce: Bytes, scalar: Bytes): Bytes =>
    core.run('commit_with_key', 2 * POINT_BYTES, nonce, scalar);
  const conversions: Pick<Ed25519, 'toX25519PublicKey' | 'toX25519SecretKey'> = {
    toX25519PublicKey(publicKey) {
      const key = checkBytes('publicKey', publicKey, POINT_BYTES);
      return core.check('publicKey', 'decode_to_x25519', POINT_BYTES, key);
    },
    toX25519SecretKey: (secretKey) =>
      expand(checkSecretKey('secretKey', secretKey, SEED_BYTES)).scalar.slice(),
  };
  const scheme = buildSchnorr(descriptor, core, { hash, expand, commit });
  return registerSet(Object.assign(scheme, conversions), core);
}
