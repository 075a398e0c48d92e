/** The ciphers of RFC 9180, section 7.3. An app bundles AES only if it names one of its objects. */
import { gcm } from '@noble/ciphers/aes.js';
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import type { Bytes } from '../runtime/bytes.js';
import { describe } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import type { Aead } from './types.js';

export const NONCE_BYTES = 12;
export const TAG_BYTES = 16;

export interface Cipher {
  readonly id: number;
  readonly keyLength: number;
  /** Why it is not constant-time, unless it is. */
  readonly leak?: string;
  /** Fills `output`, which is one tag longer than the plaintext. */
  encrypt(key: Bytes, nonce: Bytes, aad: Bytes, plaintext: Uint8Array, output: Bytes): void;
  /** Throws unless the tag is right. */
  decrypt(key: Bytes, nonce: Bytes, aad: Bytes, ciphertext: Uint8Array): Bytes;
}

const CHACHA20_POLY1305: Cipher = {
  id: 0x0003,
  keyLength: 32,
  encrypt: (key, nonce, aad, plaintext, output) =>
    chacha20poly1305(key, nonce, aad).encrypt(plaintext, output),
  decrypt: (key, nonce, aad, ciphertext) => chacha20poly1305(key, nonce, aad).decrypt(ciphertext),
};

const ciphers = /* @__PURE__ */ new WeakMap<object, Cipher>();

function defineAesGcm(name: Aead['name'], id: number, keyLength: number): Aead {
  const aead = Object.freeze({ name });
  ciphers.set(aead, {
    id,
    keyLength,
    leak: `${name} runs in JavaScript, and is not constant-time: it indexes tables by secrets.`,
    encrypt: (key, nonce, aad, plaintext, output) =>
      output.set(gcm(key, nonce, aad).encrypt(plaintext)),
    decrypt: (key, nonce, aad, ciphertext) => gcm(key, nonce, aad).decrypt(ciphertext),
  });
  return aead;
}

/** For `createBox`, where a peer demands it. AES in JavaScript is not constant-time. */
export const aes128Gcm: Aead = /* @__PURE__ */ defineAesGcm('AES-128-GCM', 0x0001, 16);
/** For `createBox`, where a peer demands it. AES in JavaScript is not constant-time. */
export const aes256Gcm: Aead = /* @__PURE__ */ defineAesGcm('AES-256-GCM', 0x0002, 32);

export function checkAead(argument: string, aead: unknown): Cipher {
  const cipher = aead === undefined ? CHACHA20_POLY1305 : ciphers.get(aead as object);
  if (cipher !== undefined) return cipher;
  throw mismatch(argument, 'the export aes128Gcm or aes256Gcm of tracezero', describe(aead));
}
