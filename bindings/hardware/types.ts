/** The sets that the processor can pair on. */
export type KwonSet = 'ec_t97' | 'ec_t127';

/** The hardware, and how it is driven. */
export interface KwonSettings {
  /** The trits that a multiplier takes in each clock, from 1 to 32. The default is 4. */
  digitSize?: number;
  /** From 1 to 18, the default. Products queue when there are too few. */
  multipliers?: number;
  /** From 0.001 to 10,000. The default is 15. */
  clockMHz?: number;
  /**
   * `'paper'`, the default, runs one line at a time and multiplies by γ with 18 products.
   * `'overlapped'` starts each operation as soon as it can, and needs 13.
   */
  schedule?: 'paper' | 'overlapped';
}

/** The settings, with one whose default depends on the others. */
export interface KwonDesign extends KwonSettings {
  /**
   * The authors' n_m: the clocks that the combiner takes after products, from 1 to
   * n = ⌈m/digitSize⌉. The default is n, their worst case.
   */
  combinerCycles?: number;
}

export interface KwonOptions extends KwonDesign {
  /** Breaks this multiplier, counted from 1: the lowest trit of its accumulator sticks at 0. */
  faultyMultiplier?: number;
}

/** The adder works in GF(3^m). The combiner is the wide network that assembles extension elements. */
export type UnitKind = 'multiplier' | 'cuber' | 'adder' | 'combiner' | 'inverter';

/** Why a unit stands idle before its next operation. */
export type Wait =
  /** The operation reads the next value of `register`, which is not written yet. */
  | { readonly reason: 'operand'; readonly register: string }
  /** The operation would overwrite `register` too early. */
  | { readonly reason: 'overwrite'; readonly register: string }
  /** The schedule holds the operation back until the lines before it have ended. */
  | { readonly reason: 'sequence' }
  /** The unit has nothing to do until `line` of `round`, which is still far off. */
  | { readonly reason: 'unneeded'; readonly line: number; readonly round: number };

/** A register's part in a sum. The name `'1'` stands for the constant 1. */
export interface Term {
  readonly register: string;
  readonly sign: 1 | -1;
}

/** One line of the algorithm, run once. It takes the cycles from `start` to `end − 1`. */
export interface Step {
  /** Kwon's algorithm is lines 1 to 9, and the final power 10 to 15. */
  readonly line: number;
  /** The round of the loop, from 1 to m, or 0 outside the loop. */
  readonly round: number;
  /** The line, such as "t = t·γ". */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** One unit's part in a step. It reads in cycle `start`; what it writes can be read from `end` on. */
export interface Operation extends Step {
  readonly unit: string;
  readonly kind: UnitKind;
  /** What it computes, such as "q1 = beta·y". */
  readonly text: string;
  /**
   * The sums that it takes in: two for a product, one for a cube or an inverse, and one for each
   * register that the adder or the combiner writes. A sum without terms is 0.
   */
  readonly operands: readonly (readonly Term[])[];
  /** The clocks of arithmetic that follow `start`. A cuber cubes once in each. */
  readonly ticks: number;
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  /** The cycles for which it was ready, but found no free unit. */
  readonly queued: number;
  /** Why its unit was idle just before, if it was. */
  readonly wait: Wait | undefined;
  /** The unit that was waited for: the one to write, to read the old value, or to end last. */
  readonly waitsFor: string | undefined;
}

export interface Unit {
  /** Such as "mul7". */
  readonly name: string;
  readonly kind: UnitKind;
  /** In order of time. */
  readonly operations: readonly Operation[];
  /** The fraction of all cycles in which it works. */
  readonly utilisation: number;
}

/** When everything happens. It does not depend on the points. */
export interface KwonSchedule {
  /** With the defaults filled in, but `combinerCycles` only if it was given. */
  readonly settings: Readonly<Required<KwonSettings> & KwonDesign>;
  readonly cycles: number;
  /** The parts of `cycles`. */
  readonly phases: { readonly setup: number; readonly loop: number; readonly finalPower: number };
  /** The authors' closed formula, 3m(n + 17) + 18n + 2m for n = ⌈m/digitSize⌉. */
  readonly publishedCycles: number;
  readonly microseconds: number;
  /** In the order of the program. */
  readonly steps: readonly Step[];
  /** In the order of the program. */
  readonly operations: readonly Operation[];
  readonly units: readonly Unit[];
}

export interface UnitState {
  readonly name: string;
  readonly kind: UnitKind;
  /** What it does in this cycle, if anything. */
  readonly operation: Operation | undefined;
  /** The partial result of a multiplier, cuber or inverter that has read its operands. */
  readonly accumulator: bigint | undefined;
  /** Why it is idle. A unit with neither `operation` nor `wait` has no work left. */
  readonly wait: Wait | undefined;
  /** The unit that it waits for, unless it is `'unneeded'`. */
  readonly waitsFor: string | undefined;
}

/** The processor as a cycle begins. An element is an integer whose base 3 digits are its trits. */
export interface KwonState {
  readonly cycle: number;
  /** A register that nothing has written yet is `undefined`. */
  readonly registers: Readonly<Record<string, bigint | undefined>>;
  readonly units: readonly UnitState[];
  /** The lines that are under way. */
  readonly steps: readonly Step[];
}

export interface KwonSimulation extends KwonSchedule {
  /** The registers t0 to t5 at the end: `group.pairing(P, Q).toCoefficients()`. */
  readonly value: bigint[];
  /** The state after `cycle` clocks, from 0 to `cycles`. */
  stateAt(cycle: number): KwonState;
  /**
   * The run as a Value Change Dump (IEEE 1364), for GTKWave and other viewers. Most of it is the
   * units' accumulators, which `accumulators: false` leaves out. It has the cycles `from` to `to`,
   * both included: by default 0 to `cycles`.
   */
  toVcd(options?: { accumulators?: boolean; from?: number; to?: number }): string;
  /**
   * A Verilog testbench for `toVerilog(group, settings)`. It feeds this run's points in, twice, and
   * fails unless this run's value comes out after exactly its cycles.
   */
  toTestbench(): string;
}
