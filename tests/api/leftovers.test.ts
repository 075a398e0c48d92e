/** No array that a call makes still holds a secret afterwards, but for those that it returns. */
import * as main from 'tracezero';
import { expect, test, vi } from 'vitest';
import { seededBytes } from '../support/seeded.js';

const { createBls, createBox, createIbe, createJoux, createKeyExchange, tzv_p672x3, x25519 } = main;
const random = seededBytes('leftovers');
const MESSAGE = random(20);
/** Enough of a secret to be no accident. */
const TELLING_BYTES = 12;

/** Runs `call`, and returns every array that it made and every random value that it drew. */
function watch(call) {
  const [arrays, drawn] = [[], []];
  const keep = (array) => arrays[arrays.push(array) - 1];
  const { getRandomValues } = Crypto.prototype;
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => {
    drawn.push(Buffer.from(getRandomValues.call(crypto, array)));
    return array;
  });
  const { prototype } = Uint8Array;
  const methods = ['slice', 'map', 'toReversed'];
  for (const name of methods) {
    const method = prototype[name];
    prototype[name] = function (...args) {
      return keep(method.apply(this, args));
    };
  }
  vi.stubGlobal(
    'Uint8Array',
    new Proxy(Uint8Array, { construct: (type, args) => keep(new type(...args)) }),
  );
  try {
    return { result: call(), arrays, drawn };
  } finally {
    for (const name of methods) delete prototype[name];
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  }
}

/** `secrets` are those that the call is given. What it draws is one too, and maybe what it returns. */
function leftovers(call, secrets, { returnsSecret = false } = {}) {
  const { result, arrays, drawn } = watch(call);
  const returned = [result, result?.secretKey, result?.masterSecretKey].filter(ArrayBuffer.isView);
  const sought = [...secrets, ...drawn, ...(returnsSecret ? returned : [])];
  expect(sought).not.toHaveLength(0);
  const own = new Set([...returned, ...secrets].map(({ buffer }) => buffer));
  const holds = ({ buffer }) =>
    sought.some((secret) => Buffer.from(buffer).includes(secret.subarray(1, 1 + TELLING_BYTES)));
  return arrays.filter((array) => !own.has(array.buffer) && holds(array));
}

const exchanges = [x25519, main.kummer1271, createKeyExchange(tzv_p672x3)];
const signers = [...Object.values(main).filter((value) => value.sign), createBls(tzv_p672x3)];
const inSharedMemory = (bytes) =>
  Object.assign(new Uint8Array(new SharedArrayBuffer(bytes.length)), bytes);

test('a copy that is left behind is found', () => {
  const secret = random();
  expect(leftovers(() => secret.slice().length, [secret])).toHaveLength(1);
  expect(leftovers(() => crypto.getRandomValues(new Uint8Array(32)).length, [])).toHaveLength(1);
});

test.each([...exchanges, ...signers, createJoux(tzv_p672x3)])('$name: keygen (%#)', (scheme) => {
  const seed = inSharedMemory(random());
  expect(leftovers(() => scheme.keygen(), [], { returnsSecret: true })).toEqual([]);
  expect(leftovers(() => scheme.keygen(seed), [seed], { returnsSecret: true })).toEqual([]);
});

test.each(signers)('$name: sign', (scheme) => {
  const secretKey = inSharedMemory(scheme.keygen().secretKey);
  expect(leftovers(() => scheme.sign(MESSAGE, secretKey), [secretKey])).toEqual([]);
});

test.each(exchanges)('$name: deriveKey and the box', (scheme) => {
  const [alice, bob, box, psk] = [scheme.keygen(), scheme.keygen(), createBox(scheme), random()];
  const secrets = [
    alice.secretKey,
    bob.secretKey,
    scheme.getSharedSecret(alice, bob.publicKey),
    psk,
  ];
  const derive = () => scheme.deriveKey(alice, bob.publicKey, { salt: psk });
  expect(leftovers(derive, secrets, { returnsSecret: true })).toEqual([]);

  const sealed = box.seal(MESSAGE, bob.publicKey);
  secrets.push(scheme.getSharedSecret(bob, sealed.subarray(0, box.lengths.encapsulatedKey)));
  const options = { psk, pskId: 'name' };
  for (const call of [
    () => box.seal(MESSAGE, bob.publicKey),
    () => box.open(sealed, bob),
    () => box.sender(bob.publicKey, { ...options, senderSecretKey: alice }),
    () => box.recipient(alice.publicKey, bob, { ...options, senderPublicKey: alice.publicKey }),
  ]) {
    expect(leftovers(call, secrets)).toEqual([]);
  }
});

test('identity-based encryption', () => {
  const ibe = createIbe(tzv_p672x3);
  const master = ibe.setup();
  expect(leftovers(() => ibe.setup(), [], { returnsSecret: true })).toEqual([]);
  expect(leftovers(() => ibe.extract(master, 'bob'), [master.masterSecretKey])).toEqual([]);
  const encrypt = () => ibe.encrypt(master.masterPublicKey, 'bob', MESSAGE);
  expect(leftovers(encrypt, [])).toEqual([]);
  const { result: ciphertext, drawn: sigma } = watch(encrypt);
  const privateKey = ibe.extract(master, 'bob');
  expect(leftovers(() => ibe.decrypt(privateKey, ciphertext), sigma)).toEqual([]);
});

test("a group's random values", () => {
  const { Point, Gt, randomScalar, randomScalarBytes } = tzv_p672x3;
  for (const draw of [Point.random, Gt.random, randomScalar, randomScalarBytes]) {
    expect(leftovers(draw, [], { returnsSecret: true })).toEqual([]);
  }
});
