/**
 * The commitment of Kate, Zaverucha and Goldberg: 48 bytes bind a whole polynomial, and 48 more
 * prove any one of its values. The polynomial is public here, as `multiScalarMultiply` needs.
 */
import { bls12_381, type G1Point } from 'tracezero/bls12-381';

const SIZE = 64;
const { G1, G2, Gt, pairingProduct, precompute } = bls12_381;
const { Fn } = G1.Point;

// The setup. Whoever knows the secret can prove false values, so a real one comes from a ceremony.
const secret = G1.randomScalarBytes();
const powers = [G1.Point.BASE];
while (powers.length < SIZE) powers.push(powers[powers.length - 1].multiply(secret));
const [one, hidden] = [G2.Point.BASE, G2.Point.BASE.multiply(secret)].map((Q) => precompute(Q));
secret.fill(0);

/** [f(secret)]G, from the coefficients of f, lowest first. */
const commit = (f: bigint[]): G1Point => G1.multiScalarMultiply(powers.slice(0, f.length), f);

/** Horner's rule gives f(z), and on its way the quotient q = (f − f(z)) / (X − z). */
function prove(f: bigint[], z: bigint): { value: bigint; proof: G1Point } {
  const sums = [...f];
  for (let i = f.length - 2; i >= 0; i--) sums[i] = Fn.add(f[i], Fn.mul(z, sums[i + 1]));
  const [value, ...quotient] = sums;
  return { value, proof: commit(quotient) };
}

/** Whether f − value + z·q = X·q at the secret. */
function verify(commitment: G1Point, z: bigint, value: bigint, proof: G1Point): boolean {
  const left = commitment.add(G1.multiScalarMultiply([G1.Point.BASE, proof], [-value, z]));
  return pairingProduct([
    [left, one],
    [proof.negate(), hidden],
  ]).equals(Gt.ONE);
}

const ones = Array.from({ length: SIZE }, () => 1n);
const commitment = commit(ones);
const { value, proof } = prove(ones, 2n);
console.log(`1 + X + … + X^${SIZE - 1} at 2 is ${value}:`, verify(commitment, 2n, value, proof));
console.log('it is one more:', verify(commitment, 2n, value + 1n, proof));
