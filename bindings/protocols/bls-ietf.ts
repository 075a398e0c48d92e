/** The three schemes of draft-irtf-cfrg-bls-signature, with signatures in either group. */
import { expand, extract } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import type { Bls12Group, Bls12381, IetfBls } from '../bls12-381/types.js';
import type { GroupContext } from '../groups/context.js';
import { contextOf } from '../groups/group.js';
import { checkDst, hashToCurveSteps } from '../groups/hash.js';
import type { PairingContext } from '../groups/pairing/pairing-context.js';
import { Point, pointFrom } from '../groups/point.js';
import { SEED_BYTES } from '../key-exchange/keys.js';
import { registerVerifier } from '../key-exchange/verifier.js';
import { type Bytes, concat, equalBytes, toHex } from '../runtime/bytes.js';
import {
  checkBytes,
  checkChoice,
  checkList,
  checkOptions,
  checkSecretKey,
  copyBytes,
  isBytes,
} from '../runtime/checks.js';
import { registerSet } from '../runtime/core.js';
import { mismatch } from '../runtime/errors.js';
import { randomBytes } from '../runtime/random.js';
import { temporary } from '../runtime/secrets.js';
import { runSteps } from '../runtime/steps.js';
import { utf8ToBytes } from '../runtime/text.js';
import {
  type BlsSuite,
  buildVerifiers,
  type Claim,
  claimedHashSteps,
  isOneSteps,
  type Key,
  keySteps,
  readClaim,
  verifyClaims,
} from './bls-verify.js';
import { decodeKey, decodeNonzeroSteps, decodePoints } from './protocol.js';

const SCALAR_BYTES = 32;
const COEFFICIENT_BYTES = 16;
const TAG_ENDINGS = { basic: 'NUL', augmented: 'AUG', pop: 'POP' } as const;

/**
 * Turns a big-endian integer from 1 to the order − 1 into a scalar, which is a temporary. Only
 * whether it is in that range shows in the time.
 */
export function scalarFromBigEndian(context: GroupContext, bytes: Uint8Array): Bytes | undefined {
  const padded = temporary(new Uint8Array(context.scalarHashLength));
  padded.set(bytes, padded.length - bytes.length);
  const scalar = temporary(context.reduceScalar(padded));
  const isReduced = equalBytes(scalar, temporary(bytes.slice()).reverse());
  return isReduced && !equalBytes(scalar, new Uint8Array(scalar.length)) ? scalar : undefined;
}

function readSecret(context: GroupContext, secretKey: unknown): Bytes {
  const scalar = scalarFromBigEndian(context, checkSecretKey('secretKey', secretKey, SCALAR_BYTES));
  if (scalar !== undefined) return scalar;
  throw mismatch('secretKey', 'a big-endian integer from 1 to the order − 1', 'another');
}

/** The draft's KeyGen. It would hash again for a key of 0, which no seed can be found to give. */
function secretKeyFromSeed(context: GroupContext, seed: unknown): Bytes {
  const bytes = seed === undefined ? temporary(randomBytes(SEED_BYTES)) : checkBytes('seed', seed);
  if (bytes.length < SEED_BYTES) {
    throw mismatch('seed', `at least ${SEED_BYTES} bytes`, String(bytes.length));
  }
  const length = context.scalarHashLength;
  const material = temporary(concat(bytes, Uint8Array.of(0)));
  const salt = sha256(utf8ToBytes('BLS-SIG-KEYGEN-SALT-'));
  const extracted = temporary(extract(sha256, material, salt));
  const uniform = temporary(expand(sha256, extracted, Uint8Array.of(0, length), length));
  return context.reduceScalar(uniform).reverse();
}

/** A scalar of 128 random bits, other than 0. */
function randomCoefficient(): Bytes {
  const scalar = new Uint8Array(SCALAR_BYTES);
  scalar.set(randomBytes(COEFFICIENT_BYTES));
  if (scalar.every((byte) => byte === 0)) scalar[0] = 1;
  return scalar;
}

/**
 * Checks the product of all equations, each raised to a random power, which a bad signature
 * passes with a chance of 2^-127 at most. Equations that share their point of G2 share a pairing.
 */
function verifyTogether(
  { G1 }: Bls12381,
  signatureGroup: Bls12Group,
  suite: BlsSuite<Key>,
  items: readonly (Claim & { signature: Uint8Array })[],
): boolean {
  const first = contextOf('G1', G1);
  const coefficients = items.map(randomCoefficient);
  const signatures: Point[] = [];
  const bySecond = new Map<string, { Q: Bytes; points: Point[]; scalars: Bytes[] }>();
  for (const [i, item] of items.entries()) {
    const signature = runSteps(decodeNonzeroSteps(suite.signatures, item.signature));
    const key = runSteps(keySteps(suite.keys, item.key));
    if (signature === undefined || key === undefined) return false;
    signatures.push(pointFrom(suite.signatures, signature));
    const [P, Q] = suite.pair(key, runSteps(claimedHashSteps(item)));
    const name = toHex(Q);
    const terms = bySecond.get(name) ?? { Q, points: [], scalars: [] };
    bySecond.set(name, terms);
    terms.points.push(pointFrom(first, P));
    terms.scalars.push(coefficients[i]);
  }
  const weightedSum = (group: Bls12Group, points: Point[], scalars: Bytes[]): Bytes =>
    Point.stateOf(contextOf('group', group), 'sum', group.multiScalarMultiply(points, scalars));
  const pairs = [
    suite.pair(suite.minusBase(), weightedSum(signatureGroup, signatures, coefficients)),
    ...[...bySecond.values()].map(({ Q, points, scalars }) => [
      weightedSum(G1, points, scalars),
      Q,
    ]),
  ];
  return runSteps(isOneSteps(suite.pairing, pairs));
}

/** The draft's domain tag for signatures, or for proofs of possession. */
export function standardTag(
  side: 'G1' | 'G2',
  scheme: keyof typeof TAG_ENDINGS,
  use = 'SIG',
): string {
  return `BLS_${use}_BLS12381${side}_XMD:SHA-256_SSWU_RO_${TAG_ENDINGS[scheme]}_`;
}

function readOptions(options: unknown) {
  const given = checkOptions(options, ['scheme', 'signatures', 'dst']);
  const { scheme: schemeName = 'pop', signatures: groupName = 'G2', dst: custom } = given;
  const scheme = checkChoice('options.scheme', schemeName, ['basic', 'augmented', 'pop']);
  const side = checkChoice('options.signatures', groupName, ['G1', 'G2']);
  const dst = checkDst('options.dst', custom === undefined ? standardTag(side, scheme) : custom);
  const proofDst = utf8ToBytes(standardTag(side, 'pop', 'POP'));
  // Otherwise whoever signs a key as a message would prove possession of it.
  if (equalBytes(dst, proofDst)) {
    throw mismatch('options.dst', 'a tag for messages', 'the one for proofs of possession');
  }
  return { scheme, side, dst, proofDst };
}

export function ietfBls(curve: Bls12381, pairing: PairingContext, options: unknown): IetfBls {
  const { scheme, side, dst, proofDst } = readOptions(options);
  const keyGroup: Bls12Group = side === 'G2' ? curve.G1 : curve.G2;
  const signatureGroup: Bls12Group = curve[side];
  const [keys, signatures] = [keyGroup, signatureGroup].map((group) => contextOf('group', group));
  const lengths = Object.freeze({
    seed: SEED_BYTES,
    secretKey: SCALAR_BYTES,
    publicKey: keyGroup.lengths.point,
    signature: signatureGroup.lengths.point,
  });
  const encode = (key: Key): Uint8Array => (isBytes(key) ? key : key.toBytes());

  const suite: BlsSuite<Key> = {
    pairing,
    keys,
    signatures,
    distinctMessages: scheme === 'basic',
    readKey(value) {
      if (!(value instanceof Point)) return copyBytes('publicKey', value, lengths.publicKey);
      Point.stateOf(keys, 'publicKey', value);
      return value;
    },
    *hash(key, message) {
      const hashed = scheme === 'augmented' ? concat(encode(key), message) : message;
      return yield* hashToCurveSteps(signatures, hashed, { dst });
    },
    minusBase: () => Point.stateOf(keys, 'generator', keyGroup.Point.BASE.negate()),
    pair: (ofKeys, other) => (side === 'G2' ? [ofKeys, other] : [other, ofKeys]),
  };
  const { verifier, ...verifying } = buildVerifiers(suite);

  const getPublicKey = (secretKey: unknown): Bytes =>
    keys.core.run('public_key', lengths.publicKey, readSecret(keys, secretKey));
  const signWithTag = (tag: Bytes, message: Uint8Array, scalar: Bytes): Bytes =>
    signatureGroup.hashToPoint(message, { dst: tag }).multiply(scalar).toBytes();
  const verifyOne = (signature: Uint8Array, key: Key, hash: Claim['hash']): boolean =>
    runSteps(verifyClaims(suite, signature, [{ key, hash }]));

  /** Without proofs of possession, a key made from other keys could sign for them all. */
  function assertPop(method: string): void {
    if (scheme !== 'pop') throw mismatch(method, "the scheme 'pop'", `'${scheme}'`);
  }

  const bls: IetfBls = {
    name: curve.name,
    security: curve.security,
    lengths,
    ...(verifying as Pick<IetfBls, keyof typeof verifying>),
    getPublicKey,
    keygen(seed) {
      const secretKey = secretKeyFromSeed(keys, seed);
      return { secretKey, publicKey: getPublicKey(secretKey) };
    },
    isValidPublicKey: (publicKey) =>
      runSteps(keySteps(keys, suite.readKey(publicKey))) !== undefined,
    sign(message, secretKey) {
      const secret = checkSecretKey('secretKey', secretKey, SCALAR_BYTES);
      const signed = checkBytes('message', message);
      const hashed = scheme === 'augmented' ? concat(getPublicKey(secret), signed) : signed;
      return signWithTag(dst, hashed, readSecret(signatures, secret));
    },
    aggregate(list) {
      const points = decodePoints(signatures, 'signatures', 'signature', list);
      if (points.length === 0) throw mismatch('signatures', 'at least one', 'none');
      return signatureGroup.sum(points).toBytes();
    },
    verifyBatch(list) {
      const items = checkList('items', list, (item) => ({
        ...readClaim(suite, item),
        signature: copyBytes('signature', Object(item).signature, lengths.signature),
      }));
      return items.length > 0 && verifyTogether(curve, signatureGroup, suite, items);
    },
    provePossession(secretKey) {
      assertPop('provePossession');
      const secret = checkSecretKey('secretKey', secretKey, SCALAR_BYTES);
      return signWithTag(proofDst, getPublicKey(secret), readSecret(signatures, secret));
    },
    verifyPossession(proof, publicKey) {
      assertPop('verifyPossession');
      const claimed = checkBytes('proof', proof, lengths.signature);
      const key = suite.readKey(publicKey);
      return verifyOne(claimed, key, hashToCurveSteps(signatures, encode(key), { dst: proofDst }));
    },
    aggregatePublicKeys(publicKeys) {
      assertPop('aggregatePublicKeys');
      const list = checkList('publicKeys', publicKeys, suite.readKey);
      if (list.length === 0) throw mismatch('publicKeys', 'at least one', 'none');
      const points = checkList('publicKeys', list, (value) => {
        const key = value as Key;
        // decodeKey says what is wrong with the identity too.
        return isBytes(key) || key.isZero() ? decodeKey(keys, 'publicKey', encode(key)) : key;
      });
      const sum = keyGroup.sum(points);
      if (!sum.isZero()) return sum.toBytes();
      throw mismatch('publicKeys', 'keys that do not cancel', 'a sum of zero', 'INVALID_POINT');
    },
    verifySameMessage(signature, message, publicKeys) {
      assertPop('verifySameMessage');
      const claimed = copyBytes('signature', signature, lengths.signature);
      const hash = runSteps(hashToCurveSteps(signatures, message, { dst }));
      const points: Point[] = [];
      for (const key of checkList('publicKeys', publicKeys, suite.readKey)) {
        const state = runSteps(keySteps(keys, key));
        if (state === undefined) return false;
        points.push(isBytes(key) ? pointFrom(keys, state) : key);
      }
      return verifyOne(claimed, keyGroup.sum(points) as Point, hash);
    },
  };
  return registerSet(registerVerifier(bls, verifier), pairing.core);
}
