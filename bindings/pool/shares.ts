/** Cuts the Miller loops of one pairing into shares, one for each thread, and joins the results. */
import type { AlgorithmShape } from '../groups/descriptor.js';
import { Gt } from '../groups/gt.js';
import type { ChosenAlgorithm, PairingContext } from '../groups/pairing-context.js';
import { Prepared } from '../groups/pairing-context.js';
import type { Bytes } from '../runtime/bytes.js';
import type { Work } from './connection.js';
import type { Reply } from './messages.js';
import type { Leg } from './types.js';

/** The steps `from` to `to` of one loop. */
interface Stretch {
  readonly loop: number;
  readonly from: number;
  readonly to: number;
}

/** The calls of `miller_piece` that one thread makes. */
export interface Share extends Work {
  /** For each call, the `index` that `onLeg` reports. */
  readonly indices: readonly number[];
}

/** Stored lines save more than a second thread would, and do not fit a slot. */
export function hasStoredLines(states: readonly Bytes[]): boolean {
  return states.some(Prepared.isState);
}

/** The most threads that an algorithm has work for. */
export function mostShares({ legs, steps, divisible }: AlgorithmShape): number {
  return legs === 1 && divisible ? steps : legs;
}

/** The part of all steps that the first `index` of `count` shares take. */
export function fractionBefore(index: number, count: number, taper = 1): number {
  return taper === 1 ? index / count : (1 - taper ** index) / (1 - taper ** count);
}

/** The loops lie end to end, and each share is a part of that line. The first is the longest. */
function cut(algorithm: AlgorithmShape, threads: number): Stretch[][] {
  const { legs, steps, divisible, taper } = algorithm;
  const count = Math.min(threads, mostShares(algorithm));
  const border = (index: number): number =>
    divisible
      ? Math.round(fractionBefore(index, count, taper) * legs * steps)
      : Math.ceil((index * legs) / count) * steps;
  const shares: Stretch[][] = [];
  for (let index = 0; index < count; index++) {
    const [start, end] = [border(index), border(index + 1)];
    const stretches: Stretch[] = [];
    for (let loop = 0; loop < legs; loop++) {
      const from = Math.max(start - loop * steps, 0);
      const to = Math.min(end - loop * steps, steps);
      if (from < to) stretches.push({ loop, from, to });
    }
    if (stretches.length > 0) shares.push(stretches);
  }
  return shares;
}

/** At most `threads` shares of the pairing of two points. */
export function shareOut(
  context: PairingContext,
  algorithm: ChosenAlgorithm,
  states: readonly Bytes[],
  threads: number,
): Share[] {
  return cut(algorithm, threads).map((stretches, index) => ({
    module: context.core.module,
    operation: 'miller_piece',
    outputLength: context.gtLength,
    calls: stretches.map(({ loop, from, to }) => [
      algorithm.id,
      Uint8Array.of(loop, from & 255, from >> 8, to & 255, to >> 8),
      ...states,
    ]),
    indices: stretches.map(({ loop }) => (algorithm.legs === 1 ? index : loop)),
  }));
}

/** What `onLeg` hears of a share. */
export function legsOf({ indices }: Share, times: Reply['times'], worker: number): Leg[] {
  const { timeOrigin } = performance;
  return indices.map((index, i) => ({
    index,
    worker,
    startMs: times[i] - timeOrigin,
    endMs: times[i + 1] - timeOrigin,
  }));
}

/** The running product of Miller values. They may tell of a secret point, so each is wiped. */
export class MillerProduct {
  readonly #context: PairingContext;
  #product: Bytes | undefined;

  constructor(context: PairingContext) {
    this.#context = context;
  }

  /** Takes values that lie end to end. */
  absorb(values: Bytes): void {
    const { core, gtLength } = this.#context;
    for (let start = 0; start < values.length; start += gtLength) {
      const factor = values.subarray(start, start + gtLength);
      const before = this.#product;
      this.#product = before ? core.run('gt_multiply', gtLength, before, factor) : factor.slice();
      before?.fill(0);
    }
    values.fill(0);
  }

  /** Takes the final power. */
  finish({ id }: ChosenAlgorithm): Gt {
    const context = this.#context;
    const product = this.#product ?? context.one();
    const value = new Gt(context, context.core.run('final_power', context.gtLength, id, product));
    this.wipe();
    return value;
  }

  wipe(): void {
    this.#product?.fill(0);
  }
}
