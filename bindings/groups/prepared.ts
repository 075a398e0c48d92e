import type { Bytes } from '../runtime/bytes.js';
import { mismatch } from '../runtime/errors.js';
import type { PairingContext } from './pairing-context.js';
import type * as types from './types.js';

/** The class behind `types.Prepared`. Its state is what the core's `miller_prepare` wrote. */
export class Prepared implements types.Prepared {
  readonly set: string;
  readonly prepared = true;
  readonly #state: Bytes;
  readonly #context: PairingContext;

  constructor(context: PairingContext, state: Bytes) {
    this.set = context.descriptor.name;
    this.#state = state;
    this.#context = context;
    Object.freeze(this);
  }

  /** A prepared state is the byte 2, the point's state and the lines. A point's begins with 0 or 1. */
  static isState(state: Uint8Array): boolean {
    return state[0] === 2;
  }

  /** The state of an argument that is a prepared point, or `undefined` for any other value. */
  static stateOf(context: PairingContext, argument: string, value: unknown): Bytes | undefined {
    if (typeof value !== 'object' || value === null || !(#context in value)) return undefined;
    if (value.#context === context) return value.#state;
    const expected = `a point prepared by ${context.descriptor.name}`;
    throw mismatch(argument, expected, `one by ${value.set}`);
  }
}
