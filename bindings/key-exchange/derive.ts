/** From a raw shared secret to a symmetric key, as docs/formats.md specifies. */

import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { type Bytes, concat } from '../runtime/bytes.js';
import {
  checkBytes,
  checkInteger,
  checkLabel,
  checkOptions,
  describe,
  isBytes,
} from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import { assertAtMost } from '../runtime/limits.js';
import { utf8ToBytes } from '../runtime/text.js';
import type { KeysSpec } from './keys.js';
import type { Keys } from './types.js';

/** HKDF counts its blocks in one byte. */
const MAX_KEY_BYTES = 8160;

export interface Derivation {
  readonly salt: Uint8Array;
  readonly info: Uint8Array;
  readonly length: number;
}

/** The length of what HKDF-SHA-256 is to derive. */
export function checkKeyLength(argument: string, value: unknown): number {
  const length = checkInteger(argument, value, 1);
  assertAtMost(argument, length, MAX_KEY_BYTES, 'bytes');
  return length;
}

/** The result holds copies, so it can be kept. */
export function checkDerivation(options: unknown): Derivation {
  const { salt, info, length = 32 } = checkOptions(options, ['salt', 'info', 'length']);
  return {
    salt: checkLabel('options.salt', salt),
    info: checkLabel('options.info', info),
    length: checkKeyLength('options.length', length),
  };
}

/** Reads `deriveKey`'s first argument. A pair's public key is taken on trust. */
export function checkOwnKeys(
  own: unknown,
  keys: Keys,
  lengths: KeysSpec['lengths'],
): { secretKey: Uint8Array; publicKey: Uint8Array } {
  if (isBytes(own)) {
    const secretKey = checkBytes('own', own, lengths.secretKey);
    return { secretKey, publicKey: keys.getPublicKey(secretKey) };
  }
  if (typeof own !== 'object' || own === null || !('secretKey' in own && 'publicKey' in own)) {
    throw mismatch('own', 'a secret key as a Uint8Array, or a key pair', describe(own));
  }
  const { secretKey, publicKey } = own;
  return {
    secretKey: checkBytes('own.secretKey', secretKey, lengths.secretKey),
    publicKey: checkBytes('own.publicKey', publicKey, lengths.publicKey),
  };
}

function lexicographic(a: Uint8Array, b: Uint8Array): number {
  const first = a.findIndex((byte, i) => byte !== b[i]);
  return first < 0 ? 0 : a[first] - b[first];
}

/**
 * Binds `secret`, which it then wipes, to the set and to every party's public key. The keys have
 * one length and are sorted, so that all parties agree.
 */
export function deriveFromSecret(
  name: string,
  secret: Uint8Array,
  publicKeys: readonly Uint8Array[],
  { salt, info, length }: Derivation,
): Bytes {
  const context = concat(
    utf8ToBytes(`tracezero deriveKey v1 ${name}`),
    Uint8Array.of(0, publicKeys.length),
    ...[...publicKeys].sort(lexicographic),
    info,
  );
  const key = hkdf(sha256, secret, salt, context, length);
  secret.fill(0);
  return key;
}
