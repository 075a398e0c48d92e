import { bls12_381 } from '@noble/curves/bls12-381.js';
import { x25519 } from '@noble/curves/ed25519.js';
import type { Peers } from '../suite.js';

const started: Worker[] = [];

function bareWorkers(workers: number, job: string, count: number): Promise<unknown> {
  while (started.length < workers) {
    started.push(new Worker(new URL('./bare-worker.ts', import.meta.url), { type: 'module' }));
  }
  const run = (worker: Worker): Promise<unknown> =>
    new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () => reject(new Error('a bare worker failed'));
      worker.postMessage({ job, count });
    });
  return Promise.all(started.slice(0, workers).map(run));
}

/** The peers that a browser offers to the suites. */
export async function loadPeers(): Promise<Peers> {
  const { default: sodium } = await import('libsodium-wrappers-sumo');
  await sodium.ready;
  return { bareWorkers, sodium, noble: { x25519, bls12_381 } };
}
