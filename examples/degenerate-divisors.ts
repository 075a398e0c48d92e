/**
 * Boneh and Franklin's BasicIdent in genus 2, as in section 7.4 of Barreto, Galbraith, Ó hÉigeartaigh
 * and Scott. The master public key and the identity's hash are single points of the curve, so that
 * encryption takes the fast pairing. It does not resist chosen ciphertexts: `createIbe` does.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import type { Gt } from 'tracezero';
import { hec2_b103 as group } from 'tracezero/research';

console.log(`${group.name} is ${group.security.status}. ${group.security.reason}`);

const utf8 = (text: string) => new TextEncoder().encode(text);
const hashOf = (identity: string) => group.hashToDegenerate(utf8(identity), { dst: 'identity' });

/** Adds the hash of a pairing value to at most 32 bytes. */
function mask(bytes: Uint8Array, value: Gt): Uint8Array {
  const pad = sha256(value.toBytes());
  return bytes.map((byte, i) => byte ^ pad[i]);
}

// The authority picks its public key first, and divides that by the secret to get the generator.
const secret = group.randomScalar();
const publicKey = group.hashToDegenerate(group.randomScalarBytes(), { dst: 'public key' });
const generator = group.clearCofactor(publicKey).multiply(group.Point.Fn.inv(secret));

function encrypt(identity: string, plaintext: Uint8Array) {
  const r = group.randomScalar();
  // The reader's two divisors each carry the cofactor once.
  const value = group.pairDegenerate(publicKey, hashOf(identity)).pow(group.cofactor ** 2n);
  return { U: generator.multiply(r), V: mask(plaintext, value.pow(r)) };
}

const { U, V } = encrypt('bob@example.org', utf8('Meet at noon'));

// A private key is a general divisor, so decryption takes the general pairing.
for (const identity of ['bob@example.org', 'eve@example.org']) {
  const privateKey = group.clearCofactor(hashOf(identity)).multiply(secret);
  const message = new TextDecoder().decode(mask(V, group.pairing(privateKey, U)));
  console.log(`${identity} can read it: ${message === 'Meet at noon'}`);
}
