/** Stored data keeps opening. Release 0.1.0 wrote stored.json, which is never written again. */
import * as main from 'tracezero';
import * as research from 'tracezero/research';
import { expect, test } from 'vitest';
import stored from './stored.json';

const { createBls, createBox, createIbe, createJoux, createKeyExchange, fromHex, toHex } = main;
const text = (string) => new TextEncoder().encode(string);
const MESSAGE = text('stored by release 0.1.0');
const SEED = new Uint8Array(32).map((_, i) => 37 + 11 * i);
const IDENTITY = 'zoë@example.org';

/** The stored pair, which the seed still has to give. */
function pairOf(scheme, { secretKey, publicKey }) {
  const pair = { secretKey: fromHex(secretKey), publicKey: fromHex(publicKey) };
  expect(scheme.keygen(SEED)).toEqual(pair);
  return pair;
}

const hashOf = (group) => group.hashToPoint(MESSAGE, { dst: 'dst' });

const OPENERS = {
  group(group, { hash, scalar, multiple }) {
    expect(String(hashOf(group))).toBe(hash);
    const k = group.Point.Fn.fromBytes(fromHex(scalar));
    expect(group.hashToScalar(MESSAGE, { dst: 'dst' })).toBe(k);
    expect(String(group.Point.fromBytes(fromHex(hash)).multiply(k))).toBe(multiple);
  },
  pairing(group, value) {
    expect(group.Gt.fromBytes(fromHex(value))).toEqual(
      group.pairing(hashOf(group), group.Point.BASE),
    );
  },
  exchange(set, values) {
    const scheme = set.Point ? createKeyExchange(set) : set;
    const { secretKey } = pairOf(scheme, values);
    const peer = fromHex(values.peer);
    expect(toHex(scheme.getSharedSecret(secretKey, peer))).toBe(values.sharedSecret);
    const key = scheme.deriveKey(secretKey, peer, { info: 'info', salt: text('salt') });
    expect(toHex(key)).toBe(values.key);
    const labels = { info: 'info', aad: 'aad' };
    expect(createBox(scheme).open(fromHex(values.sealed), secretKey, labels)).toEqual(MESSAGE);
  },
  signatures(set, values) {
    const scheme = set.Point ? createBls(set) : set;
    const { secretKey, publicKey } = pairOf(scheme, values);
    expect(toHex(scheme.sign(MESSAGE, secretKey))).toBe(values.signature);
    expect(scheme.verify(fromHex(values.signature), MESSAGE, publicKey)).toBe(true);
  },
  aggregate(group, { peer, signature }) {
    const signers = [stored[group.name].signatures.publicKey, peer];
    const items = signers.map((key) => ({ message: MESSAGE, publicKey: fromHex(key) }));
    expect(createBls(group).verifyAggregate(fromHex(signature), items)).toBe(true);
  },
  ibe(group, { masterSecretKey, masterPublicKey, privateKey, ciphertext }) {
    const ibe = createIbe(group);
    expect(Object.values(ibe.setup(SEED)).map(toHex)).toEqual([masterSecretKey, masterPublicKey]);
    expect(toHex(ibe.extract(fromHex(masterSecretKey), IDENTITY))).toBe(privateKey);
    expect(ibe.decrypt(fromHex(privateKey), fromHex(ciphertext), { aad: 'aad' })).toEqual(MESSAGE);
  },
  joux(group, values) {
    const joux = createJoux(group);
    const peers = values.peers.map(fromHex);
    const key = joux.deriveKey(pairOf(joux, values), ...peers, { info: 'info' });
    expect(toHex(key)).toBe(values.key);
  },
};

const sets = { ...main, ...research };

test.each(Object.entries(stored))('%s opens what it stored', (name, kinds) => {
  for (const [kind, values] of Object.entries(kinds)) OPENERS[kind](sets[name], values);
});
