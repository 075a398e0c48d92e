import type { Bytes } from '../runtime/bytes.js';
import { checkChoice, describe } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import { GroupContext } from './context.js';
import { ALGORITHMS, type AlgorithmShape, type PairingDescriptor } from './descriptor.js';
import { Point } from './point.js';

export interface ChosenAlgorithm extends AlgorithmShape {
  /** The byte by which the core knows it. */
  readonly id: Uint8Array;
}

/** What a pairing group, its values and the pool share. */
export class PairingContext extends GroupContext<PairingDescriptor> {
  /** The length of a pairing value's state. */
  get gtLength(): number {
    return this.descriptor.embeddingDegree * this.descriptor.lengths.field;
  }

  /** The state of the value 1. */
  one(): Bytes {
    const state = new Uint8Array(this.gtLength);
    state[0] = 1;
    return state;
  }

  /** The named algorithm, or the fastest. */
  algorithm(argument: string, name: unknown): ChosenAlgorithm {
    const { algorithms } = this.descriptor;
    const names = algorithms.map((shape) => shape.name);
    const index = name === undefined ? 0 : names.indexOf(checkChoice(argument, name, names));
    return { ...algorithms[index], id: Uint8Array.of(ALGORITHMS.indexOf(names[index])) };
  }

  /** The states of an item that has to be `[P, Q]`. */
  pairStates(pair: unknown): [Bytes, Bytes] {
    if (!Array.isArray(pair) || pair.length !== 2) {
      const got = Array.isArray(pair) ? `${pair.length} entries` : describe(pair);
      throw mismatch('pairs', 'a pair [P, Q]', got);
    }
    return this.argumentStates(pair[0], pair[1]);
  }

  protected argumentStates(P: unknown, Q: unknown): [Bytes, Bytes] {
    return [Point.stateOf(this, 'P', P), Point.stateOf(this, 'Q', Q)];
  }
}
