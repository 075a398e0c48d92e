/** What every operation accepts as bytes, refuses, and leaves alone. */
import { runInNewContext } from 'node:vm';
import { JSDOM } from 'jsdom';
import { createBox, fromHex, kummer1271, qdsa, x25519 } from 'tracezero';
import { surf127eps } from 'tracezero/research/surf127eps';
import { describe, expect, test } from 'vitest';
import { assertThrows } from '../support/errors.js';
import { seededBytes } from '../support/seeded.js';
import { vectorsOf } from '../support/vectors.js';

const random = seededBytes('arguments');
const secretKey = random();
const message = random(20);
const { window } = new JSDOM('', { runScripts: 'outside-only' });

const FORMS = {
  'a Buffer': (bytes) => Buffer.from(bytes),
  'a view with an offset': (bytes) => Uint8Array.of(1, 2, 3, ...bytes, 4).subarray(3, -1),
  'an array of a vm context': (bytes) => runInNewContext('Uint8Array').from(bytes),
  'an array of jsdom': (bytes) => window.Uint8Array.from(bytes),
  'shared memory': (bytes) => {
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
    return shared;
  },
};
const ANY_LENGTH = ['message', 'sealed', 'plaintext'];

function operationsOf(scheme) {
  const publicKey = scheme.getPublicKey(secretKey);
  const common = [
    ['keygen', scheme.keygen, { seed: secretKey }],
    ['getPublicKey', scheme.getPublicKey, { secretKey }],
    ['isValidPublicKey', scheme.isValidPublicKey, { publicKey }],
  ];
  if (scheme === qdsa) {
    const signature = qdsa.sign(message, secretKey);
    return [
      ...common,
      ['sign', qdsa.sign, { message, secretKey }],
      ['verify', qdsa.verify, { signature, message, publicKey }],
    ];
  }
  const { seal, open } = createBox(scheme);
  const roundTrip = (plaintext, key) => open(seal(plaintext, key), secretKey);
  return [
    ...common,
    ['getSharedSecret', scheme.getSharedSecret, { secretKey, publicKey }],
    ['deriveKey', scheme.deriveKey, { own: secretKey, publicKey }],
    ['seal', roundTrip, { plaintext: message, publicKey }],
    ['open', open, { sealed: seal(message, publicKey), secretKey }],
  ];
}

const point = fromHex(vectorsOf('kummer1271').scalarMult48[0].point);
const OPERATIONS = [
  ...[kummer1271, x25519, surf127eps, qdsa].flatMap((scheme) =>
    operationsOf(scheme).map(([name, ...rest]) => [`${scheme.name}.${name}`, ...rest]),
  ),
  ['kummer1271.scalarMult48', kummer1271.scalarMult48, { scalar: secretKey, point }],
];

describe.each(OPERATIONS)('%s', (_name, operation, named) => {
  const values = Object.values(named);
  const expected = structuredClone(operation(...values));

  test('takes every kind of Uint8Array, changes none, and returns bytes of its own', () => {
    for (const [form, convert] of Object.entries(FORMS)) {
      const inputs = values.map(convert);
      const result = operation(...inputs);
      expect(inputs.map((input) => [...input])).toEqual(values.map((value) => [...value]));
      for (const input of inputs) input.fill(0);
      operation(...values);
      expect(result, form).toStrictEqual(expected);
      for (const bytes of [result, result.secretKey, result.publicKey].filter(ArrayBuffer.isView)) {
        expect(bytes.buffer).toBeInstanceOf(ArrayBuffer);
        expect(bytes.buffer.byteLength).toBe(bytes.length);
      }
    }
  });

  test('names an argument of the wrong type or length, and works afterwards', () => {
    Object.entries(named).forEach(([argument, value], i) => {
      const types = [null, 7, 'ab'.repeat(32), [...value], value.buffer, Int8Array.from(value)];
      const lengths = [value.subarray(1), Uint8Array.of(...value, 0), new Uint8Array(0)];
      for (const wrong of ANY_LENGTH.includes(argument) ? types : [...types, ...lengths]) {
        const call = () => operation(...values.with(i, wrong));
        assertThrows(call, 'INVALID_ARGUMENT', new RegExp(`^${argument}: expected`));
      }
    });
    expect(operation(...values)).toEqual(expected);
  });
});

test('a view that memory.grow or a resize made stale is refused, and an empty one is not', () => {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const resizable = new ArrayBuffer(1000, { maxByteLength: 1000 });
  const stale = [memory.buffer, resizable].map((buffer) => new Uint8Array(buffer, 0, 1000));
  memory.grow(1);
  resizable.resize(10);
  for (const view of stale) {
    assertThrows(() => qdsa.sign(view, secretKey), 'INVALID_ARGUMENT', /^message: .*grown/);
  }
  expect(qdsa.sign(new Uint8Array(resizable, 10, 0), secretKey)).toHaveLength(64);
});

test('a context after the last argument is refused, in whatever form', () => {
  for (const context of [{ context: 'a' }, 'a', message]) {
    assertThrows(() => qdsa.sign(message, secretKey, context), 'INVALID_ARGUMENT');
  }
});

test.each([kummer1271, x25519, surf127eps, qdsa])(
  '$name is frozen and makes fresh keys',
  (scheme) => {
    expect([scheme, scheme.lengths, scheme.security].every(Object.isFrozen)).toBe(true);
    const [first, second] = [scheme.keygen(), scheme.keygen()];
    expect(first.secretKey).toHaveLength(scheme.lengths.secretKey);
    expect(first.publicKey).toHaveLength(scheme.lengths.publicKey);
    expect(first.publicKey).not.toEqual(second.publicKey);
  },
);
