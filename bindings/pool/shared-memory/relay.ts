/**
 * One loop on two threads, with no doubling repeated. A worker finds the lines, a stage ahead of
 * the calling thread, which evaluates them. `core_c/exports/relay.h` has the calls.
 */
import type { RelayShape } from '../../groups/descriptor.js';
import { Gt } from '../../groups/pairing/gt.js';
import type { PairingContext } from '../../groups/pairing/pairing-context.js';
import type { Bytes } from '../../runtime/bytes.js';
import { wipe } from '../../runtime/secrets.js';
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
  const outputLength = pointLength + linesLength;
  const own: Leg = { index: 0, worker: CALLER, startMs: performance.now(), endMs: 0 };
  const helped: Leg = { index: 1, worker, startMs: Infinity, endMs: 0 };
  let [evaluatingMs, helpedStages, isHanded] = [0, 0, false];
  /** The point that the last stage reached, and then its lines. */
  let found: Bytes = new Uint8Array(outputLength);
  let value: Bytes = new Uint8Array(0);

  function evaluate(stage: number): void {
    const before = value;
    const lines = found.subarray(pointLength);
    value =
      stage < 0
        ? core.run('relay_start', valueLength, P, Q)
        : core.run('relay_evaluate', valueLength, Uint8Array.of(stage), before, lines);
    wipe(before);
  }

  try {
    for (let stage = 0; stage < stages; stage++) {
      const inputs = [Uint8Array.of(stage), P, found.subarray(0, pointLength)];
      const work = { module, operation: 'relay_find', outputLength, calls: [inputs] };
      isHanded = connection.canTakeShare(module);
      if (isHanded) connection.handOver(work);
      const start = performance.now();
      evaluate(stage - 1);
      const ownMs = performance.now() - start;
      evaluatingMs += ownMs;
      const result = isHanded ? connection.collect(start + 2 * ownMs) : undefined;
      isHanded = false;
      const before = found;
      found = result?.outputs ?? core.run(work.operation, outputLength, ...inputs);
      wipe(before);
      if (result === undefined) continue;
      helpedStages++;
      helped.startMs = Math.min(helped.startMs, result.times[0] - timeOrigin);
      helped.endMs = result.times[1] - timeOrigin;
    }
    evaluate(stages - 1);
    own.endMs = performance.now();
    return {
      value: new Gt(context, core.run('relay_finish', gtStateLength, P, Q, value)),
      legs: helpedStages > 0 ? [own, helped] : [own],
      loopMs: 2 * evaluatingMs,
      gained: 2 * helpedStages > stages,
    };
  } finally {
    // Only if the module failed on this thread is a stage left.
    if (isHanded) connection.collect(0)?.outputs.fill(0);
    wipe(found, value);
  }
}
