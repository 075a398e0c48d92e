/** Runs a schedule clock by clock. There are no interlocks: a wrong schedule gives a wrong value. */
import { type Circuit, cuber, inverter, multiplier } from './circuits.js';
import { CONSTANT } from './sums.js';
import { addMultiple, fromTrits, type TernaryField, type Trits, toTrits } from './trits.js';
import type { KwonSchedule, KwonState, Operation, Term, Unit, UnitState } from './types.js';

/** A register's value from `cycle` on. */
interface Write {
  readonly cycle: number;
  readonly value: Trits;
}

/** An operation under way, from the clock that latches its operands. */
class Execution {
  readonly operation: Operation;
  /** Adders have none: their operands are their results. */
  readonly circuit: Circuit | undefined;
  readonly #operands: Trits[];
  #ticksLeft: number;

  constructor(operation: Operation, operands: Trits[], circuit?: Circuit) {
    this.operation = operation;
    this.circuit = circuit;
    this.#operands = operands;
    this.#ticksLeft = operation.ticks;
  }

  clock(): void {
    if (this.#ticksLeft-- > 0) this.circuit?.tick();
  }

  results(): Trits[] {
    return this.circuit ? [this.circuit.output()] : this.#operands;
  }
}

/** A finished run. It keeps what was written to the registers, and replays a unit on demand. */
export class Machine {
  readonly field: TernaryField;
  readonly schedule: KwonSchedule;
  readonly history = new Map<string, Write[]>();
  /** The clocks that the run took. */
  readonly cycles: number;
  readonly #faultyUnit: string | undefined;

  constructor(
    field: TernaryField,
    schedule: KwonSchedule,
    inputs: Record<string, bigint>,
    faulty?: string,
  ) {
    this.field = field;
    this.schedule = schedule;
    this.#faultyUnit = faulty;
    for (const [name, value] of Object.entries(inputs)) {
      this.#write(name, 0, toTrits(value, field.degree));
    }
    this.cycles = this.#run();
  }

  /** Latches an operation's operands, as they are in its first cycle. */
  begin(operation: Operation): Execution {
    const { kind, operands } = operation;
    const values = operands.map((sum) => this.#evaluate(sum, operation.start));
    const { field } = this;
    const [a, c] = values;
    const { digitSize } = this.schedule.settings;
    const circuit = {
      multiplier: () => multiplier(field, a, c, digitSize, operation.unit === this.#faultyUnit),
      cuber: () => cuber(field, a),
      inverter: () => inverter(field, a),
      adder: () => undefined,
      combiner: () => undefined,
    }[kind]();
    return new Execution(operation, values, circuit);
  }

  read(name: string, cycle: number): Trits | undefined {
    return this.history.get(name)?.findLast((write) => write.cycle <= cycle)?.value;
  }

  stateAt(cycle: number): KwonState {
    const { units, steps } = this.schedule;
    const registers = [...this.history.keys()].map((name) => {
      const value = this.read(name, cycle);
      return [name, value && fromTrits(value)];
    });
    return {
      cycle,
      registers: Object.fromEntries(registers),
      units: units.map((unit) => this.#unitAt(unit, cycle)),
      steps: steps.filter(({ start, end }) => start <= cycle && cycle < end),
    };
  }

  #run(): number {
    const pending = this.schedule.operations.toSorted((a, b) => b.start - a.start);
    const running = new Set<Execution>();
    let cycle = 0;
    while (pending.length > 0 || running.size > 0) {
      for (const execution of running) execution.clock();
      while (pending.at(-1)?.start === cycle) running.add(this.begin(pending.pop() as Operation));
      cycle++;
      for (const execution of running) {
        const { end, writes } = execution.operation;
        if (end !== cycle) continue;
        for (const [i, value] of execution.results().entries()) this.#write(writes[i], end, value);
        running.delete(execution);
      }
    }
    return cycle;
  }

  #write(name: string, cycle: number, value: Trits): void {
    const writes = this.history.get(name);
    if (writes) writes.push({ cycle, value });
    else this.history.set(name, [{ cycle, value }]);
  }

  #evaluate(sum: readonly Term[], cycle: number): Trits {
    const total = new Int32Array(this.field.degree);
    for (const { register, sign } of sum) {
      const factor = sign === 1 ? 1 : 2;
      if (register === CONSTANT) total[0] += factor;
      else addMultiple(total, this.read(register, cycle) as Trits, factor);
    }
    return this.field.read(total);
  }

  /**
   * An operation's own `wait` is about the cycles just before it. Earlier its unit is simply not
   * needed: the loop has yet to end, or the register will take other values first.
   */
  #waitAt({ wait, waitsFor, line, round, start }: Operation, cycle: number): Partial<UnitState> {
    const loopEnd = this.cycles - this.schedule.phases.finalPower;
    const writes = wait && 'register' in wait ? this.history.get(wait.register) : undefined;
    const changes = writes?.filter((write) => cycle < write.cycle && write.cycle < start) ?? [];
    const isFarOff = (cycle < loopEnd && start >= loopEnd) || changes.length > 0;
    return isFarOff ? { wait: { reason: 'unneeded', line, round } } : { wait, waitsFor };
  }

  #unitAt({ name, kind, operations }: Unit, cycle: number): UnitState {
    const next = operations.find(({ end }) => cycle < end);
    const blank = {
      operation: undefined,
      accumulator: undefined,
      wait: undefined,
      waitsFor: undefined,
    };
    if (!next) return { name, kind, ...blank };
    if (cycle < next.start) return { name, kind, ...blank, ...this.#waitAt(next, cycle) };
    const execution = cycle > next.start ? this.begin(next) : undefined;
    for (let done = next.start + 1; done < cycle; done++) execution?.clock();
    const accumulator = execution?.circuit && fromTrits(execution.circuit.output());
    return { name, kind, ...blank, operation: next, accumulator };
  }
}
