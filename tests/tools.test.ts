import { createBls, createIbe, tzv_p672x3 as group, qdsa, x25519 } from 'tracezero';
import { bls12_381 } from 'tracezero/bls12-381';
import { hec2_b79 } from 'tracezero/research';
import { countOperations } from 'tracezero/tools';
import { expect, test } from 'vitest';
import { assertThrows } from './support/errors.js';

const message = Uint8Array.of(1, 2, 3);
const dst = 'tracezero tests';
const P = group.Point.BASE;

/** The counts of a function, without the zeros. */
function workOf(run) {
  const sets = Object.entries(countOperations(run).counts);
  const nonzero = (counts) => Object.fromEntries(Object.entries(counts).filter(([, n]) => n > 0));
  return Object.fromEntries(sets.map(([name, counts]) => [name, nonzero(counts)]));
}

test('returns the value, and counts each set apart', () => {
  const { value, counts } = countOperations(() => P.add(P));
  expect(value).toEqual(P.double());
  expect(counts.tzv_p672x3).toMatchObject({ add: 1, pairing: 0 });
  const work = workOf(() => {
    const e = group.pairing(P.multiply(2n), P.subtract(P.double()));
    group.Gt.fromBytes(e.pow(3n).divide(e).toBytes());
    // About one try in four finds a divisor.
    for (let i = 0; i < 5; i++) hec2_b79.hashToPoint(Uint8Array.of(i), { dst });
    hec2_b79.hashToScalar(message, { dst });
    hec2_b79.randomScalar();
  });
  expect(work).toEqual({
    tzv_p672x3: {
      pairing: 1,
      finalPower: 1,
      multiply: 1,
      add: 2,
      pow: 1,
      gtMultiply: 1,
      decode: 1,
    },
    hec2_b79: { hashToPoint: 5, hashToScalar: 1 },
  });
});

test('counts the pairs of a product and the terms of a sum', () => {
  expect(workOf(() => group.pairingProduct(Array(11).fill([P, P])))).toEqual({
    tzv_p672x3: { pairing: 11, finalPower: 1 },
  });
  expect(workOf(() => group.multiScalarMultiply([P, P, P], [1n, 2n, 3n]))).toEqual({
    tzv_p672x3: { multiScalarTerm: 3 },
  });
});

test('counts the clearing of a cofactor as a multiple', () => {
  const work = workOf(() => hec2_b79.clearCofactor(hec2_b79.hashToDegenerate(message, { dst })));
  expect(work).toEqual({ hec2_b79: { hashToPoint: 1, multiply: 1 } });
});

test('counts BLS12-381 as a pairing and two groups', () => {
  const { G1, G2 } = bls12_381;
  const work = workOf(() => {
    const [A, B] = [G1.hashToPoint(message, { dst }), G2.Point.BASE.multiply(5n)];
    bls12_381.pairing(A, B).pow(2n);
    bls12_381.pairingProduct([
      [A, bls12_381.precompute(B)],
      [G1.sum([A, A, A]), B],
    ]);
    G1.multiScalarMultiply(Array(300).fill(A), Array(300).fill(3n));
    G2.Point.fromBytes(B.toBytes());
  });
  expect(work).toEqual({
    bls12_381: { pairing: 3, finalPower: 2, pow: 1 },
    bls12_381_g1: { hashToPoint: 1, add: 2, multiScalarTerm: 300 },
    bls12_381_g2: { multiply: 1, decode: 1 },
  });
});

test('sees inside the protocols, whose costs are those of their papers', () => {
  const [bls, ibe] = [createBls(group), createIbe(group)];
  const { secretKey, publicKey } = bls.keygen();
  const signature = bls.sign(message, secretKey);
  expect(workOf(() => bls.verify(signature, message, publicKey)).tzv_p672x3).toEqual({
    pairing: 2,
    finalPower: 1,
    hashToPoint: 1,
    decode: 2,
  });
  const { masterPublicKey } = ibe.setup();
  expect(workOf(() => ibe.encrypt(masterPublicKey, 'bob', message)).tzv_p672x3).toMatchObject({
    pairing: 1,
    hashToPoint: 1,
    hashToScalar: 1,
  });
  const [alice, signer] = [x25519.keygen(), qdsa.keygen()];
  const signed = qdsa.sign(message, signer.secretKey);
  const work = workOf(() => {
    x25519.getSharedSecret(alice.secretKey, alice.publicKey);
    qdsa.verify(signed, message, signer.publicKey);
  });
  expect(work).toMatchObject({ x25519: { multiply: 1 }, qdsa: { multiply: 2 } });
});

test('nests, and stops counting when the function ends or throws', () => {
  const outer = countOperations(() => {
    P.double();
    expect(() => countOperations(() => P.double().add(null))).toThrow(/other/);
    return countOperations(() => P.double());
  });
  P.double();
  expect([outer, outer.value].map(({ counts }) => counts.tzv_p672x3.add)).toEqual([3, 1]);
});

test('refuses what it cannot count', () => {
  assertThrows(() => countOperations(async () => P.double()), 'INVALID_ARGUMENT', /synchronous/);
  assertThrows(() => countOperations(P), 'INVALID_ARGUMENT', /^run: expected a function/);
  assertThrows(() => countOperations(() => 1, { deep: true }), 'INVALID_ARGUMENT', /^options/);
});
