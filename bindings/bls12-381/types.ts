import type { AffinePoint, Group, Gt, PairingGroup, Point, Prepared } from '../groups/types.js';
import type { KeyPair } from '../key-exchange/types.js';
import type { Bls } from '../protocols/types.js';
import type { Bytes } from '../runtime/bytes.js';
import type { ParameterSet } from '../runtime/parameter-set.js';

/**
 * G1 or G2. Points have Zcash's encoding: `toBytes` compresses, and `Point.fromBytes` also takes
 * the uncompressed form, which is twice as long. `hashToPoint` is RFC 9380's
 * `…_XMD:SHA-256_SSWU_RO_`, and its time depends on the message's length alone.
 */
export interface Bls12Group<Affine = unknown, Name extends string = string>
  extends Group<Affine, Name> {
  /** The sum of the points, several times faster than by `add`. */
  sum(points: Iterable<Point<Affine, Name>>): Point<Affine, Name>;
}

export type G1Group = Bls12Group<AffinePoint<bigint>, 'bls12_381_g1'>;
export type G2Group = Bls12Group<AffinePoint<bigint[]>, 'bls12_381_g2'>;

/** A point on y² = x³ + 4 over GF(p). */
export type G1Point = Point<AffinePoint<bigint>, 'bls12_381_g1'>;
/** A point on y² = x³ + 4(1 + i) over GF(p)(i). A coordinate is `[real, imaginary]`. */
export type G2Point = Point<AffinePoint<bigint[]>, 'bls12_381_g2'>;

/** The two groups of BLS12-381, and its pairing. */
export interface Bls12381 extends ParameterSet<'bls12_381'> {
  /** Of G1, G2 and the pairing values. */
  readonly order: bigint;
  readonly lengths: { readonly scalar: number; readonly gt: number };
  readonly G1: G1Group;
  readonly G2: G2Group;
  /** The pairing values. `BASE` is the pairing of the two generators. They are not compressed. */
  readonly Gt: PairingGroup<unknown, 'bls12_381'>['Gt'];
  /**
   * The optimal ate pairing. If either point is the identity, the value is 1.
   * @example const value = bls12_381.pairing(G1.Point.BASE, G2.hashToPoint(message, { dst }));
   */
  pairing(P: G1Point, Q: G2Point | Prepared<'bls12_381'>): Gt<'bls12_381'>;
  /** The product of several pairings, for one final exponentiation. */
  pairingProduct(
    pairs: Iterable<readonly [G1Point, G2Point | Prepared<'bls12_381'>]>,
  ): Gt<'bls12_381'>;
  /** Does the part of a pairing that depends on Q alone. The result takes 26 KB. */
  precompute(Q: G2Point): Prepared<'bls12_381'>;
}

export interface BlsOptions {
  /**
   * How an aggregate is kept safe from keys made out of other keys. `'basic'` demands distinct
   * messages, `'augmented'` signs the key with the message, and `'pop'`, the default, leaves it to
   * you to check each key's proof of possession.
   */
  readonly scheme?: 'basic' | 'augmented' | 'pop';
  /** The group of the signatures, by default `'G2'`. Public keys lie in the other. */
  readonly signatures?: 'G1' | 'G2';
  /** The domain tag for messages, in place of the draft's. Proofs of possession keep theirs. */
  readonly dst?: Uint8Array | string;
}

/** A key's bytes, or its point from `Point.fromBytes`, which saves checking it in every call. */
export type BlsPublicKey = Uint8Array | G1Point | G2Point;

export interface BlsItem {
  readonly message: Uint8Array;
  readonly publicKey: BlsPublicKey;
}

/**
 * A scheme of the IETF's draft. A secret key is a big-endian integer from 1 to the order − 1. The
 * identity is no valid key or signature.
 */
export interface IetfBls extends Bls {
  /** The draft's KeyGen, from a seed of at least 32 uniformly random bytes, by default a fresh one. */
  keygen(seed?: Uint8Array): KeyPair;
  isValidPublicKey(publicKey: BlsPublicKey): boolean;
  verify(signature: Uint8Array, message: Uint8Array, publicKey: BlsPublicKey): boolean;
  /**
   * Combines signatures or aggregates, in any order. It does not verify them.
   * @throws {TraceZeroError} `INVALID_ARGUMENT` for none; `INVALID_POINT`, with its `index`, for one
   * that encodes no point.
   */
  aggregate(signatures: Iterable<Uint8Array>): Bytes;
  /**
   * Whether `signature` combines one signature for each item. False for no items, and under
   * `'basic'` if a message repeats. Under `'pop'`, each key must have passed `verifyPossession`.
   */
  verifyAggregate(signature: Uint8Array, items: Iterable<BlsItem>): boolean;
  /** Whether every one of the signatures is valid, faster than one by one. False for no items. */
  verifyBatch(items: Iterable<BlsItem & { readonly signature: Uint8Array }>): boolean;
  /** A proof that the owner of the public key knows this secret key. `'pop'` only. */
  provePossession(secretKey: Uint8Array | KeyPair): Bytes;
  /** `'pop'` only. */
  verifyPossession(proof: Uint8Array, publicKey: BlsPublicKey): boolean;
  /**
   * The key under which the aggregate of these keys' signatures of one message verifies. Each key
   * must have passed `verifyPossession`. `'pop'` only.
   * @throws {TraceZeroError} `INVALID_ARGUMENT` for no keys; `INVALID_POINT` for one that is not
   * valid, with its `index`, or if they sum to the identity.
   */
  aggregatePublicKeys(publicKeys: Iterable<BlsPublicKey>): Bytes;
  /**
   * The draft's FastAggregateVerify: whether `signature` combines each key's signature of the
   * message. Each key must have passed `verifyPossession`. False for no keys. `'pop'` only.
   */
  verifySameMessage(
    signature: Uint8Array,
    message: Uint8Array,
    publicKeys: Iterable<BlsPublicKey>,
  ): boolean;
}

/** What a drand network serves as its info. Bytes are hex, and times are seconds. */
export type ChainInfo = {
  readonly public_key: string;
  readonly period: number;
  readonly genesis_time: number;
} & (
  | {
      readonly hash: string;
      readonly groupHash: string;
      readonly schemeID?: string;
      readonly metadata?: { readonly beaconID?: string };
    }
  | {
      readonly chain_hash: string;
      readonly genesis_seed: string;
      readonly scheme: string;
      readonly beacon_id?: string;
    }
);

/** What a drand network serves for a round. Bytes are hex. */
export interface Beacon {
  readonly round: number;
  readonly signature: string;
  readonly previous_signature?: string;
  readonly randomness?: string;
}

/** One recipient's part of an age file's header. */
export interface Stanza {
  readonly args: string[];
  readonly body: Uint8Array;
}

export interface Timelock {
  /** The first round that is due at or after that time. */
  roundAt(time: Date): number;
  /** When that round is due. The first is 1. */
  timeOf(round: number): Date;
  /**
   * Whether the network signed this beacon, and its `randomness`, if given, is that signature's.
   * @throws {TraceZeroError} `INVALID_ARGUMENT` for a member of the wrong type.
   */
  verify(beacon: Beacon): boolean;
  /**
   * For `Encrypter.addRecipient` of `age-encryption`. Anyone can open the file once the round is
   * due, so at once if it is past.
   * @throws {TraceZeroError} `INVALID_ARGUMENT` on a chained network.
   */
  recipient(round: number): { wrapFileKey(fileKey: Uint8Array): Stanza[] };
  /**
   * For `Decrypter.addIdentity`. It asks `getBeacon` for the file's earliest round on this network,
   * and passes on what that throws. Decryption rejects with `DECRYPTION_FAILED` for a beacon that
   * is another round's or does not verify, and for a changed stanza.
   */
  identity(getBeacon: (round: number) => Beacon | Promise<Beacon>): {
    unwrapFileKey(stanzas: Stanza[]): Promise<Bytes | null>;
  };
}
