/** Chooses how many threads a pairing takes by default, from how earlier ones went on this host. */
import type { AlgorithmShape } from '../../groups/descriptor.js';
import { fractionBefore } from '../shares.js';
import { WATCH_MS } from './slot.js';

/** What one more thread costs: its hand-over, the start of its share, and one more product. */
const WATCHING_THREAD_MS = 0.012;
/** The same for a worker that has to be woken by a message first. */
const SLEEPING_THREAD_MS = 0.12;
/** Beyond this, the shares are shorter than the noise in their times. */
const MOST_THREADS = 8;

/** The first calls of a burst may lose while the workers wake. */
const FORGIVEN_LOSSES = 2;
/** Each further loss doubles the pause, up to 2^6 ms: long beside the spin that a new try costs. */
const MOST_DOUBLINGS = 6;

export class Pace {
  /** For each algorithm of each set, a moving average of the time of all its loops. */
  readonly #loopMs = new Map<AlgorithmShape, number>();
  #lastCallEnded = -Infinity;
  /** By how many the recent calls that lost by sharing outnumber those that gained. */
  #losses = 0;
  #pausedUntil = -Infinity;

  /** One for each loop if there are several. Otherwise, as many as each save more than they cost. */
  threads(algorithm: AlgorithmShape, most: number): number {
    const now = performance.now();
    if (now < this.#pausedUntil) return 1;
    if (algorithm.legs > 1) return most;
    const loopMs = this.#loopMs.get(algorithm);
    if (loopMs === undefined) return Math.min(most, 2);
    const cost = now - this.#lastCallEnded < WATCH_MS ? WATCHING_THREAD_MS : SLEEPING_THREAD_MS;
    const shareMs = (count: number): number => loopMs * fractionBefore(1, count, algorithm.taper);
    const limit = Math.min(most, MOST_THREADS);
    let count = 1;
    while (count < limit && shareMs(count) - shareMs(count + 1) > cost) count++;
    return count;
  }

  /** `ended` is when the call's last share ended. From then on, its workers spin for `WATCH_MS`. */
  recordTime(algorithm: AlgorithmShape, loopMs: number, ended: number): void {
    const before = this.#loopMs.get(algorithm) ?? loopMs;
    this.#loopMs.set(algorithm, before + (loopMs - before) / 8);
    this.#lastCallEnded = ended;
  }

  /** Where other programs fill the cores, a spinning worker only takes time from the caller. */
  recordSharing(gained: boolean): void {
    const most = FORGIVEN_LOSSES + MOST_DOUBLINGS;
    this.#losses = gained ? Math.max(this.#losses - 1, 0) : Math.min(this.#losses + 1, most);
    if (gained || this.#losses <= FORGIVEN_LOSSES) return;
    this.#pausedUntil = performance.now() + 2 ** (this.#losses - FORGIVEN_LOSSES);
  }
}
