/** What the forms that name their algorithm have in common. */
import { mismatch, type TraceZeroError } from '../runtime/errors.js';

/** The algorithms that have such forms. */
export type KeyAlgorithm = 'X25519' | 'Ed25519';
/** The length of their keys, of either kind. */
export const KEY_BYTES = 32;

/**
 * A key as a file states it. A secret key may come with a public half, which may be wrong even in
 * its length: `parseKey` refuses that, and `parseBytes` never looks at it.
 */
export interface LabelledKey {
  readonly form: 'PEM' | 'DER' | 'JWK' | 'JWK set' | 'OpenSSH' | 'age';
  readonly algorithm: KeyAlgorithm;
  readonly secretKey?: Uint8Array;
  readonly publicKey?: Uint8Array;
}

/** What a writer gets: with a secret key, the public one has been derived from it. */
export interface KeyToWrite {
  readonly algorithm: KeyAlgorithm;
  readonly secretKey?: Uint8Array;
  readonly publicKey: Uint8Array;
}

/** What a reader's errors say: the argument's name, and the key that its caller wants. */
export class Wanted {
  readonly argument: string;
  readonly #key: string;

  constructor(argument: string, key: string) {
    this.argument = argument;
    this.#key = key;
  }

  /** The error that says what came instead. `got` never quotes what may be a secret. */
  refuse(got: string): TraceZeroError {
    return mismatch(this.argument, this.#key, got);
  }
}
