/** LabeledExtract and LabeledExpand of RFC 9180, section 4, with HKDF-SHA-256. */
import { expand, extract } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { type Bytes, concat } from '../runtime/bytes.js';
import { temporary } from '../runtime/secrets.js';
import { latin1ToBytes } from '../runtime/text.js';

export const KDF_ID = 0x0001;
export const HASH_BYTES = 32;
export const EMPTY: Bytes = /* @__PURE__ */ new Uint8Array(0);

const uint16 = (value: number): Bytes => Uint8Array.of(value >> 8, value);

export class LabeledKdf {
  readonly #prefix: Bytes;

  constructor(suite: string, ...ids: readonly number[]) {
    this.#prefix = concat(latin1ToBytes(`HPKE-v1${suite}`), ...ids.map(uint16));
  }

  /** Returns a temporary. */
  extract(salt: Uint8Array, label: string, ...material: readonly Uint8Array[]): Bytes {
    const labeled = temporary(concat(this.#prefix, latin1ToBytes(label), ...material));
    return temporary(extract(sha256, labeled, salt));
  }

  expand(key: Uint8Array, label: string, info: Uint8Array, length: number): Bytes {
    const labeled = concat(uint16(length), this.#prefix, latin1ToBytes(label), info);
    return expand(sha256, key, labeled, length);
  }
}
