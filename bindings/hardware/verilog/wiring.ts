/** Reads off a schedule what has to be wired to what, and which control bits are set when. */
import { CONSTANT } from '../sums.js';
import type { KwonSchedule, Operation, Term } from '../types.js';
import { sumText } from './adders.js';
import { literal } from './syntax.js';

/** The inputs of a unit with a circuit, in the order of its operands. */
export const PORTS = ['a', 'c'];

/** Sums that one module forms, by the names of their wires. */
export type Sums = Map<string, readonly Term[]>;

/** Control bits that are set together, and what for. */
export interface Action {
  readonly bits: readonly string[];
  readonly comment: string;
}

/** One cycle's control. `ticks` has a bit for each of the `circuits`. */
export interface Control {
  readonly actions: Action[];
  ticks: number;
}

export class Wiring {
  /** The units that hold a partial result: all but the adder and the combiner. */
  readonly circuits: KwonSchedule['units'];
  /** For each control field, the wires among which its bits choose. */
  readonly choices = new Map<string, string[]>();
  /** The sums that feed the circuits, and those of the two units that only add. */
  readonly sums = {
    operands: new Map() as Sums,
    adder: new Map() as Sums,
    combiner: new Map() as Sums,
  };
  /** Sums whose operands may change before they are written, and which so need a register. */
  readonly held = new Set<string>();
  /** By cycle. */
  readonly controls: Control[];
  readonly #degree: number;

  constructor(degree: number, { units, operations, cycles }: KwonSchedule) {
    this.#degree = degree;
    this.circuits = units.filter(({ operations: [first] }) => first?.ticks > 0);
    this.controls = Array.from({ length: cycles }, () => ({ actions: [], ticks: 0 }));
    this.#findHeld(operations);
    for (const operation of operations) {
      const { kind } = operation;
      if (kind === 'adder' || kind === 'combiner') this.#connectSums(operation, this.sums[kind]);
      else this.#connectCircuit(operation);
    }
    // The order of the program would tell equal cycles of different rounds apart.
    for (const { actions } of this.controls)
      actions.sort((a, b) => (a.comment < b.comment ? -1 : 1));
  }

  #findHeld(operations: readonly Operation[]): void {
    const writes = new Set(
      operations.flatMap((op) => op.writes.map((name) => `${name}@${op.end}`)),
    );
    for (const { ticks, reads, start, end, line, writes: targets } of operations) {
      if (ticks > 0) continue;
      for (let cycle = start + 1; cycle < end; cycle++) {
        if (!reads.some((name) => writes.has(`${name}@${cycle}`))) continue;
        for (const target of targets) this.held.add(`line${line}_${target}`);
      }
    }
  }

  /** The control bit that makes `field` choose `wire`. */
  #bit(field: string, wire: string): string {
    const wires = this.choices.get(field) ?? [];
    if (!wires.includes(wire)) this.choices.set(field, [...wires, wire]);
    return `${field}[${this.choices.get(field)?.indexOf(wire)}]`;
  }

  #write({ end }: Operation, register: string, wire: string): void {
    const bits = [this.#bit(`write_${register}`, wire)];
    this.controls[end - 1].actions.push({ bits, comment: `${register} takes ${wire}` });
  }

  #operandWire(terms: readonly Term[]): string {
    if (terms.every(({ register }) => register === CONSTANT)) {
      return literal(this.#degree, BigInt((3 + (terms[0]?.sign ?? 0)) % 3));
    }
    const sorted = terms.toSorted((a, b) => (a.register < b.register ? -1 : 1));
    const text = sumText(sorted);
    if (text === sorted[0].register) return text;
    const wire = `sum_${text.replaceAll(' + ', '_').replace(/ ?- ?/g, '_minus_')}`.replace(
      '__',
      '_',
    );
    this.sums.operands.set(wire, sorted);
    return wire;
  }

  #connectCircuit(operation: Operation): void {
    const { unit, line, operands, start, ticks, writes } = operation;
    const bits = operands.map((sum, i) => this.#bit(`${unit}_${PORTS[i]}`, this.#operandWire(sum)));
    const comment = `line ${line}: ${unit} reads ${operands.map(sumText).join(' and ')}`;
    this.controls[start].actions.push({ bits, comment });
    const tick = 1 << this.circuits.findIndex(({ name }) => name === unit);
    for (let i = 1; i <= ticks; i++) this.controls[start + i].ticks |= tick;
    this.#write(operation, writes[0], `${unit}_result`);
  }

  #connectSums(operation: Operation, sums: Sums): void {
    const { line, operands, start, writes } = operation;
    for (const [i, register] of writes.entries()) {
      const wire = `line${line}_${register}`;
      sums.set(wire, operands[i]);
      if (!this.held.has(wire)) this.#write(operation, register, wire);
      else {
        const bits = [this.#bit(`write_held_${wire}`, wire)];
        this.controls[start].actions.push({ bits, comment: `held_${wire} takes ${wire}` });
        this.#write(operation, register, `held_${wire}`);
      }
    }
  }
}
