/** qDSA (Renes and Smith). */
import { shake128 } from '@noble/hashes/sha3.js';
import { type Bytes, concat } from '../runtime/bytes.js';
import { Core, registerSet } from '../runtime/core.js';
import type { SetDescriptor } from '../runtime/parameter-set.js';
import { temporary } from '../runtime/secrets.js';
import { buildSchnorr, POINT_BYTES, SCALAR_BYTES } from './schnorr.js';
import type { Signatures } from './types.js';

function hash(...parts: readonly Uint8Array[]): Bytes {
  const state = shake128.create({ dkLen: 2 * SCALAR_BYTES });
  for (const part of parts) state.update(part);
  return state.digest();
}

function expand(seed: Uint8Array): { nonceKey: Bytes; scalar: Bytes } {
  const digest = temporary(hash(seed));
  return { nonceKey: digest.subarray(0, SCALAR_BYTES), scalar: digest.subarray(SCALAR_BYTES) };
}

export function defineQdsa(descriptor: SetDescriptor): Signatures {
  const core = new Core(descriptor);
  const commit = (nonce: Bytes, scalar: Bytes): Bytes =>
    concat(core.run('commit', POINT_BYTES, nonce), core.run('public_key', POINT_BYTES, scalar));
  return registerSet(buildSchnorr(descriptor, core, { hash, expand, commit }), core);
}
