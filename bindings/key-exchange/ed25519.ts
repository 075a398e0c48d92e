/** Ed25519 (RFC 8032). */
import type { Bytes } from '../runtime/bytes.js';
import { checkBytes, checkSecretKey } from '../runtime/checks.js';
import { Core, registerSet } from '../runtime/core.js';
import type { SetDescriptor } from '../runtime/parameter-set.js';
import { temporary } from '../runtime/secrets.js';
import { SEED_BYTES } from './keys.js';
import { buildSchnorr, POINT_BYTES, SCALAR_BYTES } from './schnorr.js';
import type { Ed25519 } from './types.js';

const DIGEST_BYTES = 64;

/** Bytes `start` to `end` of the parts, as if they lay end to end. A whole part needs no view. */
function rangeOf(parts: readonly Uint8Array[], start: number, end: number): Uint8Array[] {
  let offset = 0;
  return parts.map((part) => {
    const [from, to] = [Math.max(start - offset, 0), Math.max(end - offset, 0)];
    offset += part.length;
    return from === 0 && to >= part.length ? part : part.subarray(from, to);
  });
}

/** Runs in the module, where the hash's 64-bit words are several times faster than in JavaScript. */
function sha512(core: Core, chunkBytes: number, parts: readonly Uint8Array[]): Bytes {
  const total = parts.reduce((length, part) => length + part.length, 0);
  let state = new Uint8Array(DIGEST_BYTES);
  for (let i = 0, start = 0; start <= total; i++, start += chunkBytes) {
    const length = Math.min(chunkBytes, total - start);
    const header = Uint8Array.of(i, i >> 8, i >> 16, i >> 24, length, length >> 8, 0, 0);
    const chunk = rangeOf(parts, start, start + length);
    const earlier = state;
    state = core.run('sha512', DIGEST_BYTES, header, earlier, ...chunk);
    earlier.fill(0);
  }
  return state;
}

export function defineEd25519(descriptor: SetDescriptor & { chunkBytes: number }): Ed25519 {
  const core = new Core(descriptor);
  const hash = (...parts: readonly Uint8Array[]): Bytes =>
    sha512(core, descriptor.chunkBytes, parts);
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
