/** The threads of one `pairingSync`: the calling thread, and the workers that help it. */
import type { Bytes } from '../../runtime/bytes.js';
import type { Core } from '../../runtime/core.js';
import type { Work } from '../connection.js';
import type { Times } from '../messages.js';
import type { Helper } from '../scheduler.js';

/** What `onLeg` calls the calling thread. */
export const CALLER = -1;

/** Shares that overlap end within so many times the shortest, even if one has twice its loops. */
const LONGEST_OVERLAP = 2.5;

/** Who ran a share, and when, on this thread's clock. */
export interface Run {
  readonly worker: number;
  readonly times: Times;
}

export function durationOf({ times }: Run): number {
  return times[times.length - 1] - times[0];
}

export class Crew {
  readonly #core: Core;
  readonly #helpers: readonly Helper[];
  /** The rounds in which the threads ran side by side, less those in which they did not. */
  #lead = 0;
  /** When this thread's share of the last round ended. */
  endMs = 0;

  constructor(core: Core, helpers: readonly Helper[]) {
    this.#core = core;
    this.#helpers = helpers;
  }

  get size(): number {
    return this.#helpers.length + 1;
  }

  get gained(): boolean {
    return this.#lead > 0;
  }

  /** Whether a helper would take this share of a round now. One that was late has to answer first. */
  canHandOver(share: number): boolean {
    return this.#helpers[share - 1]?.connection.canTakeShare(this.#core.module) ?? false;
  }

  /**
   * One round: runs the first share here and each other on a helper, and lays the outputs end to
   * end. A helper may take twice as long as the first share. After that, its share is run here.
   * `meanwhile` runs while the shares travel, so a microsecond of it costs nothing.
   */
  run(shares: readonly Work[], outputs: Bytes, meanwhile?: () => void): Run[] {
    const handed: (Helper | undefined)[] = [undefined];
    const runs: Run[] = [];
    let wakingMs = 0;
    try {
      for (let i = 1; i < shares.length; i++) {
        handed.push(this.canHandOver(i) ? this.#helpers[i - 1] : undefined);
        wakingMs += handed[i]?.connection.handOver(shares[i]) ?? 0;
      }
      meanwhile?.();
      let [deadline, end] = [0, 0];
      for (const share of shares) {
        const start = end;
        end += share.calls.length * share.outputLength;
        const place = outputs.subarray(start, end);
        const helper = handed.shift();
        const times = helper?.connection.collect(deadline, place);
        runs.push(helper && times ? { worker: helper.worker, times } : this.#runHere(share, place));
        deadline = runs[0].times[0] + 2 * durationOf(runs[0]);
      }
    } finally {
      // Shares are left uncollected only after a failure on this thread.
      for (const helper of handed) helper?.connection.collect(0, outputs);
    }
    this.endMs = runs[0].times[0] + durationOf(runs[0]);
    const elapsed = wakingMs + durationOf(runs[0]);
    const overlapped = runs.every(
      (run, i) => i === 0 || (run.worker !== CALLER && elapsed < LONGEST_OVERLAP * durationOf(run)),
    );
    if (runs.length > 1) this.#lead += overlapped ? 1 : -1;
    return runs;
  }

  #runHere({ operation, outputLength, calls }: Work, outputs: Bytes): Run {
    const times = [performance.now()];
    for (const [i, inputs] of calls.entries()) {
      const output = outputs.subarray(i * outputLength, (i + 1) * outputLength);
      this.#core.run(operation, output, ...inputs);
      times.push(performance.now());
    }
    return { worker: CALLER, times };
  }
}
