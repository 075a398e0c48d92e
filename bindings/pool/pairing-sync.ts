/** `pool.pairingSync`: the calling thread runs one share, and hands the others over in slots. */
import { Gt } from '../groups/gt.js';
import type { ChosenAlgorithm, PairingContext } from '../groups/pairing-context.js';
import { anyPairingContextOf } from '../groups/pairing-group.js';
import { concat } from '../runtime/bytes.js';
import { checkInteger, checkOptions } from '../runtime/checks.js';
import type { Timed } from './messages.js';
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
  /** For each set and algorithm, a moving average of the time of all its loops. */
  readonly #loopMs = new Map<string, number>();
  #lastCallEnded = -Infinity;

  /** Adds threads while each saves more than it costs. */
  threads(key: string, algorithm: ChosenAlgorithm, most: number): number {
    const loopMs = this.#loopMs.get(key);
    const limit = Math.min(most, loopMs === undefined ? 2 : MOST_DEFAULT_THREADS);
    const inBurst = performance.now() - this.#lastCallEnded < WATCH_MS;
    const cost = inBurst ? WATCHING_THREAD_MS : SLEEPING_THREAD_MS;
    const longestShare = (count: number): number =>
      (loopMs ?? 1) * fractionBefore(1, count, algorithm.taper);
    let count = 1;
    while (count < limit && longestShare(count) - longestShare(count + 1) > cost) count++;
    return count;
  }

  record(key: string, loopMs: number): void {
    const before = this.#loopMs.get(key) ?? loopMs;
    this.#loopMs.set(key, before + (loopMs - before) / 8);
    this.#lastCallEnded = performance.now();
  }
}

function runHere({ core }: PairingContext, { operation, outputLength, calls }: Share): Timed {
  const { timeOrigin } = performance;
  const times = [timeOrigin + performance.now()];
  const values = calls.map((inputs) => {
    const value = core.run(operation, outputLength, ...inputs);
    times.push(timeOrigin + performance.now());
    return value;
  });
  if (values.length === 1) return { outputs: values[0], times };
  const outputs = concat(...values);
  for (const value of values) value.fill(0);
  return { outputs, times };
}

/**
 * Runs the first share here and the others on the helpers, and returns how long the first took.
 * A helper has as long again to finish: by then this thread could have done its share for it.
 */
function runShares(
  context: PairingContext,
  [own, ...others]: readonly Share[],
  helpers: readonly Helper[],
  absorb: (share: Share, result: Timed, worker: number) => void,
): number {
  let collected = 0;
  for (const [i, share] of others.entries()) helpers[i].connection.handOver(share);
  try {
    const start = performance.now();
    absorb(own, runHere(context, own), CALLER);
    const ownMs = performance.now() - start;
    for (const share of others) {
      const { connection, worker } = helpers[collected++];
      const result = connection.collect(start + 2 * ownMs);
      absorb(share, result ?? runHere(context, share), result ? worker : CALLER);
    }
    return ownMs;
  } finally {
    // Only if the module failed on this thread are there any left.
    while (collected < others.length) helpers[collected++].connection.collect(0)?.outputs.fill(0);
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
    const isPrepared = hasStoredLines(states);
    const key = `${context.descriptor.name} ${algorithm.name} ${isPrepared}`;
    const most = Math.min(mostThreads, cores);
    let threads: number;
    if (asked !== undefined) threads = checkInteger('options.threads', asked, 1, mostThreads);
    else threads = algorithm.legs > 1 ? most : pace.threads(key, algorithm, most);
    scheduler.assertOpen();

    const { core, gtLength } = context;
    const wanted = sharedMemory && !isPrepared ? Math.min(threads, mostShares(algorithm)) - 1 : 0;
    const helpers = scheduler.helpers(core.module, wanted);
    if (helpers.length === 0 && !onLeg) {
      const start = performance.now();
      const value = new Gt(context, core.run('pairing', gtLength, algorithm.id, ...states));
      pace.record(key, performance.now() - start);
      return value;
    }

    const shares = shareOut(context, algorithm, states, helpers.length + 1);
    const product = new MillerProduct(context);
    const legs: Leg[] = [];
    const ownMs = runShares(context, shares, helpers, (share, { outputs, times }, worker) => {
      product.absorb(outputs);
      if (onLeg) legs.push(...legsOf(share, times, worker));
    });
    const value = product.finish(algorithm);
    pace.record(key, ownMs / fractionBefore(1, shares.length, algorithm.taper));
    // Only now, so that a callback neither delays a share nor finds a slot in use.
    for (const leg of legs) onLeg?.(leg);
    return value;
  };
}
