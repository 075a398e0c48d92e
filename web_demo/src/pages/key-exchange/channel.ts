/** All the cryptography of the chat: a safety number, and AES-GCM with one key for each direction. */
import { gcm } from '@noble/ciphers/aes.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type KeyExchange, type KeyPair, toHex } from 'tracezero';

const PROTOCOL = 'tracezero chat v1';
export const NONCE_LENGTH = 12;
export const TAG_LENGTH = 16;

/** Six groups of five digits, each from five bytes of the key's hash: about 100 bits in all. */
function fingerprint(scheme: KeyExchange, publicKey: Uint8Array): string {
  const hash = sha256(utf8ToBytes(`${PROTOCOL} fingerprint ${scheme.name} ${toHex(publicKey)}`));
  return Array.from({ length: 6 }, (_, group) => {
    const value = hash
      .subarray(5 * group, 5 * group + 5)
      .reduce((sum, byte) => 256 * sum + byte, 0);
    return String(value % 100_000).padStart(5, '0');
  }).join(' ');
}

/**
 * Each key is hashed by itself. With one hash over both, an attacker who chooses a key on each
 * side would need only a collision, not a second preimage.
 */
export function safetyNumber(scheme: KeyExchange, a: Uint8Array, b: Uint8Array): string {
  return [fingerprint(scheme, a), fingerprint(scheme, b)].sort().join(' ');
}

/** `theirKey` must differ from `own.publicKey`, or both directions would share a key. */
export function channel(scheme: KeyExchange, own: KeyPair, theirKey: Uint8Array) {
  function cipher(sender: Uint8Array, nonce: Uint8Array) {
    const info = `${PROTOCOL} from ${toHex(sender)}`;
    return gcm(scheme.deriveKey(own, theirKey, { info }), nonce);
  }
  return {
    /** Returns nonce ‖ ciphertext ‖ tag. */
    seal(text: string): Uint8Array {
      const nonce = randomBytes(NONCE_LENGTH);
      return concatBytes(nonce, cipher(own.publicKey, nonce).encrypt(utf8ToBytes(text)));
    },
    /** Returns `undefined` for what was changed, reflected or sealed for other keys. */
    open(sealed: Uint8Array): string | undefined {
      const [nonce, body] = [sealed.subarray(0, NONCE_LENGTH), sealed.subarray(NONCE_LENGTH)];
      try {
        return new TextDecoder().decode(cipher(theirKey, nonce).decrypt(body));
      } catch {
        return undefined;
      }
    },
  };
}
