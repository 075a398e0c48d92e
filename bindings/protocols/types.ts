import type { DeriveKeyOptions, KeyPair, Keys, Signatures } from '../key-exchange/types.js';
import type { Bytes } from '../runtime/bytes.js';
import type { ParameterSet } from '../runtime/parameter-set.js';

export type MasterKeyPair = { masterSecretKey: Bytes; masterPublicKey: Bytes };

export interface IbeOptions {
  /** Data that is authenticated, but neither encrypted nor included. Text is taken as UTF-8. */
  readonly aad?: Uint8Array | string;
}

/**
 * Identity-based encryption. Identities are compared in Unicode NFC and otherwise exactly: case
 * and spaces count. Whoever holds the master secret key can decrypt every message.
 */
export interface Ibe extends ParameterSet {
  readonly lengths: {
    readonly seed: number;
    readonly masterSecretKey: number;
    readonly masterPublicKey: number;
    /** How much longer a ciphertext is than its plaintext. */
    readonly overhead: number;
  };
  /** Makes the master keys from a seed of 32 uniformly random bytes, by default a fresh one. */
  setup(seed?: Uint8Array): MasterKeyPair;
  /**
   * The private key of an identity. It includes the identity and the master public key.
   * @throws {TraceZeroError} `INVALID_ARGUMENT` for a zero key or an ill-formed string.
   */
  extract(masterSecretKey: Uint8Array | MasterKeyPair, identity: string): Bytes;
  /** @throws {TraceZeroError} `INVALID_POINT` for a master public key that is no valid key. */
  encrypt(
    masterPublicKey: Uint8Array,
    identity: string,
    plaintext: Uint8Array,
    options?: IbeOptions,
  ): Bytes;
  /**
   * @throws {TraceZeroError} `DECRYPTION_FAILED` for a ciphertext that is truncated, changed, or
   * meant for another identity, authority or `aad`. `INVALID_ARGUMENT` or `INVALID_POINT` for a
   * private key that is malformed.
   */
  decrypt(privateKey: Uint8Array, ciphertext: Uint8Array, options?: IbeOptions): Bytes;
}

export interface SignedItem {
  readonly message: Uint8Array;
  readonly publicKey: Uint8Array;
}

/** Signatures that anyone can combine into one of the same length. */
export interface Bls extends Signatures {
  /**
   * Combines signatures or aggregates, in any order. It does not verify them. An empty list gives
   * the identity, which never verifies.
   * @throws {TraceZeroError} `INVALID_POINT`, with its `index`, for one that encodes no point.
   */
  aggregate(signatures: Iterable<Uint8Array>): Bytes;
  /**
   * Whether `signature` combines one signature for each item. Messages and keys may repeat. False
   * for no items, and for any bad signature or key of the right type and length.
   * @throws {TraceZeroError} `INVALID_ARGUMENT` for a wrong type or length.
   */
  verifyAggregate(signature: Uint8Array, items: Iterable<SignedItem>): boolean;
}

/** Key agreement among three. It does not authenticate: make sure whose public keys you hold. */
export interface Joux extends Keys {
  readonly lengths: {
    readonly seed: number;
    readonly secretKey: number;
    readonly publicKey: number;
  };
  /**
   * Derives a symmetric key by HKDF-SHA-256, bound to the set and to all three public keys. Every
   * party gets the same one, in whichever order it passes the other two.
   * @param own A secret key, or a key pair, which saves computing its public key.
   * @throws {TraceZeroError} `INVALID_POINT` for a public key that is no point or is the identity.
   */
  deriveKey(
    own: Uint8Array | KeyPair,
    publicKeyB: Uint8Array,
    publicKeyC: Uint8Array,
    options?: DeriveKeyOptions,
  ): Bytes;
}
