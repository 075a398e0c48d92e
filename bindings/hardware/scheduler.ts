/** Decides when each instruction runs, and on which unit. It never sees a value. */
import { type Curve, type Instruction, kwonProgram, type Line } from './program.js';
import type { KwonSchedule, Operation, Step, UnitKind, Wait } from './types.js';

const CUBERS = 6;

interface Lane {
  readonly name: string;
  readonly kind: UnitKind;
  readonly operations: Operation[];
}

function lanesFor(multipliers: number): Lane[] {
  const lane = (name: string, kind: UnitKind): Lane => ({ name, kind, operations: [] });
  return [
    ...Array.from({ length: multipliers }, (_, i) => lane(`mul${i + 1}`, 'multiplier')),
    ...Array.from({ length: CUBERS }, (_, i) => lane(`cube${i + 1}`, 'cuber')),
    lane('adder', 'adder'),
    lane('combiner', 'combiner'),
    lane('inverter', 'inverter'),
  ];
}

function freeFrom(lane: Lane): number {
  return lane.operations.at(-1)?.end ?? 0;
}

/** A cycle that later instructions have to respect, and the unit whose work sets it. */
interface Deadline {
  readonly cycle: number;
  readonly unit: string;
}

/** Nothing waits for it, so its unit is never reported. */
const AT_START: Deadline = { cycle: 0, unit: '' };

function later(first: Deadline, second: Deadline): Deadline {
  return second.cycle >= first.cycle ? second : first;
}

/** Takes instructions in program order, and gives each the first cycle that its hazards allow. */
class Scoreboard {
  readonly lanes: Lane[];
  readonly steps: Step[] = [];
  readonly operations: Operation[] = [];
  /** For each register, the cycle from which its latest value can be read. */
  readonly #written = new Map<string, Deadline>();
  /** For each register, the last cycle in which its latest value has to be there. */
  readonly #needed = new Map<string, Deadline>();
  #barrier = AT_START;
  #end = AT_START;

  constructor(multipliers: number) {
    this.lanes = lanesFor(multipliers);
  }

  /** Holds all later instructions back until the earlier ones have ended, and returns that cycle. */
  drain(): number {
    this.#barrier = this.#end;
    return this.#end.cycle;
  }

  place({ line, text, instructions }: Line, round: number): void {
    const operations = instructions.map((instruction) => this.#book(instruction, line, round));
    const start = Math.min(...operations.map((operation) => operation.start));
    const end = Math.max(...operations.map((operation) => operation.end));
    this.steps.push(Object.freeze({ line, round, text, start, end }));
  }

  #earliest({ reads, writes, cycles }: Instruction): Deadline & { cause: Wait } {
    let ready = this.#barrier;
    let cause: Wait = { reason: 'sequence' };
    for (const register of writes) {
      const needed = this.#needed.get(register) ?? AT_START;
      const first = { ...needed, cycle: needed.cycle + 1 - cycles };
      if (first.cycle > ready.cycle) [ready, cause] = [first, { reason: 'overwrite', register }];
    }
    for (const register of reads) {
      const written = this.#written.get(register) ?? AT_START;
      if (written.cycle >= ready.cycle) [ready, cause] = [written, { reason: 'operand', register }];
    }
    return { ...ready, cause };
  }

  #book(instruction: Instruction, line: number, round: number): Operation {
    const { kind, text, operands, ticks, reads, writes, cycles } = instruction;
    const { cycle: ready, unit: awaited, cause } = this.#earliest(instruction);
    const startOn = (lane: Lane): number => Math.max(ready, freeFrom(lane));
    const lane = this.lanes
      .filter((candidate) => candidate.kind === kind)
      .reduce((best, candidate) => (startOn(candidate) < startOn(best) ? candidate : best));
    const start = startOn(lane);
    const end = start + cycles;
    const hasWaited = start > freeFrom(lane);
    const operation = Object.freeze({
      unit: lane.name,
      kind,
      line,
      round,
      text,
      operands,
      ticks,
      start,
      end,
      reads,
      writes,
      queued: start - ready,
      wait: hasWaited ? Object.freeze(cause) : undefined,
      waitsFor: hasWaited ? awaited : undefined,
    });
    lane.operations.push(operation);
    this.operations.push(operation);
    const [read, written] = [start, end].map((cycle) => ({ cycle, unit: lane.name }));
    for (const name of reads) this.#needed.set(name, later(this.#needed.get(name) ?? read, read));
    for (const name of writes) {
      this.#written.set(name, written);
      this.#needed.set(name, written);
    }
    this.#end = later(this.#end, written);
    return operation;
  }
}

export function planKwon(curve: Curve, settings: KwonSchedule['settings']): KwonSchedule {
  const { m } = curve;
  const program = kwonProgram(curve, settings);
  const board = new Scoreboard(settings.multipliers);
  function place(lines: readonly Line[], round: number): void {
    for (const line of lines) {
      board.place(line, round);
      if (settings.schedule === 'paper') board.drain();
    }
  }

  place(program.setup, 0);
  const loopStart = board.drain();
  for (let round = 1; round <= m; round++) place(program.loop, round);
  const loopEnd = board.drain();
  place(program.finalPower, 0);
  const cycles = board.drain();

  const digits = Math.ceil(m / settings.digitSize);
  const units = board.lanes.map(({ name, kind, operations }) => {
    const busy = operations.reduce((sum, { start, end }) => sum + end - start, 0);
    const utilisation = busy / cycles;
    return Object.freeze({ name, kind, operations: Object.freeze(operations), utilisation });
  });
  const phases = { setup: loopStart, loop: loopEnd - loopStart, finalPower: cycles - loopEnd };
  return Object.freeze({
    settings: Object.freeze(settings),
    cycles,
    phases: Object.freeze(phases),
    publishedCycles: 3 * m * (digits + 17) + 18 * digits + 2 * m,
    microseconds: cycles / settings.clockMHz,
    steps: Object.freeze(board.steps),
    operations: Object.freeze(board.operations),
    units: Object.freeze(units),
  });
}
