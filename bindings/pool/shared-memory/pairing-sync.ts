/** `pool.pairingSync`: the calling thread runs one share, and hands the others over in slots. */
import { Gt } from '../../groups/pairing/gt.js';
import type { ChosenAlgorithm, PairingContext } from '../../groups/pairing/pairing-context.js';
import { anyPairingContextOf } from '../../groups/pairing/pairing-group.js';
import type { Bytes } from '../../runtime/bytes.js';
import { checkInteger, checkOptions } from '../../runtime/checks.js';
import type { Core } from '../../runtime/core.js';
import { checkCallback } from '../options.js';
import type { Helper, Scheduler } from '../scheduler.js';
import {
  CALLER,
  fractionBefore,
  hasStoredLines,
  legsOf,
  MillerProduct,
  mostShares,
  type Share,
  type SharedPairing,
  shareOut,
} from '../shares.js';
import type { Leg, SyncPairingOptions } from '../types.js';
import { Pace } from './pace.js';
import { runRelay } from './relay.js';

/** Shares that overlap end within so many times the shortest, even if one has twice its loops. */
const LONGEST_OVERLAP = 2.5;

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
 * Runs the first share here and the others on the helpers. A helper has as long again to finish:
 * by then this thread could have done its share for it. Returns how long the first share took, and
 * whether the others ran beside it.
 */
function runShares(
  shares: readonly Share[],
  helpers: readonly Helper[],
  into: Gathering,
): { ownMs: number; gained: boolean } {
  const handed = shares.length - 1;
  let collected = 0;
  let shortestMs = Infinity;
  const begin = performance.now();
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
        shortestMs = 0;
        continue;
      }
      const { outputs, times } = result;
      shortestMs = Math.min(shortestMs, times[times.length - 1] - times[0]);
      into.product.absorb(outputs);
      into.legs?.push(...legsOf(share, times, worker));
    }
    return { ownMs, gained: performance.now() - begin < LONGEST_OVERLAP * shortestMs };
  } finally {
    // Only if the module failed on this thread are there any left.
    while (collected < handed) helpers[collected++].connection.collect(0)?.outputs.fill(0);
  }
}

function runCut(
  context: PairingContext,
  algorithm: ChosenAlgorithm,
  states: readonly Bytes[],
  helpers: readonly Helper[],
  wantsLegs: boolean,
): SharedPairing {
  const shares = shareOut(context, algorithm, states, helpers.length + 1);
  const product = new MillerProduct(context);
  const legs: Leg[] | undefined = wantsLegs ? [] : undefined;
  const { ownMs, gained } = runShares(shares, helpers, { core: context.core, product, legs });
  const loopMs = ownMs / fractionBefore(1, shares.length, algorithm.taper);
  return { value: product.finish(algorithm), legs: legs ?? [], loopMs, gained };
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
    else threads = pace.threads(algorithm, most);
    scheduler.assertOpen();

    const { core, gtStateLength } = context;
    const canShare = sharedMemory && !hasStoredLines(context, states);
    const wanted = canShare ? Math.min(threads, mostShares(algorithm)) - 1 : 0;
    const helpers = scheduler.helpers(core.module, wanted);
    if (helpers.length === 0 && !onLeg) {
      const start = performance.now();
      const value = new Gt(context, core.run('pairing', gtStateLength, algorithm.id, ...states));
      if (canShare) pace.recordTime(algorithm, performance.now() - start);
      return value;
    }

    const { relay } = algorithm;
    const { value, legs, loopMs, gained } =
      relay && helpers.length === 1
        ? runRelay(context, relay, states, helpers[0])
        : runCut(context, algorithm, states, helpers, onLeg !== undefined);
    if (canShare) pace.recordTime(algorithm, loopMs);
    if (helpers.length > 0) pace.recordSharing(gained);
    // Only now, so that a callback neither delays a share nor finds a slot in use.
    for (const leg of legs) onLeg?.(leg);
    return value;
  };
}
