import { assert } from 'chai';
import { ed25519, fromHex, toHex, x25519 } from 'tracezero';
import { assertThrows } from '../support/errors.js';

/** RFC 8032, section 7.1, tests 1 and 2. */
const EXAMPLES = [
  {
    secretKey: '9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60',
    publicKey: 'd75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a',
    message: '',
    signature:
      'e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155' +
      '5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b',
  },
  {
    secretKey: '4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb',
    publicKey: '3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c',
    message: '72',
    signature:
      '92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da' +
      '085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00',
  },
];

export const cases = {
  'ed25519: the examples of RFC 8032'() {
    for (const example of EXAMPLES) {
      const [secretKey, publicKey, message, signature] = Object.values(example).map(fromHex);
      assert.deepEqual(ed25519.keygen(secretKey), { secretKey, publicKey });
      assert.equal(toHex(ed25519.sign(message, secretKey)), example.signature);
      assert.isTrue(ed25519.verify(signature, message, publicKey));
      assert.isFalse(ed25519.verify(signature, Uint8Array.of(0), publicKey));
      assert.isTrue(ed25519.isValidPublicKey(publicKey));
      assert.deepEqual(
        x25519.getPublicKey(ed25519.toX25519SecretKey(secretKey)),
        ed25519.toX25519PublicKey(publicKey),
      );
    }
  },

  'ed25519: a message of several chunks verifies, and not with its last byte changed'() {
    const { secretKey, publicKey } = ed25519.keygen(fromHex(EXAMPLES[0].secretKey));
    const message = new Uint8Array(16_384 + 60);
    const signature = ed25519.sign(message, secretKey);
    assert.isTrue(ed25519.verify(signature, message, publicKey));
    assert.isFalse(ed25519.verify(signature, message.fill(1, -1), publicKey));
  },

  'ed25519: a refused key is told why'() {
    const reasons = [
      [`01${'00'.repeat(31)}`, /low order/],
      [`02${'00'.repeat(31)}`, /not on it/],
      [`f0${'ff'.repeat(30)}7f`, /not reduced/],
    ];
    for (const [hex, reason] of reasons) {
      assert.isFalse(ed25519.isValidPublicKey(fromHex(hex)));
      assertThrows(() => ed25519.toX25519PublicKey(fromHex(hex)), 'INVALID_POINT', reason);
    }
  },
};
