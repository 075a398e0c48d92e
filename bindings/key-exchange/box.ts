/** HPKE (RFC 9180) in base mode, with DHKEM, HKDF-SHA-256 and ChaCha20-Poly1305. */

import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { expand, extract } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { type Bytes, concat } from '../runtime/bytes.js';
import { checkBytes, checkLabel, checkOptions, checkSecretKey } from '../runtime/checks.js';
import { registerSet } from '../runtime/core.js';
import { mismatch, TraceZeroError } from '../runtime/errors.js';
import { refuseStray } from '../runtime/publish.js';
import { utf8ToBytes } from '../runtime/text.js';
import { keyExchangeCoreOf } from './scheme.js';
import type { Box, KeyExchange } from './types.js';

const KEM_X25519 = 0x0020;
const KDF_HKDF_SHA256 = 0x0001;
const AEAD_CHACHA20_POLY1305 = 0x0003;
const MODE_BASE = 0;
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const EMPTY = /* @__PURE__ */ new Uint8Array(0);

const uint16 = (value: number): Uint8Array => Uint8Array.of(value >> 8, value);

/** Only X25519's is registered. The others have the top bit set, far from those that are. */
function kemId(name: string): number {
  if (name === 'x25519') return KEM_X25519;
  const [high, low] = sha256(utf8ToBytes(`tracezero kem ${name}`));
  return 0x8000 | (high << 8) | low;
}

/** The RFC's LabeledExtract and LabeledExpand. */
class LabeledKdf {
  readonly #prefix: Uint8Array;

  constructor(suite: string, ...ids: readonly number[]) {
    this.#prefix = concat(utf8ToBytes(`HPKE-v1${suite}`), ...ids.map(uint16));
  }

  extract(salt: Uint8Array, label: string, material: Uint8Array): Uint8Array {
    const labeled = concat(this.#prefix, utf8ToBytes(label), material);
    const key = extract(sha256, labeled, salt);
    labeled.fill(0);
    return key;
  }

  expand(key: Uint8Array, label: string, info: Uint8Array, length: number): Uint8Array {
    return expand(
      sha256,
      key,
      concat(uint16(length), this.#prefix, utf8ToBytes(label), info),
      length,
    );
  }
}

interface Labels {
  readonly info: Uint8Array;
  readonly aad: Uint8Array;
}

function checkLabels(options: unknown): Labels {
  const { info, aad } = checkOptions(options, ['info', 'aad']);
  return { info: checkLabel('options.info', info), aad: checkLabel('options.aad', aad) };
}

function decryptionFailed(expected: string, got: string): TraceZeroError {
  return mismatch('sealed', expected, got, 'DECRYPTION_FAILED');
}

function notAuthentic(): TraceZeroError {
  return decryptionFailed('a message for this key, info and aad', 'another, or a changed one');
}

/**
 * Encrypts to a public key of `scheme`, by HPKE. With `x25519`, other implementations open it.
 * @example const sealed = createBox(kummer1271).seal(plaintext, bob.publicKey);
 */
export function createBox(scheme: KeyExchange): Box;
export function createBox(scheme: KeyExchange, ...extra: unknown[]): Box {
  refuseStray(extra);
  const core = keyExchangeCoreOf(scheme);
  const { name, security, lengths } = scheme;
  const overhead = lengths.publicKey + TAG_BYTES;
  const kem = new LabeledKdf('KEM', kemId(name));
  const hpke = new LabeledKdf('HPKE', kemId(name), KDF_HKDF_SHA256, AEAD_CHACHA20_POLY1305);
  const modeAndPsk = concat(Uint8Array.of(MODE_BASE), hpke.extract(EMPTY, 'psk_id_hash', EMPTY));

  /** Lends the cipher of a context's first message, then wipes `dh` and all that came of it. */
  function withCipher<T>(
    dh: Uint8Array,
    publicKeys: Uint8Array,
    { info, aad }: Labels,
    use: (cipher: ReturnType<typeof chacha20poly1305>) => T,
  ): T {
    const extracted = kem.extract(EMPTY, 'eae_prk', dh);
    const shared = kem.expand(extracted, 'shared_secret', publicKeys, KEY_BYTES);
    const context = concat(modeAndPsk, hpke.extract(EMPTY, 'info_hash', info));
    const secret = hpke.extract(shared, 'secret', EMPTY);
    const key = hpke.expand(secret, 'key', context, KEY_BYTES);
    const nonce = hpke.expand(secret, 'base_nonce', context, NONCE_BYTES);
    try {
      return use(chacha20poly1305(key, nonce, aad));
    } finally {
      for (const bytes of [dh, extracted, shared, secret, key, nonce]) bytes.fill(0);
    }
  }

  /** A bad encapsulated key is a changed message like any other. */
  function decapsulate(secretKey: Uint8Array, encapsulated: Uint8Array): Bytes {
    try {
      return scheme.getSharedSecret(secretKey, encapsulated);
    } catch (error) {
      if (error instanceof TraceZeroError && error.code === 'INVALID_POINT') throw notAuthentic();
      throw error;
    }
  }

  const box: Box = {
    name,
    security,
    seal(plaintext, publicKey, options) {
      const message = checkBytes('plaintext', plaintext);
      const recipient = checkBytes('publicKey', publicKey, lengths.publicKey);
      const labels = checkLabels(options);
      const ephemeral = scheme.keygen();
      try {
        const dh = scheme.getSharedSecret(ephemeral.secretKey, recipient);
        return withCipher(dh, concat(ephemeral.publicKey, recipient), labels, (cipher) =>
          concat(ephemeral.publicKey, cipher.encrypt(message)),
        );
      } finally {
        ephemeral.secretKey.fill(0);
      }
    },
    open(sealed, secretKey, options) {
      const labels = checkLabels(options);
      const secret = checkSecretKey('secretKey', secretKey, lengths.secretKey);
      const message = checkBytes('sealed', sealed);
      const recipient = scheme.getPublicKey(secret);
      if (message.length < overhead) {
        throw decryptionFailed(`at least ${overhead} bytes`, String(message.length));
      }
      const encapsulated = message.subarray(0, lengths.publicKey);
      const dh = decapsulate(secret, encapsulated);
      return withCipher(dh, concat(encapsulated, recipient), labels, (cipher) => {
        try {
          return cipher.decrypt(message.subarray(lengths.publicKey));
        } catch {
          throw notAuthentic();
        }
      });
    },
  };
  return registerSet(box, core);
}
