/** Cuts the Miller loops of one pairing into shares, one for each thread, and joins the results. */
import type { AlgorithmShape } from '../groups/descriptor.js';
import type { ChosenAlgorithm, PairingContext } from '../groups/pairing/pairing-context.js';
import type { Bytes } from '../runtime/bytes.js';
import type { Work } from './connection.js';
import type { Times } from './messages.js';
import type { Leg } from './types.js';

/** Some steps of one loop. */
interface Stretch {
  /** What `onLeg` calls it. */
  readonly index: number;
  /** The algorithm, the loop and the range of steps, as `miller_piece` reads them. */
  readonly piece: Uint8Array;
}

/** The calls of `miller_piece` that one thread makes. */
export interface Share extends Work {
  /** One for each call. */
  readonly stretches: readonly Stretch[];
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
function cut(algorithm: ChosenAlgorithm, threads: number): Stretch[][] {
  const { id, legs, steps, divisible, taper } = algorithm;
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
      const piece = Uint8Array.of(id[0], loop, from, from >> 8, to, to >> 8);
      if (from < to) stretches.push({ index: legs === 1 ? shares.length : loop, piece });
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
    calls: stretches.map(({ piece }) => [piece, P, Q]),
    stretches,
  }));
}

/** The length of the outputs of some shares, end to end. */
export function outputLengthOf(shares: readonly Work[]): number {
  return shares.reduce((sum, { calls, outputLength }) => sum + calls.length * outputLength, 0);
}

/** What `onLeg` hears of a share. The times are on this thread's clock. */
export function legsOf({ stretches }: Share, times: Times, worker: number): Leg[] {
  return stretches.map(({ index }, i) => ({
    index,
    worker,
    startMs: times[i],
    endMs: times[i + 1],
  }));
}

/** Multiplies `product`, in place, by Miller values that lie end to end. */
export function multiplyInto({ core }: PairingContext, product: Bytes, values: Bytes): void {
  for (let at = 0; at < values.length; at += product.length) {
    core.run('gt_multiply', product, product, values.subarray(at, at + product.length));
  }
}

/** A final power takes up to so many values, and multiplies them faster than separate calls do. */
const MOST_FACTORS = 8;

/** The count and the factors for a final power, from Miller values that it may overwrite. */
export function factorsOf(context: PairingContext, values: Bytes): Bytes[] {
  const { gtStateLength: length } = context;
  const end = MOST_FACTORS * length;
  if (values.length <= end) return [Uint8Array.of(values.length / length), values];
  multiplyInto(context, values.subarray(0, length), values.subarray(end));
  return factorsOf(context, values.subarray(0, end));
}

/** The pairing's state, from its Miller values. The caller wipes those: they may reveal a point. */
export function finalPower(
  context: PairingContext,
  { id }: ChosenAlgorithm,
  values: Bytes,
  state = new Uint8Array(context.gtStateLength),
): Bytes {
  return context.core.run('final_power', state, id, ...factorsOf(context, values));
}
