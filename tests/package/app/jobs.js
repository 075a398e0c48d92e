/** An application's use of the package. `inputs.js` is written by the tests, from the vectors. */
import { fromHex, kummer1271, toHex } from 'tracezero';
import { createPool } from 'tracezero/pool';
import { tzv_b103x3 } from 'tracezero/research/tzv_b103x3';
import { P, peerPublicKey, Q, secretKey } from './inputs.js';

export function exchange() {
  return toHex(kummer1271.getSharedSecret(fromHex(secretKey), fromHex(peerPublicKey)));
}

export async function bothJobs(options = {}) {
  const pool = createPool({ workers: 3, ...options });
  const workers = new Set();
  const points = [P, Q].map((affine) => tzv_b103x3.Point.fromAffine(affine));
  const value = await pool.pairing(tzv_b103x3, ...points, {
    onLeg: (leg) => workers.add(leg.worker),
  });
  const [pooled] = await pool.sharedSecrets(kummer1271, fromHex(secretKey), [
    fromHex(peerPublicKey),
  ]);
  await pool.start(tzv_b103x3);
  if (!pool.pairingSync(tzv_b103x3, ...points, { threads: 3 }).equals(value)) {
    throw new Error('pairingSync gave another value');
  }
  // The pool stays open on purpose: idle, it must not keep Node alive.
  return {
    secrets: [exchange(), toHex(pooled)],
    pairing: String(value.toCoefficients()),
    workers: workers.size,
  };
}

/** Shows the outcome where the tests look for it. */
export async function show(outcome) {
  const result = await outcome.catch(({ code, message }) => ({ code, message }));
  document.title = JSON.stringify(result);
}
