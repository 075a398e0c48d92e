/** The main job: a key agreement, then one pairing on several threads beside the serial one. */
import { kummer1271, toHex } from 'tracezero';
import { createPool } from 'tracezero/pool';
import { tzv_b157x3 } from 'tracezero/research/tzv_b157x3';

const ROUNDS = 20;
const CALLS_PER_ROUND = 30;

function report(claim: string, holds: boolean): void {
  console.log(`  ${claim}: ${holds ? 'yes' : 'NO'}`);
  if (!holds) process.exitCode = 1;
}

console.log(`Key exchange on kummer1271 (${kummer1271.security.status})`);
const alice = kummer1271.keygen();
const bob = kummer1271.keygen();
const aliceKey = toHex(kummer1271.deriveKey(alice, bob.publicKey));
const bobKey = toHex(kummer1271.deriveKey(bob, alice.publicKey));
console.log(`  Alice sends   ${toHex(alice.publicKey)}`);
console.log(`  Bob sends     ${toHex(bob.publicKey)}`);
console.log(`  Alice derives ${aliceKey}`);
console.log(`  Bob derives   ${bobKey}`);
report('the keys agree', aliceKey === bobKey);

const group = tzv_b157x3;
const pool = createPool();
await pool.start(group);
const [P, Q] = [group.Point.random(), group.Point.random()];

/** In microseconds. The first rounds warm the engine up, and the fastest one counts. */
function race(...runners: (() => unknown)[]): number[] {
  const best = runners.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, run] of runners.entries()) {
      const start = performance.now();
      for (let call = 0; call < CALLS_PER_ROUND; call++) run();
      best[i] = Math.min(best[i], (1000 * (performance.now() - start)) / CALLS_PER_ROUND);
    }
  }
  return best;
}

console.log(`\nOne pairing on ${group.name} (${group.security.status}: for study)`);
const [serial, parallel, loops] = race(
  () => group.pairing(P, Q),
  () => pool.pairingSync(group, P, Q),
  () => pool.pairingSync(group, P, Q, { algorithm: 'tzv' }),
);
for (const [label, time] of [
  ['the best serial algorithm, on one thread', serial],
  ['the same, cut into parallel shares', parallel],
  ["the three parallel loops of 'tzv'", loops],
] as const) {
  const share = (time / serial).toFixed(2);
  console.log(`  ${label.padEnd(41)}${time.toFixed(0).padStart(5)} µs  (${share})`);
}
console.log(`  cores: ${pool.workers}. The three loops need three to gain.`);

const [a, b] = [group.randomScalar(), group.randomScalar()];
const value = pool.pairingSync(group, P.multiply(a), Q.multiply(b));
await pool.close();
console.log(`  e(aP, bQ) = ${String(value).slice(0, 48)}…`);
report('it equals e(P, Q)^(ab)', value.equals(group.pairing(P, Q).pow(a * b)));
