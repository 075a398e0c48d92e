import { assert } from 'chai';
import { fromHex, kummer1271, qdsa, toHex, x25519 } from 'tracezero';
import { surf127eps } from 'tracezero/research';
import { coreOf } from '../../bindings/runtime/core.js';
import { Status } from '../../bindings/runtime/status.js';
import { assertThrows } from '../support/errors.js';
import { fourSecrets } from '../support/lanes.js';
import { vectorsOf } from '../support/vectors.js';

/** A case that checks each vector of a list, with its hex as bytes. */
function each(file, list, check) {
  return () => {
    const vectors = vectorsOf(file)[list];
    assert.isNotEmpty(vectors);
    for (const { why, ...fields } of vectors) {
      const entries = Object.entries(fields).map(([key, hex]) => [key, fromHex(hex)]);
      check(Object.fromEntries(entries), why);
    }
  };
}

const SECRET = new Uint8Array(32).fill(7);

function exchangeCases(scheme) {
  const { name } = scheme;
  return {
    [`${name}: key exchange`]: each(name, 'dh', (v) => {
      assert.deepEqual(scheme.keygen(v.secretKey), {
        secretKey: v.secretKey,
        publicKey: v.publicKey,
      });
      assert.isTrue(scheme.isValidPublicKey(v.peerPublicKey));
      assert.deepEqual(scheme.getSharedSecret(v.secretKey, v.peerPublicKey), v.sharedSecret);
    }),
    [`${name}: invalid public keys`]: each(name, 'invalidPublicKey', ({ publicKey }, why) => {
      assert.isFalse(scheme.isValidPublicKey(publicKey), why);
      assertThrows(() => scheme.getSharedSecret(SECRET, publicKey), 'INVALID_POINT', /^publicKey/);
      assertThrows(() => scheme.deriveKey(SECRET, publicKey), 'INVALID_POINT', /^publicKey/);
    }),
  };
}

function assertZeroSecret(scheme, secretKey) {
  const { publicKey } = scheme.keygen(SECRET);
  assertThrows(() => scheme.getPublicKey(secretKey), 'INVALID_ARGUMENT', /nonzero/);
  assertThrows(() => scheme.getSharedSecret(secretKey, publicKey), 'INVALID_ARGUMENT', /nonzero/);
}

const littleEndian = (n) => fromHex(n.toString(16).padStart(64, '0')).reverse();
const SURF_ORDER = 1809251394333065553537167681402254284155645350006293173560781593047272845093n;
const P25519 = 2n ** 255n - 19n;
/** The points of order 2, 4 and 8 on Curve25519 and its twist, then the unreduced forms. */
const LOW_ORDER = [
  0n,
  1n,
  P25519 - 1n,
  325606250916557431795983626356110631294008115727848805560023387167927233504n,
  39382357235489614581723060781553021112529911719440698176882885853963445705823n,
  P25519,
  P25519 + 1n,
];

/** Secret key, public key and shared secret, from sections 5.2 and 6.1. */
const RFC_7748 = [
  [
    'a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4',
    'e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c',
    'c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552',
  ],
  [
    '4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d',
    'e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493',
    '95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957',
  ],
  [
    '77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a',
    'de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f',
    '4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742',
  ],
].map((vector) => vector.map(fromHex));

/** Puts each good vector and each bad pair in every lane, the bad ones alone and side by side. */
function assertLanes(scheme, good, bad) {
  const beside = bad.flatMap((pair, i) => [
    pair,
    ...[0, 1, 2].map((j) => good[(i + j) % good.length]),
  ]);
  const all = [...good, ...beside, ...bad];
  for (const start of all.keys()) {
    const vectors = [0, 1, 2, 3].map((lane) => all[(start + lane) % all.length]);
    const pairs = vectors.map((vector) => vector.slice(0, 2));
    for (const [lane, { status, secret }] of fourSecrets(scheme, pairs).entries()) {
      const expected = vectors[lane][2];
      const alone = coreOf('scheme', scheme).call('shared_secret', secret.length, ...pairs[lane]);
      assert.equal(status, alone.status);
      assert.deepEqual(status === Status.Ok ? secret : undefined, expected);
    }
  }
}

export const cases = {
  ...exchangeCases(kummer1271),
  ...exchangeCases(surf127eps),
  'kummer1271: unusual public keys': each('kummer1271', 'dhUnusual', (v, why) => {
    assert.isTrue(kummer1271.isValidPublicKey(v.peerPublicKey), why);
    assert.deepEqual(kummer1271.getSharedSecret(v.secretKey, v.peerPublicKey), v.sharedSecret, why);
  }),
  'kummer1271: zero secrets': each('kummer1271', 'invalidSecretKey', ({ secretKey }) =>
    assertZeroSecret(kummer1271, secretKey),
  ),
  'kummer1271: four secrets at once'() {
    const { dh, dhUnusual, invalidPublicKey, invalidSecretKey } = vectorsOf('kummer1271');
    const good = [...dh, ...dhUnusual].map((v) =>
      [v.secretKey, v.peerPublicKey, v.sharedSecret].map(fromHex),
    );
    assertLanes(kummer1271, good, [
      ...invalidPublicKey.map(({ publicKey }) => [SECRET, fromHex(publicKey)]),
      ...invalidSecretKey.map(({ secretKey }) => [fromHex(secretKey), good[0][1]]),
      [new Uint8Array(32), new Uint8Array(32)],
    ]);
  },
  'surf127eps: zero secrets'() {
    for (const k of [0n, 1n, 2n * SURF_ORDER, 62n * SURF_ORDER + 1n]) {
      assertZeroSecret(surf127eps, littleEndian(k));
    }
  },
  'kummer1271: scalarMult48': each('kummer1271', 'scalarMult48', ({ scalar, point, result }) => {
    assert.deepEqual(kummer1271.scalarMult48(scalar, point), result);
    const withTopBits = point.map((byte, i) => (i % 16 === 15 ? byte | 0x80 : byte));
    assert.deepEqual(kummer1271.scalarMult48(scalar, withTopBits), result);
  }),
  'kummer1271: invalid 48-byte points': each('kummer1271', 'invalidPoint48', ({ point }) => {
    assertThrows(() => kummer1271.scalarMult48(SECRET, point), 'INVALID_POINT', /^point/);
  }),
  'kummer1271: a multiple with a zero coordinate has no 48-byte form'() {
    // A point of order 2ℓ, whose multiple by ℓ is (0 : y : z : 0); found with gp/kummer.py.
    const point = fromHex(
      '78723e3b4cf6e95c9ae7116dad87b41514ea018dd946c2ef29d2e8298b6fa518cc138ad798d5dde9fe26d2e54f04a97f',
    );
    const order = fromHex('43faf37bb4f48cb800ab5e0636803d2d6bad38df6729cbfcffffffffffffff03');
    assertThrows(() => kummer1271.scalarMult48(order, point), 'INVALID_POINT', /a multiple/);
  },

  'qdsa: sign': each('kummer1271', 'sign', ({ secretKey, publicKey, message, signature }) => {
    assert.deepEqual(qdsa.keygen(secretKey), { secretKey, publicKey });
    assert.deepEqual(qdsa.sign(message, secretKey), signature);
    assert.isTrue(qdsa.verify(signature, message, publicKey));
  }),
  'qdsa: a negated signature verifies': each('kummer1271', 'negatedSignature', (v) => {
    assert.isTrue(qdsa.verify(v.signature, v.message, v.publicKey));
  }),
  'qdsa: invalid signatures': each('kummer1271', 'invalidSignature', (v, why) => {
    assert.isFalse(qdsa.verify(v.signature, v.message, v.publicKey), why);
  }),
  'qdsa: invalid public keys': each('kummer1271', 'invalidPublicKey', ({ publicKey }, why) => {
    assert.isFalse(qdsa.isValidPublicKey(publicKey), why);
  }),

  'x25519: RFC 7748, shared secrets'() {
    for (const [scalar, u, result] of RFC_7748) {
      assert.deepEqual(x25519.getSharedSecret(scalar, u), result);
    }
  },
  'x25519: four secrets at once'() {
    const bad = LOW_ORDER.map((u) => [SECRET, littleEndian(u)]);
    assertLanes(x25519, RFC_7748, bad);
  },
  'x25519: RFC 7748, 1,000 iterations'() {
    let [k, u] = [littleEndian(9n), littleEndian(9n)];
    const results = Array.from({ length: 1000 }, () => {
      [k, u] = [x25519.getSharedSecret(k, u), k];
      return toHex(k);
    });
    assert.equal(results[0], '422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079');
    assert.equal(results[999], '684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51');
  },
  'x25519: RFC 7748, section 6.1'() {
    const [alice, bob] = [
      '77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a',
      '5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb',
    ].map((seed) => x25519.keygen(fromHex(seed)));
    assert.deepEqual(
      [alice.publicKey, bob.publicKey, x25519.getSharedSecret(alice.secretKey, bob.publicKey)].map(
        toHex,
      ),
      [
        '8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a',
        'de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f',
        '4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742',
      ],
    );
  },
  'x25519: public keys of low order'() {
    for (const u of LOW_ORDER.flatMap((x) => [x, x + 2n ** 255n]).map(littleEndian)) {
      assert.isFalse(x25519.isValidPublicKey(u));
      assertThrows(() => x25519.getSharedSecret(SECRET, u), 'INVALID_POINT', /low order/);
    }
  },
};
