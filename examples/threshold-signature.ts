/**
 * Any three of five people make an ordinary BLS signature, and nobody holds the whole key after
 * the dealing. The dealer computes with bigints, which is not constant-time: deal offline.
 */
import { bls12_381, createBls } from 'tracezero/bls12-381';

const THRESHOLD = 3;
const { G2 } = bls12_381;
const { Fn } = G2.Point;
const bls = createBls(bls12_381);

/** `Fn` writes little-endian bytes, and a BLS secret key is big-endian. */
const toSecretKey = (scalar: bigint): Uint8Array => Fn.toBytes(scalar).reverse();

// Shamir's sharing: the key is a random polynomial's value at 0, and a share is its value at x.
const coefficients = Array.from({ length: THRESHOLD }, () => G2.randomScalar());
const valueAt = (x: bigint): bigint =>
  coefficients.reduceRight((sum, c) => Fn.add(Fn.mul(sum, x), c));
const publicKey = bls.getPublicKey(toSecretKey(valueAt(0n)));
const shares = [1n, 2n, 3n, 4n, 5n].map((x) => ({ x, secretKey: toSecretKey(valueAt(x)) }));

const message = new TextEncoder().encode('release the funds');
const parts = shares.map(({ x, secretKey }) => ({ x, signature: bls.sign(message, secretKey) }));

/** Lagrange's interpolation at 0, on the signatures. */
function combine(chosen: typeof parts): Uint8Array {
  const weights = chosen.map(({ x }) =>
    chosen
      .filter((other) => other.x !== x)
      .reduce((weight, other) => Fn.mul(weight, Fn.div(other.x, Fn.sub(other.x, x))), 1n),
  );
  const points = chosen.map(({ signature }) => G2.Point.fromBytes(signature));
  return G2.multiScalarMultiply(points, weights).toBytes();
}

for (const chosen of [parts.slice(0, 3), parts.slice(2), parts.slice(3)]) {
  const names = chosen.map(({ x }) => x).join(', ');
  console.log(`signed by ${names}:`, bls.verify(combine(chosen), message, publicKey));
}
