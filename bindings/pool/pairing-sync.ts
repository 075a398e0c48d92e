/** `pool.pairingSync`: the calling thread runs one share, and hands the others over in slots. */
import { Gt } from '../groups/gt.js';
import type { ChosenAlgorithm } from '../groups/pairing-context.js';
import { anyPairingContextOf } from '../groups/pairing-group.js';
import { checkInteger, checkOptions } from '../runtime/checks.js';
import type { Core } from '../runtime/core.js';
import { checkCallback } from './options.js';
import type { Helper, Scheduler } from './scheduler.js';
import {
  fractionBefore,
  hasStoredLines,
  legsOf,
  MillerProduct,
  mostShares,
  type Share,
  shareOut,
} from './shares.js';
import { WATCH_MS } from './slot.js';
import type { Leg, SyncPairingOptions } from './types.js';

/** What `onLeg` calls the calling thread. */
const CALLER = -1;

/** What one more thread costs: its hand-over, the start of its share, and one more product. */
const WATCHING_THREAD_MS = 0.012;
/** The same for a worker that has to be woken by a message first. */
const SLEEPING_THREAD_MS = 0.12;
/** Beyond this, the shares are shorter than the noise in their times. */
const MOST_DEFAULT_THREADS = 8;

/** Chooses the number of threads from the time that each kind of pairing has taken on this host. */
class Pace {
  /** For each algorithm of each set, a moving average of the time of all its loops. */
  readonly #loopMs = new Map<ChosenAlgorithm, number>();
  #lastCallEnded = -Infinity;

  /** Adds threads while each saves more than it costs. */
  threads(algorithm: ChosenAlgorithm, most: number): number {
    const loopMs = this.#loopMs.get(algorithm);
    const limit = Math.min(most, loopMs === undefined ? 2 : MOST_DEFAULT_THREADS);
    const inBurst = performance.now() - this.#lastCallEnded < WATCH_MS;
    const cost = inBurst ? WATCHING_THREAD_MS : SLEEPING_THREAD_MS;
    const longestShare = (count: number): number =>
      (loopMs ?? 1) * fractionBefore(1, count, algorithm.taper);
    let count = 1;
    while (count < limit && longestShare(count) - longestShare(count + 1) > cost) count++;
    return count;
  }

  record(algorithm: ChosenAlgorithm, loopMs: number): void {
    const before = this.#loopMs.get(algorithm) ?? loopMs;
    this.#loopMs.set(algorithm, before + (loopMs - before) / 8);
    this.#lastCallEnded = performance.now();
  }
}

/** The parts of one call that the shares have in common. */
interface Gathering {
  readonly core: Core;
  readonly product: MillerProduct;
  /** Only if the call has an `onLeg`. */
  readonly legs: Leg[] | undefined;
}

function runHere(share: Share, { core, product, legs }: Gathering): void {
  for (const [i, inputs] of share.calls.entries()) {
    const startMs = legs ? performance.now() : 0;
    const value = core.run(share.operation, share.outputLength, ...inputs);
    const { index } = share.stretches[i];
    legs?.push({ index, worker: CALLER, startMs, endMs: performance.now() });
    product.absorb(value);
  }
}

/**
 * Runs the first share here and the others on the helpers, and returns how long the first took.
 * A helper has as long again to finish: by then this thread could have done its share for it.
 */
function runShares(shares: readonly Share[], helpers: readonly Helper[], into: Gathering): number {
  let collected = 0;
  const handed = shares.length - 1;
  for (let i = 0; i < handed; i++) helpers[i].connection.handOver(shares[i + 1]);
  try {
    const start = performance.now();
    runHere(shares[0], into);
    const ownMs = performance.now() - start;
    while (collected < handed) {
      const { connection, worker } = helpers[collected++];
      const share = shares[collected];
      const result = connection.collect(start + 2 * ownMs);
      if (result === undefined) {
        runHere(share, into);
        continue;
      }
      into.product.absorb(result.outputs);
      into.legs?.push(...legsOf(share, result.times, worker));
    }
    return ownMs;
  } finally {
    // Only if the module failed on this thread are there any left.
    while (collected < handed) helpers[collected++].connection.collect(0)?.outputs.fill(0);
  }
}

export function createPairingSync(scheduler: Scheduler, cores: number, sharedMemory: boolean) {
  const pace = new Pace();
  const mostThreads = scheduler.workers + 1;

  return (group: unknown, P: unknown, Q: unknown, options?: unknown): Gt => {
    const context = anyPairingContextOf('group', group);
    const states = context.pairStates([P, Q]);
    const given = checkOptions(options, ['algorithm', 'threads', 'onLeg']);
    const algorithm = context.algorithm('options.algorithm', given.algorithm);
    const onLeg = checkCallback<SyncPairingOptions['onLeg']>('options.onLeg', given.onLeg);
    const { threads: asked } = given;
    const most = Math.min(mostThreads, cores);
    let threads: number;
    if (asked !== undefined) threads = checkInteger('options.threads', asked, 1, mostThreads);
    else threads = algorithm.legs > 1 ? most : pace.threads(algorithm, most);
    scheduler.assertOpen();

    const { core, gtLength } = context;
    const canShare = sharedMemory && !hasStoredLines(states);
    const wanted = canShare ? Math.min(threads, mostShares(algorithm)) - 1 : 0;
    const helpers = scheduler.helpers(core.module, wanted);
    if (helpers.length === 0 && !onLeg) {
      const start = performance.now();
      const value = new Gt(context, core.run('pairing', gtLength, algorithm.id, ...states));
      if (canShare) pace.record(algorithm, performance.now() - start);
      return value;
    }

    const shares = shareOut(context, algorithm, states, helpers.length + 1);
    const product = new MillerProduct(context);
    const legs: Leg[] | undefined = onLeg && [];
    const ownMs = runShares(shares, helpers, { core, product, legs });
    const value = product.finish(algorithm);
    if (canShare) pace.record(algorithm, ownMs / fractionBefore(1, shares.length, algorithm.taper));
    // Only now, so that a callback neither delays a share nor finds a slot in use.
    for (const leg of legs ?? []) onLeg?.(leg);
    return value;
  };
}
