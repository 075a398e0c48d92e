import { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { ED25519_TORSION_SUBGROUP, ed25519 as noble } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, concatBytes, numberToBytesLE } from '@noble/curves/utils.js';
import { sha512 } from '@noble/hashes/sha2.js';
import sodium from 'libsodium-wrappers-sumo';
import { ed25519, toHex, x25519 } from 'tracezero';
import { expect, test } from 'vitest';
import { seededBytes } from '../support/seeded.js';

await sodium.ready;
const random = seededBytes('ed25519');
const { BASE, Fn, Fp } = noble.Point;
const TORSION = ED25519_TORSION_SUBGROUP.map((hex) => noble.Point.fromHex(hex));
const PKCS8 = Buffer.from('302e020100300506032b657004220420', 'hex');

const bytesOf = (n) => numberToBytesLE(n, 32);
const randomScalar = () => bytesToNumberLE(random(64)) % Fn.ORDER;

/** Each y from 0 to 18, reduced or not, and the points of low order, with either sign bit. */
const ODD_ENCODINGS = [
  ...Array.from({ length: 19 }, (_, y) => [BigInt(y), Fp.ORDER + BigInt(y)]).flat(),
  ...TORSION.map((point) => point.y),
].flatMap((y) => [bytesOf(y), bytesOf(y + 2n ** 255n)]);

/** Makes s = r + h·a for any claimed R and key. */
function forge(R, publicKey, r, a, message) {
  const h = bytesToNumberLE(sha512(concatBytes(R, publicKey, message)));
  return concatBytes(R, bytesOf((r + h * a) % Fn.ORDER));
}

function agreedVerdict(signature, message, publicKey) {
  const verdict = sodium.crypto_sign_verify_detached(signature, message, publicKey);
  const inputs = [signature, message, publicKey].map(toHex).join(' ');
  expect(ed25519.verify(signature, message, publicKey), inputs).toBe(verdict);
  return verdict;
}

test('keys and signatures are those of libsodium and node:crypto', () => {
  for (let length = 0; length < 300; length++) {
    const [seed, message] = [random(), random(length)];
    const theirs = sodium.crypto_sign_seed_keypair(seed);
    const key = createPrivateKey({
      key: Buffer.concat([PKCS8, seed]),
      format: 'der',
      type: 'pkcs8',
    });
    const signature = ed25519.sign(message, seed);
    expect(ed25519.getPublicKey(seed)).toEqual(theirs.publicKey);
    expect(signature).toEqual(sodium.crypto_sign_detached(message, theirs.privateKey));
    expect(toHex(signature)).toBe(toHex(sign(null, message, key)));
    expect(verify(null, message, createPublicKey(key), signature)).toBe(true);
    expect(ed25519.verify(signature, message, theirs.publicKey)).toBe(true);
  }
});

test('long messages agree with libsodium, on both sides of each place where they are cut', () => {
  const { privateKey, publicKey } = sodium.crypto_sign_seed_keypair(random());
  const whole = new Uint8Array(3 * 2 ** 20).map((_, i) => i % 251);
  const near = [-65, -64, -63, -33, -32, -31, 0, 47, 48, 79, 80];
  const lengths = [8192, 16_384].flatMap((cut) => near.map((offset) => cut + offset));
  for (const message of [...lengths.map((length) => whole.subarray(0, length)), whole]) {
    const signature = sodium.crypto_sign_detached(message, privateKey);
    expect(ed25519.sign(message, privateKey.slice(0, 32))).toEqual(signature);
    expect(ed25519.verify(signature, message, publicKey)).toBe(true);
  }
});

test('a pair with a wrong public half signs as its secret key does', () => {
  const [{ secretKey }, { publicKey }] = [ed25519.keygen(), ed25519.keygen()];
  const message = random();
  expect(ed25519.sign(message, { secretKey, publicKey })).toEqual(noble.sign(message, secretKey));
});

test('no flipped bit and no unreduced s passes', () => {
  const { secretKey, publicKey } = ed25519.keygen(random());
  const message = random(4);
  const whole = concatBytes(ed25519.sign(message, secretKey), publicKey, message);
  const verdict = (bytes) =>
    agreedVerdict(bytes.slice(0, 64), bytes.slice(96), bytes.slice(64, 96));
  for (let bit = 0; bit < 8 * whole.length; bit++) {
    expect(verdict(whole.with(bit >> 3, whole[bit >> 3] ^ (1 << (bit % 8))))).toBe(false);
  }
  const s = bytesToNumberLE(whole.slice(32, 64));
  for (let multiple = 0n; multiple < 15n; multiple++) {
    whole.set(bytesOf(s + multiple * Fn.ORDER), 32);
    expect(verdict(whole)).toBe(multiple === 0n);
  }
});

test('with parts of low order in R and the key, the verdicts are those of libsodium', () => {
  const verdicts = TORSION.flatMap((inKey) =>
    [...TORSION, ...TORSION].map((inR) => {
      const [a, r, message] = [randomScalar(), randomScalar(), random()];
      const publicKey = BASE.multiply(a).add(inKey).toBytes();
      const R = BASE.multiply(r).add(inR).toBytes();
      return agreedVerdict(forge(R, publicKey, r, a, message), message, publicKey);
    }),
  );
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

test('a key or an R that has low order or is not reduced fails, even where the equation holds', () => {
  const [a, r] = [randomScalar(), randomScalar()];
  const [key, R] = [BASE.multiply(a).add(TORSION[1]), BASE.multiply(r)].map((P) => P.toBytes());
  for (const odd of ODD_ENCODINGS) {
    for (let tries = 0; tries < 8; tries++) {
      const message = random();
      expect(agreedVerdict(forge(R, odd, r, 0n, message), message, odd)).toBe(false);
      expect(agreedVerdict(forge(odd, key, 0n, a, message), message, key)).toBe(false);
    }
  }
});

test('a key is valid if it is the one encoding of a point of large order', () => {
  for (const key of [...ODD_ENCODINGS, ...Array.from({ length: 200 }, () => random())]) {
    const valid =
      noble.utils.isValidPublicKey(key, false) && !noble.Point.fromBytes(key).isSmallOrder();
    expect(ed25519.isValidPublicKey(key), toHex(key)).toBe(valid);
  }
});

test("keys convert to X25519's as in libsodium", () => {
  for (let i = 0; i < 50; i++) {
    const ours = ed25519.keygen(random());
    const { privateKey } = sodium.crypto_sign_seed_keypair(ours.secretKey);
    const secretKey = ed25519.toX25519SecretKey(ours);
    expect(secretKey).toEqual(sodium.crypto_sign_ed25519_sk_to_curve25519(privateKey));
    expect(ed25519.toX25519PublicKey(ours.publicKey)).toEqual(x25519.getPublicKey(secretKey));
  }
  for (const key of [...ODD_ENCODINGS, ...Array.from({ length: 300 }, () => random())]) {
    const converted = (convert) => {
      try {
        return convert(key);
      } catch {
        return 'refused';
      }
    };
    expect(converted(ed25519.toX25519PublicKey)).toEqual(
      converted(sodium.crypto_sign_ed25519_pk_to_curve25519),
    );
  }
});
