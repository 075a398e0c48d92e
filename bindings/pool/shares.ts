/** Cuts the Miller loops of one pairing into shares, one for each thread, and joins the results. */
import type { AlgorithmShape } from '../groups/descriptor.js';
import { Gt } from '../groups/pairing/gt.js';
import type { ChosenAlgorithm, PairingContext } from '../groups/pairing/pairing-context.js';
import type { Bytes } from '../runtime/bytes.js';
import { wipe } from '../runtime/secrets.js';
import type { Work } from './connection.js';
import type { Reply } from './messages.js';
import type { Leg } from './types.js';

/** Some steps of one loop. */
interface Stretch {
  /** What `onLeg` calls it. */
  readonly index: number;
  /** The loop and the range of steps, as `miller_piece` reads them. */
  readonly range: Uint8Array;
}

/** The calls of `miller_piece` that one thread makes. */
export interface Share extends Work {
  /** One for each call. */
  readonly stretches: readonly Stretch[];
}

/** What `onLeg` calls the calling thread. */
export const CALLER = -1;

/** A pairing in which the calling thread took part, and how that went. */
export interface SharedPairing {
  readonly value: Gt;
  readonly legs: readonly Leg[];
  /** About how long its loops would have taken on one thread. */
  readonly loopMs: number;
  /** Whether the other threads ran beside this one. */
  readonly gained: boolean;
}

/** Stored lines save more than a second thread would, and do not fit a slot. */
export function hasStoredLines(context: PairingContext, states: readonly Bytes[]): boolean {
  return states.some((state) => context.isPrepared(state));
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
      const range = Uint8Array.of(loop, from, from >> 8, to, to >> 8);
      if (from < to) stretches.push({ index: legs === 1 ? shares.length : loop, range });
    }
    if (stretches.length > 0) shares.push(stretches);
  }
  return shares;
}

/** For each algorithm, its cut for each number of threads: cutting takes as long as a hand-over. */
const cuts = /* @__PURE__ */ new WeakMap<AlgorithmShape, Stretch[][][]>();

/** At most `threads` shares of the pairing of two points. */
export function shareOut(
  { core: { module }, gtStateLength }: PairingContext,
  algorithm: ChosenAlgorithm,
  [P, Q]: readonly Bytes[],
  threads: number,
): Share[] {
  const known = cuts.get(algorithm) ?? [];
  if (known[threads] === undefined) {
    known[threads] = cut(algorithm, threads);
    cuts.set(algorithm, known);
  }
  return known[threads].map((stretches) => ({
    module,
    operation: 'miller_piece',
    outputLength: gtStateLength,
    calls: stretches.map(({ range }) => [algorithm.id, range, P, Q]),
    stretches,
  }));
}

/** What `onLeg` hears of a share. */
export function legsOf({ stretches }: Share, times: Reply['times'], worker: number): Leg[] {
  const { timeOrigin } = performance;
  return stretches.map(({ index }, i) => ({
    index,
    worker,
    startMs: times[i] - timeOrigin,
    endMs: times[i + 1] - timeOrigin,
  }));
}

/** So many Miller values wait for the final power, whose call multiplies them for less. */
const MOST_FACTORS = 8;

/** The running product of Miller values. They may tell of a secret point, so each is wiped. */
export class MillerProduct {
  readonly #context: PairingContext;
  readonly #factors: Bytes[] = [];

  constructor(context: PairingContext) {
    this.#context = context;
  }

  /** Takes over values that lie end to end, and wipes them sooner or later. */
  absorb(values: Bytes): void {
    const { core, gtStateLength: length } = this.#context;
    const factors = this.#factors;
    for (let at = 0; at < values.length; at += length) {
      factors.push(values.length === length ? values : values.subarray(at, at + length));
    }
    while (factors.length > MOST_FACTORS) {
      const product = core.run('gt_multiply', length, ...factors.slice(-2));
      wipe(...factors.splice(-2, 2, product));
    }
  }

  /** Takes the final power. */
  finish({ id }: ChosenAlgorithm): Gt {
    const context = this.#context;
    const factors = this.#factors.length > 0 ? this.#factors : [context.one()];
    const count = Uint8Array.of(factors.length);
    const state = context.core.run('final_power', context.gtStateLength, id, count, ...factors);
    this.wipe();
    return new Gt(context, state);
  }

  wipe(): void {
    wipe(...this.#factors);
  }
}
