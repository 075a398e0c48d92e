/**
 * One loop on two threads, with no doubling repeated. The calling thread finds the lines, a stage
 * ahead of a worker, which evaluates them. `core_c/exports/relay.h` has the calls.
 */
import type { RelayShape } from '../../groups/descriptor.js';
import { Gt } from '../../groups/pairing/gt.js';
import type { PairingContext } from '../../groups/pairing/pairing-context.js';
import type { Bytes } from '../../runtime/bytes.js';
import { wipe } from '../../runtime/secrets.js';
import type { Work } from '../connection.js';
import type { Timed } from '../messages.js';
import type { Helper } from '../scheduler.js';
import { CALLER, type SharedPairing } from '../shares.js';
import type { Leg } from '../types.js';

/**
 * Each stage is handed over by itself, so a worker that misses one only leaves that one to this
 * thread, and joins in again once it has answered.
 */
export function runRelay(
  context: PairingContext,
  { stages, pointLength, linesLength, valueLength }: RelayShape,
  [P, Q]: readonly Bytes[],
  { connection, worker }: Helper,
): SharedPairing {
  const { core, gtStateLength } = context;
  const { module } = core;
  const { timeOrigin } = performance;
  const own: Leg = { index: 0, worker: CALLER, startMs: performance.now(), endMs: 0 };
  const helped: Leg = { index: 1, worker, startMs: Infinity, endMs: 0 };
  let [findingMs, helpedStages, isHanded] = [0, 0, false];
  /** The point that the last stage reached, and then its lines. */
  let found: Bytes = new Uint8Array(pointLength);
  let value: Bytes = new Uint8Array(0);

  /** The evaluation of what has been found before this stage. Before the first, Q is set up. */
  function evaluationBefore(stage: number): Work {
    const [operation, inputs] =
      stage === 0
        ? ['relay_start', [P, Q]]
        : ['relay_evaluate', [Uint8Array.of(stage - 1), value, found.subarray(pointLength)]];
    return { module, operation, outputLength: valueLength, calls: [inputs] };
  }

  /** Takes the next value from the worker, or else computes it. */
  function advance({ operation, calls }: Work, result?: Timed): void {
    const before = value;
    value = result?.outputs ?? core.run(operation, valueLength, ...calls[0]);
    wipe(before);
  }

  let spent = found;
  try {
    for (let stage = 0; stage < stages; stage++) {
      const work = evaluationBefore(stage);
      isHanded = connection.canTakeShare(module);
      if (isHanded) connection.handOver(work);
      const start = performance.now();
      spent = found;
      const V = spent.subarray(0, pointLength);
      found = core.run('relay_find', pointLength + linesLength, Uint8Array.of(stage), P, V);
      const ownMs = performance.now() - start;
      findingMs += ownMs;
      const result = isHanded ? connection.collect(start + 2 * ownMs) : undefined;
      isHanded = false;
      advance(work, result);
      wipe(spent);
      if (result === undefined) continue;
      helpedStages++;
      helped.startMs = Math.min(helped.startMs, result.times[0] - timeOrigin);
      helped.endMs = result.times[1] - timeOrigin;
    }
    advance(evaluationBefore(stages));
    own.endMs = performance.now();
    return {
      value: new Gt(context, core.run('relay_finish', gtStateLength, P, Q, value)),
      legs: helpedStages > 0 ? [own, helped] : [own],
      loopMs: 2 * findingMs,
      gained: 2 * helpedStages > stages,
    };
  } finally {
    // Only if the module failed on this thread is a stage left.
    if (isHanded) connection.collect(0)?.outputs.fill(0);
    wipe(spent, found, value);
  }
}
