import type { Bytes } from '../runtime/bytes.js';
import type { ParameterSet } from '../runtime/parameter-set.js';
import type { Algorithm, Coordinates, Recoding } from './descriptor.js';

/**
 * Any integer, taken modulo the order; or `lengths.scalar` bytes, little-endian. Pass secrets as
 * bytes: `bigint` arithmetic is not constant-time.
 */
export type Scalar = bigint | Uint8Array;

/**
 * A point of an elliptic curve. A base field element is one integer, whose digits in the
 * characteristic are its coefficients; an element of an extension is an array, lowest power first.
 */
export interface AffinePoint<Element = bigint> {
  x: Element;
  y: Element;
}

/** A divisor in Mumford form, lowest coefficient first, without the leading 1 of `u`. */
export interface AffineDivisor<Element = bigint> {
  u: Element[];
  v: Element[];
}

/** A method of scalar multiplication. What is left out is chosen for speed. */
export interface MultiplyOptions {
  recoding?: Recoding;
  /** Whether to split the scalar by Frobenius or GLV. `'jsf'` needs it. */
  split?: boolean;
  coordinates?: Coordinates;
}

/** An element of the subgroup of prime order. Immutable. */
export interface Point<Affine = unknown, Name extends string = string> {
  /** The name of the set that it belongs to. */
  readonly set: Name;
  add(other: Point<Affine, Name>): this;
  subtract(other: Point<Affine, Name>): this;
  double(): this;
  negate(): this;
  multiply(k: Scalar, options?: MultiplyOptions): this;
  equals(other: Point<Affine, Name>): boolean;
  isZero(): boolean;
  /** The coordinates, or `null` for the identity. */
  toAffine(): Affine | null;
  /** The one encoding of this element, `lengths.point` bytes long. */
  toBytes(): Bytes;
  /** The encoding, in hex. */
  toString(): string;
  toJSON(): string;
}

export interface TraceZeroPoint<Affine = unknown, Name extends string = string>
  extends Point<Affine, Name> {
  /** The q-th power of each coordinate: a multiplication by `params.frobeniusEigenvalue`. */
  frobenius(): this;
}

/** Integers modulo the group order. Not constant-time. */
export interface ScalarField {
  readonly ORDER: bigint;
  create(a: bigint): bigint;
  add(a: bigint, b: bigint): bigint;
  sub(a: bigint, b: bigint): bigint;
  mul(a: bigint, b: bigint): bigint;
  div(a: bigint, b: bigint): bigint;
  neg(a: bigint): bigint;
  inv(a: bigint): bigint;
  pow(a: bigint, exponent: bigint): bigint;
  /** `lengths.scalar` bytes, little-endian. */
  toBytes(a: bigint): Bytes;
  /** Refuses an integer that is not below the order. */
  fromBytes(bytes: Uint8Array): bigint;
}

/** One value in a set's parameters. */
export type Parameter = bigint | number | string | boolean | readonly Parameter[] | Parameters;
/** A set's field, curve and constants. The keys differ between families. */
export interface Parameters {
  readonly [key: string]: Parameter;
}

/** A group of prime order on a curve, a Jacobian or a trace zero variety. */
export interface Group<
  Affine = unknown,
  Name extends string = string,
  P extends Point<Affine, Name> = Point<Affine, Name>,
> extends ParameterSet<Name> {
  readonly order: bigint;
  readonly cofactor: bigint;
  readonly lengths: { readonly scalar: number; readonly point: number };
  readonly params: Parameters;
  /** Every method that `multiply` offers. A constant-time set has one, and lists none. */
  readonly multiplyOptions: readonly Readonly<Required<MultiplyOptions>>[];
  readonly Point: {
    readonly BASE: P;
    readonly ZERO: P;
    readonly Fn: ScalarField;
    /** @throws {TraceZeroError} `INVALID_POINT` unless the coordinates are a member's. */
    fromAffine(affine: Affine | null): P;
    /** @throws {TraceZeroError} `INVALID_POINT` unless the bytes are a member's encoding. */
    fromBytes(bytes: Uint8Array): P;
    /** Uniform among the elements other than the identity. */
    random(): P;
  };
  /** Hashes to an element other than the identity. The time depends on the message. */
  hashToPoint(message: Uint8Array, options: { dst: string | Uint8Array }): P;
  hashToScalar(message: Uint8Array, options: { dst: string | Uint8Array }): bigint;
  /** Uniform in [1, order). */
  randomScalar(): bigint;
  /** The same as `lengths.scalar` bytes, little-endian, drawn in constant time: for a secret. */
  randomScalarBytes(): Bytes;
  /** The sum of `points[i].multiply(scalars[i])`. Not constant-time: for public scalars only. */
  multiScalarMultiply(points: Iterable<Point<Affine, Name>>, scalars: Iterable<Scalar>): P;
  /**
   * The short signed parts with k ≡ Σ parts[i]·λ^i, for the eigenvalue λ of the set's endomorphism.
   * A set without one gives the single part k mod order.
   */
  split(k: Scalar): bigint[];
}

/** An ordinary trace zero variety, where a secret can be drawn as the parts that `split` gives. */
export interface MultiScalarGroup<
  Affine = unknown,
  Name extends string = string,
  P extends Point<Affine, Name> = Point<Affine, Name>,
> extends Group<Affine, Name, P> {
  /**
   * Draws secret `parts`, uniform in [0, `params.multiScalarBound`) and not all zero, with the
   * public `point = multiplyByParts(Point.BASE, parts)`. Different parts give different points.
   */
  multiScalarKeygen(): { parts: bigint[]; point: P };
  /**
   * Σ [parts[i]]σ^i(point), for as many integers as `split` gives. Not constant-time.
   * @throws {TraceZeroError} `INVALID_ARGUMENT` for another number of parts.
   * @example const shared = tzv_p128x3.multiplyByParts(bob.point, alice.parts);
   */
  multiplyByParts(point: Point<Affine, Name>, parts: Iterable<bigint>): P;
}

/** A pairing value. Immutable. */
export interface Gt<Name extends string = string> {
  /** The name of the set that it belongs to. */
  readonly set: Name;
  multiply(other: Gt<Name>): Gt<Name>;
  divide(other: Gt<Name>): Gt<Name>;
  invert(): Gt<Name>;
  pow(k: Scalar): Gt<Name>;
  equals(other: Gt<Name>): boolean;
  /** Base field elements, in the basis of `params.target`. */
  toCoefficients(): bigint[];
  /** The one encoding of this value, `lengths.gt` bytes long. */
  toBytes(): Bytes;
  /** The encoding, in hex. */
  toString(): string;
  toJSON(): string;
}

/** A point with the lines of its Miller loop, from `precompute`. It pairs faster. Immutable. */
export interface Prepared<Name extends string = string> {
  /** The name of the set that made it. */
  readonly set: Name;
  readonly prepared: true;
}

/** The options of one pairing on the calling thread. */
export interface PairOptions {
  algorithm?: Algorithm;
  /**
   * For `'eta'`, `'etaT'` and their `Hlv` forms: the value that Barreto, Galbraith, Ó hÉigeartaigh and
   * Scott define, after its final power. It is a fixed power of the Tate pairing, and is not converted.
   */
  raw?: boolean;
}

/** A group with a symmetric pairing. */
export interface PairingGroup<
  Affine = unknown,
  Name extends string = string,
  P extends Point<Affine, Name> = Point<Affine, Name>,
> extends Group<Affine, Name, P> {
  readonly lengths: { readonly scalar: number; readonly point: number; readonly gt: number };
  /** The default, which is the fastest, comes first. */
  readonly algorithms: readonly Algorithm[];
  readonly Gt: {
    readonly ONE: Gt<Name>;
    /** The pairing of `Point.BASE` with itself. */
    readonly BASE: Gt<Name>;
    /** @throws {TraceZeroError} `INVALID_POINT` unless the bytes encode a pairing value. */
    fromBytes(bytes: Uint8Array): Gt<Name>;
    /** Uniform among the values other than 1. */
    random(): Gt<Name>;
  };
  /** The reduced Tate pairing, whichever algorithm computes it, unless `raw` is set. */
  pairing(P: Point<Affine, Name>, Q: Point<Affine, Name>, options?: PairOptions): Gt<Name>;
  /** The product of several pairings, for one final exponentiation. */
  pairingProduct(pairs: Iterable<readonly [Point<Affine, Name>, Point<Affine, Name>]>): Gt<Name>;
  /** How many independent Miller loops an algorithm runs, and the steps of each. */
  millerLoops(algorithm?: Algorithm): { loops: number; steps: number };
}

/** A group with a symmetric pairing, either of whose arguments can be prepared. */
export interface PrecomputingGroup<
  Affine = unknown,
  Name extends string = string,
  P extends Point<Affine, Name> = Point<Affine, Name>,
> extends PairingGroup<Affine, Name, P> {
  /**
   * Does the part of a pairing that depends on one point alone. The result takes 87 KB, and stands
   * in for the point as either argument.
   * @example const key = tzv_p672x3.precompute(P); const value = tzv_p672x3.pairing(key, Q);
   */
  precompute(P: Point<Affine, Name>): Prepared<Name>;
  // The narrow signatures keep the group assignable to a `PairingGroup` of any set.
  pairing(
    P: Point<Affine, Name>,
    Q: Point<Affine, Name>,
    options?: { algorithm?: Algorithm },
  ): Gt<Name>;
  pairing(
    P: Point<Affine, Name> | Prepared<Name>,
    Q: Point<Affine, Name> | Prepared<Name>,
    options?: { algorithm?: Algorithm },
  ): Gt<Name>;
  pairingProduct(pairs: Iterable<readonly [Point<Affine, Name>, Point<Affine, Name>]>): Gt<Name>;
  pairingProduct(
    pairs: Iterable<
      readonly [Point<Affine, Name> | Prepared<Name>, Point<Affine, Name> | Prepared<Name>]
    >,
  ): Gt<Name>;
}
